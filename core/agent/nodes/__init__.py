"""One file to a node. Each takes the state and the kit, and returns what it changed."""
