"""The reading of a dialogue that detectors share.

`speech` joins a speaker's turns and looks up word lists in them. `terms` reads words as meanings, `clauses` finds the
questions, and `values` the numbers, names and spellings.
"""
