"""Arithmetic, fractions, percentages, factors and multiples."""
