"""Circles, parabolas, ellipses and hyperbolas."""
