"""Integrals: a search for a method, then the working that a teacher would write for it."""
