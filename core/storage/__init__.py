"""One narrow interface to all that is stored."""
