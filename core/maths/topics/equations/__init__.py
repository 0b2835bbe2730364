"""Equations, inequalities and systems."""
