"""Points and straight lines."""
