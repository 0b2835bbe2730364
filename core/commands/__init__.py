"""The commands' handlers, and the context that they run in."""
