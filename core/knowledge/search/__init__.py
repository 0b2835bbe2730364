"""Hybrid search: words by BM25, meaning by vectors, and a floor under both."""
