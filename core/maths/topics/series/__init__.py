"""Infinite series and sequences: whether they converge, and power series for functions."""
