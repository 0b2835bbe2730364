"""Angles, polygons and bearings."""
