"""The commands that set up a class and its rules."""
