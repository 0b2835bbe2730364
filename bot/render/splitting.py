"""Fit paragraphs into messages of a limited length."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable

Measure = Callable[[str], int]

# Where a paragraph that is too long may be cut, best first: a line, a sentence, a word.
_SEAMS = (re.compile(r"\n"), re.compile(r"(?<=[.?!।])\s"), re.compile(r"\s"))


def split(paragraphs: Iterable[str], limit: int, measure: Measure, first_limit: int) -> list[str]:
    """Pack paragraphs into messages, cutting only one that no message could hold.

    The first message keeps to `first_limit`, and is empty if the first paragraph does not fit it.
    """
    messages = [""]
    for paragraph in paragraphs:
        for part in _cut(paragraph, limit, measure):
            joined = f"{messages[-1]}\n{part}" if messages[-1] else part
            if measure(joined) <= (first_limit if len(messages) == 1 else limit):
                messages[-1] = joined
            else:
                messages.append(part)
    return messages


def _cut(paragraph: str, limit: int, measure: Measure) -> list[str]:
    parts = []
    while measure(paragraph) > limit:
        end = _best_seam(paragraph, _longest_fit(paragraph, limit, measure))
        parts.append(paragraph[:end].rstrip())
        paragraph = paragraph[end:].lstrip()
    return [part for part in (*parts, paragraph) if part.strip()]


def _longest_fit(text: str, limit: int, measure: Measure) -> int:
    lengths = range(1, len(text) + 1)
    return max(1, bisect_right(lengths, limit, key=lambda length: measure(text[:length])))


def _best_seam(text: str, fit: int) -> int:
    for seam in _SEAMS:
        if places := [match.start() for match in seam.finditer(text, fit // 2 + 1, fit + 1)]:
            return places[-1]
    return fit
