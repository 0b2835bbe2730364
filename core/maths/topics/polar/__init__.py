"""Polar coordinates, and curves given by a parameter."""
