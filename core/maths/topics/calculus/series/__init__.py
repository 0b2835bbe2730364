"""Sums in sigma notation, and progressions given by their first terms."""
