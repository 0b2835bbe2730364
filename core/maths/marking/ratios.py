"""Mark a ratio of any number of terms."""

import re
from fractions import Fraction
from math import gcd

from core.maths.figures import real
from core.maths.marking import marks
from core.maths.marking.answers import bare, read_answer
from core.maths.marking.expected import Expected
from core.maths.results import Mark
from core.maths.tree import Node


def terms(text: str) -> list[Fraction] | None:
    """Read 2 : 3 : 5 or "2 to 3"; None for anything but a ratio of numbers."""
    found = []
    for piece in re.split(r":|∶| to ", bare(text).rpartition("=")[2]):
        meanings = [a.meaning for a in read_answer(piece) if not a.may_be_letter][:1]
        found += [real(each) if isinstance(each, Node) else None for each in meanings] or [None]
    sizes = [size for size in found if size is not None]
    return sizes if 1 < len(sizes) == len(found) and any(sizes) else None


def mark_ratio(text: str, expected: Expected) -> Mark | None:
    """Mark by proportion, then by whether the terms are the key's or the lowest."""
    ours, theirs = terms(text), terms(expected.text)
    if not ours or not theirs:
        return None
    if not _in_proportion(ours, theirs):
        return marks.WRONG_ORDER if _in_proportion(sorted(ours), sorted(theirs)) else marks.WRONG
    is_lowest = all(n.denominator == 1 for n in ours) and gcd(*map(int, ours)) == 1
    is_set = expected.demands.says(r"1 ?: ?n|n ?: ?1|equivalent|share|divide|split")
    if ours == theirs or (is_lowest and not is_set):
        return marks.RIGHT
    return marks.NOT_AS_ASKED if is_set else marks.unfinished("Can you make the ratio simpler?")


def _in_proportion(ours: list[Fraction], theirs: list[Fraction]) -> bool:
    pairs = list(zip(ours, theirs, strict=False))
    return len(ours) == len(theirs) and all(a * d == b * c for a, b in pairs for c, d in pairs)
