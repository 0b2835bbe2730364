"""The binomial theorem."""
