"""A model translates a question into maths, twice over, and the engine solves it."""
