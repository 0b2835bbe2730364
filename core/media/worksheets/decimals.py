"""Decimal commas. A comma between digits may also part two roots, or the thousands."""

import re
from collections.abc import Sequence

# Not one of a list such as 2,3,5, and not the pair in (2,3).
_DECIMAL = re.compile(r"(?<![\d.])(?<!\d,)(\d{1,3}(?:[. ]\d{3})+|\d+),(\d+)(?!,?\d|\.\d)")
_PAIR = re.compile(r"([(\[{]\s*[-−]?\d+,\d+\s*[)\]}])")
_SURELY = re.compile(r"(?<![\d,(\[{])0,\d+(?!,?\d)|\d\.\d{3},\d")
_POINT = re.compile(r"\d\.(?!\d{3}(?!\d))\d")
_SPACED = re.compile(r"^[-−]?[1-9]\d{0,2}(?: \d{3})+(?![\d/])")
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d,])")


def uses_commas(cells: Sequence[str], separator: str) -> bool:
    """Say whether a table writes its decimals with commas."""
    if any(map(_SURELY.search, cells)):
        return True
    return separator == ";" and not any(map(_POINT.search, cells))


def with_points(text: str) -> str:
    """Rewrite 1.234,5 as 1234.5."""
    pieces = _PAIR.split(text)
    pieces[::2] = [
        _DECIMAL.sub(lambda found: f"{re.sub('[. ]', '', found[1])}.{found[2]}", piece)
        for piece in pieces[::2]
    ]
    return "".join(pieces)


def readings(key: str, commas: bool) -> tuple[str, ...]:
    """List what an answer may mean, the likeliest first."""
    key = _SPACED.sub(lambda number: number[0].replace(" ", ""), key)
    pointed = with_points(key)
    alone = re.fullmatch(r"[^,]*\d,\d\d?(?!\d)[^,]*", key)  # 2,5 is more often 2.5 than two roots
    found = [pointed, key] if commas or alone else [key, pointed]
    if commas:
        found.append(_THOUSANDS.sub(lambda number: number[0].replace(".", ""), key))
    return tuple(dict.fromkeys(filter(None, found)))
