"""From a file to passages, and how they are stored."""
