"""The commands with which a student sees and steers what is remembered."""
