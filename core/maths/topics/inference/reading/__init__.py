"""Reads a study from its story or its tables."""
