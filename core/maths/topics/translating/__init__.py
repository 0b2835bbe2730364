"""Words into algebra: phrases, number problems and the standard set-ups."""
