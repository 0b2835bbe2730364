"""The commands that anyone may use."""
