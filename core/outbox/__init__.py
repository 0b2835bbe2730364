"""Replies that are delivered later, or in private."""
