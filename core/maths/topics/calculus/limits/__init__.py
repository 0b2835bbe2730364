"""Limits at a point, from one side and at infinity."""
