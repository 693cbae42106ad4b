"""Scoring one call against a cohort, from plain values. The server and `voicelens analyze --cohort` share it."""
