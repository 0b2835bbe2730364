"""Tune Python's garbage collector for a process that holds large libraries."""

import gc


def collect_less_often() -> None:
    """By default it walks all that SymPy and LangGraph have loaded, again and again."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)
