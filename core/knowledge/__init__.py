"""Notes, the formula book, and search."""
