"""Short lessons on ideas, and the search that finds the one that a student asks about."""
