"""Calls that arrive by themselves, by webhook or from a folder, and the webhook that tells others of a grade."""
