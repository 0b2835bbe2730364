"""Place value, ordering, estimating, bounds and written methods."""
