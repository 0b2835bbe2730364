"""Counting and chance."""
