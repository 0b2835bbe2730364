"""The commands with which a teacher runs a class."""
