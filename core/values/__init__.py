"""Plain types, which every layer above may use."""
