"""Outside services, behind small protocols."""
