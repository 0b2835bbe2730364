"""The store, the checkpoints, the queue and the vector index, on one Redis server."""
