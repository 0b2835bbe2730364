"""The sentences that several layers share."""
