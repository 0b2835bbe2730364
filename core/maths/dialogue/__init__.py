"""A conversation about one question, worked out afresh at each turn from a small `Place`.

plan -> asks -> helping (what to say when stuck) and judging (what a reply means)
"""
