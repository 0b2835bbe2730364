"""Lists in a sentence."""

from collections.abc import Iterable


def in_words(items: Iterable[str]) -> str:
    """Join words as in "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last
