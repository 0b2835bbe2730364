"""Derivatives, by the rules, by logarithms, from first principles and implicitly."""
