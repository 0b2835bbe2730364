"""Converting units, times, speed and density."""
