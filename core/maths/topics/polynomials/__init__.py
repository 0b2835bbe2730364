"""The parts of a polynomial, its roots and its factors."""
