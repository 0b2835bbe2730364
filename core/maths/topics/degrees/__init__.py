"""Equations whose sines, cosines and tangents are of known angles."""
