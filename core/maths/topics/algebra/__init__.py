"""Putting an expression into another form."""
