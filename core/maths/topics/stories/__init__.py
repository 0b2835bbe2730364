"""Stories that a model has put into equations. The engine checks the set-up, and solves it."""
