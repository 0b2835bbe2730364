"""One student's stored data."""
