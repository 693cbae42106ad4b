"""Calls and faults for other tools: CSV, JSON Lines and vCon."""
