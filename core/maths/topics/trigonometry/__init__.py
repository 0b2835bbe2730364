"""Trigonometric values and identities."""
