"""Mark several values, each against its own key, in order where the order counts."""

import re
from collections.abc import Callable, Iterator, Sequence

from core.maths.marking import marks, phrases
from core.maths.marking.answers import bare, read_answer
from core.maths.marking.demands import UNORDERED
from core.maths.marking.expected import Expected
from core.maths.results import Mark

Marker = Callable[[str, Expected], Mark | None]

MOST_VALUES = 30
_JOINED = r",? (?:and|then|or|&) |\.\s+(?=[A-Za-z])"
# Ways to part a list, the surest first. 1,250 and 1,5 keep their commas if they can.
_BREAKS = (r";", r", |;", rf"{_JOINED}|, |;| ?[<>≤≥→] ?", rf"{_JOINED}|[,;]", r":", r"[,;]? ")
_LABELLED = re.compile(
    r"(?:\(?(?P<letter>[a-h])\) ?|(?P<words>[A-Za-z][A-Za-z' ]*?)"
    r"(?: ?[=:≈] ?| (?:is|are|gets?|has|was) | (?=[-−£$€₹{]?\d)))(?P<value>.+)"
)
_TRAILING_LABEL = re.compile(r"(?P<value>.*\d\S*) (?:for|to) (?P<words>[A-Za-z]{3,})")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def splittings(text: str) -> Iterator[list[str]]:
    """Yield each way to part a text into several values."""
    text = bare(text)
    inside = text[1:-1]
    if text[:1] + text[-1:] in ("()", "{}", "[]") and not re.search(r"^[^(\[{]*[)\]}]", inside):
        yield from splittings(inside)
    for pattern in _BREAKS:
        if 1 < len(pieces := _outside_brackets(pattern, text)) <= MOST_VALUES:
            yield pieces


def labelled(piece: str) -> tuple[str, str]:
    """Part "Ann gets £24" or "HCF = 6" into its label and its value."""
    found = _LABELLED.fullmatch(piece) or _TRAILING_LABEL.fullmatch(piece)
    label = found and (found["words"] or found["letter"]).lower()
    if not found or not label or set(label.split()) & phrases.NOT_LABELS:
        return "", piece
    return label.removeprefix("the "), found["value"]


def mark_list(text: str, expected: Expected, mark_one: Marker) -> Mark | None:
    """Mark a list value by value; None if it cannot be parted into values."""
    parts = expected.parts
    ways = [_without_givens(pieces, expected) for pieces in splittings(text)]
    whole = (_mark_each(way, expected, mark_one) for way in ways if len(way) == len(parts))
    if found := list(filter(None, whole)):
        return next((mark for mark in found if mark.credit), found[0])
    if not all(len(list(splittings(part.text))) == 0 or part.keys[0].unit for part in parts):
        return None
    for way in (*ways, [bare(text)]):
        if all(read_answer(labelled(piece)[1]) for piece in way):
            fits = [any(_fits(piece, part, mark_one) for part in parts) for piece in way]
            return marks.TOO_FEW if all(fits) and len(way) < len(parts) else marks.WRONG
    return None


def _fits(piece: str, part: Expected, mark_one: Marker) -> bool:
    mark = _mark_piece(piece, part, mark_one)
    return bool(mark and (mark.correct or mark.credit))


def _mark_piece(piece: str, part: Expected, mark_one: Marker) -> Mark | None:
    label, value = labelled(piece)
    as_written = mark_one(piece, part)
    return as_written if not label or (as_written and as_written.credit) else mark_one(value, part)


def _without_givens(pieces: list[str], expected: Expected) -> list[str]:
    """Let the next terms of a sequence follow those that the question gave."""
    spare = len(pieces) - len(expected.parts)
    given = _NUMBER.findall(expected.demands.wording)
    repeats = spare > 1 and _NUMBER.findall(" ".join(pieces[:spare])) == given[-spare:]
    return pieces[spare:] if repeats and expected.demands.says(r"\bnext\b") else pieces


def _mark_each(pieces: list[str], expected: Expected, mark_one: Marker) -> Mark | None:
    parts, demands = expected.parts, expected.demands
    by_label = _by_label(pieces, parts)
    found = [_mark_piece(*pair, mark_one) for pair in zip(by_label or pieces, parts, strict=True)]
    if None in found:
        return None
    mark = _all_of(list(filter(None, found)))
    if mark.correct is not False or mark.form or by_label:
        return mark
    matched = _in_any_order(pieces, parts, mark_one)
    if matched is None:
        return mark
    if demands.type == "set" or (demands.type != "list" and demands.says(UNORDERED)):
        return _all_of(matched)
    is_sure = demands.type == "list" and not any(labelled(piece)[0] for piece in pieces)
    return marks.WRONG_ORDER if is_sure else marks.WHICH_IS_WHICH


def _by_label(pieces: list[str], parts: Sequence[Expected]) -> list[str] | None:
    """Put values in the key's order, if each is called by a name that fits just one part."""
    labels = [set(labelled(piece)[0].split()) for piece in pieces]
    names = [set(part.label.lower().split()) for part in parts]
    places = []
    for name in names:
        own = name.difference(*(other for other in names if other is not name))
        places += [at for at, label in enumerate(labels) if label & own][:1]
    return [pieces[at] for at in places] if sorted(places) == list(range(len(parts))) else None


def _in_any_order(pieces: list[str], parts: Sequence[Expected], one: Marker) -> list[Mark] | None:
    left, found = list(pieces), []
    for part in parts:
        piece = next((each for each in left if _fits(each, part, one)), None)
        if piece is None:
            return None
        left.remove(piece)
        found.append(_mark_piece(piece, part, one) or marks.CANNOT_TELL)
    return found


def _all_of(found: list[Mark]) -> Mark:
    """Give the worst of several marks."""
    return min(found, key=lambda m: (m.credit, bool(m.form), m.correct is None, m == marks.RIGHT))


def _outside_brackets(pattern: str, text: str) -> list[str]:
    pieces, start = [], 0
    for found in re.finditer(pattern, text):
        before = re.sub(r"(?:^|(?<= ))[a-h]\)", "", text[: found.start()])
        if sum(map(before.count, "([{")) == sum(map(before.count, ")]}")):
            pieces.append(text[start : found.start()])
            start = found.end()
    return [piece.strip(" ,") for piece in (*pieces, text[start:]) if piece.strip(" ,")]
