"""The pages, API and mail of a QA team's week. The logic below them is in qa/team."""
