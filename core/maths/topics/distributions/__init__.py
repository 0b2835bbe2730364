"""Binomial, Poisson, geometric and normal distributions, confidence intervals and tests."""
