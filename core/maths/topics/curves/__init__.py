"""Questions about a graph, each put together from other topics' solutions."""
