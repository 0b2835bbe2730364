"""/assign: from what a teacher sent to work that is set."""
