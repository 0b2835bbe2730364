"""The messages that have been accepted and not yet answered."""
