"""Criteria for an author to tick: ready ones, and those that a prompt's rules suggest. Nothing here saves any."""
