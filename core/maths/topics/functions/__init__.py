"""Domains, ranges, composites and inverses."""
