"""Questions about solutions: testing, counting and using them."""
