"""Plane shapes: areas, perimeters, arcs and sectors."""
