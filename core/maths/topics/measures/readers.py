"""Reads "convert 3.5 km to m", and "how long from 9:45 to 13:10"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from core.maths.build import numeral
from core.maths.results import Conventions
from core.maths.situations.mentions import is_plain, roundings
from core.maths.situations.story import STOP, is_readable, pieces_of
from core.maths.task import Task
from core.maths.tree import Group

Readings = Iterator[tuple[Task, Sequence[str]]]

_CONVERTING = frozenset({"convert", "change", "express", "write", "rewrite"})
_MEASURED = frozenset(
    "height length width weight mass area volume capacity speed equal equals . , =".split()
)
# With no word for converting, nothing else may be said.
_JOINING = frozenset("how many what whats is are there in to into a an of make makes".split())
_TIME = r"(\d{1,2})(?:[:.](\d\d)(?: ?([ap])\.?m\.?)?| ?([ap])\.?m\.?)"
_DURATION = re.compile(
    r"(?:(?:find|what is|work out|calculate) the )?(?:how long|how many minutes|time|duration)"
    r"(?: is it| are there| is there)?"
    rf" (?:from|between) {_TIME} (?:to|until|till|and) {_TIME}[?.]*",
    re.IGNORECASE,
)


def read_conversion(text: str, _conventions: Conventions) -> Readings:
    pieces = pieces_of(text)
    if not is_readable(pieces):
        return
    rounding = next((m for at in range(len(pieces)) for m in roundings(pieces, at)), None)
    asked = rounding.setting[1] if rounding and rounding.setting else None
    if rounding:
        longest = max(roundings(pieces, rounding.start), key=lambda mention: mention.end)
        pieces = pieces[: longest.start] + pieces[longest.end :]
    amounts = [piece for piece in pieces if piece.maths]
    targets = {piece.units for piece in pieces if piece.units and not piece.maths}
    words = [piece for piece in pieces if not (piece.maths or piece.units)]
    is_asked = any(piece.word in _CONVERTING for piece in words)
    allowed = _CONVERTING | _MEASURED | _JOINING if is_asked else _JOINING | {STOP, ",", "="}
    if len(amounts) != 1 or len(targets) != 1:
        return
    if not all(piece.word in allowed or (is_asked and is_plain(piece)) for piece in words):
        return
    for old, new in ((a, b) for a in amounts[0].units for b in next(iter(targets))):
        if old != new and old.dimensions == new.dimensions and "angle" not in dict(old.dimensions):
            task = Task.of("convert_unit", amount=amounts[0].value)
            task = replace(task, units=(("amount", str(old)),), unit=str(new))
            yield replace(task, rounding=asked), ()


def read_duration(text: str, _conventions: Conventions) -> Readings:
    if not (found := _DURATION.fullmatch(text.strip())):
        return
    parts = (found.groups()[:4], found.groups()[4:])
    halves = [(first or second or "").lower() for *_, first, second in parts]
    hours = [
        int(hour) % 12 + 12 * (half == "p") if half else int(hour)
        for (hour, *_), half in zip(parts, halves, strict=True)
    ]
    # 11:30 to 2:15 may pass noon or midnight.
    if any(halves) != all(halves) or (not any(halves) and hours[1] < hours[0] <= 12):
        return
    ends = (
        Group("tuple", (numeral(hour), numeral(int(part[1] or 0))))
        for hour, part in zip(hours, parts, strict=True)
    )
    yield Task("duration", tuple(ends)), ()


READERS = (read_conversion, read_duration)
