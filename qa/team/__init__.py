"""A QA team's week: assignments, calibration sessions and the table of agents by question."""
