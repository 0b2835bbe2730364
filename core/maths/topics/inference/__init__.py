"""Confidence intervals and tests: what a sample says of its population."""
