"""One file to a node. Each takes the state and the services, and returns what it changed."""
