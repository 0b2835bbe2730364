"""Write pieces that sit side by side as a student would type them, powers included."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import groupby
from statistics import median_low

from core.media.documents.pieces import Piece

# In ems.
_SHIFTED = 0.15
_SPACE = 0.14
_TOUCHING = 0.3
_COLUMN_GAP = 1.4

_ONE_THING = re.compile(r"\d+(?:\.\d+)?|[^\W\d]|∞")
_NEVER_A_POWER = re.compile(r"[′″'°*†®™]+|st|nd|rd|th")
_RINGS = ("o", "◦", "∘")
_ACCENTS = {
    "¨": "\u0308",
    "´": "\u0301",
    "`": "\u0300",
    "¯": "\u0304",
    "ˆ": "\u0302",
    "˜": "\u0303",
    "˙": "\u0307",
}


def bracketed(text: str) -> str:
    """Put brackets round anything but one number or letter."""
    return text if _ONE_THING.fullmatch(text) else f"({text})"


def write_row(pieces: Sequence[Piece]) -> str:
    """Write from left to right: a small raised 2 after x gives "x^2"."""
    row = _in_reading_order(pieces)
    size = max(piece.size for piece in row)
    large = [piece for piece in row if piece.size > 0.85 * size]
    axis = median_low(piece.axis for piece in large)

    def is_script(piece: Piece) -> bool:
        shift = abs(piece.axis - axis) / size
        return shift > (2 * _SHIFTED if piece.size > 0.85 * size else _SHIFTED)

    text, edge = "", row[0].box.left
    for place, (scripted, group) in enumerate(groups := _grouped(row, is_script)):
        first = group[0]
        gap = (first.box.left - edge) / size
        if scripted and text and gap < _COLUMN_GAP:
            text += _scripts(group, axis, text)
        elif scripted:
            text += _space(gap, first) + write_row(group)
        elif first.is_fraction:
            following = groups[place + 1][1][0] if place + 1 < len(groups) else None
            text += _fraction(first, text, gap, following, size)
        else:
            text = _with_character(text, first, gap)
        edge = max(edge, *(piece.box.right for piece in group))
    return unicodedata.normalize("NFC", text.strip()).replace("\u0338=", "≠")


def _grouped(
    row: Sequence[Piece], is_script: Callable[[Piece], bool]
) -> list[tuple[bool, list[Piece]]]:
    groups: list[tuple[bool, list[Piece]]] = []
    for scripted, found in groupby(row, is_script):
        run = list(found)
        groups += [(True, run)] if scripted else [(False, [piece]) for piece in run]
    return groups


def _in_reading_order(pieces: Sequence[Piece]) -> list[Piece]:
    """Sort by place, except in scripts such as Arabic and Devanagari, where place misleads."""
    if any("\u0590" <= piece.text[0] <= "\u0eff" for piece in pieces):
        return list(pieces)
    return sorted(pieces, key=lambda piece: piece.box.left)


def _space(gap: float, piece: Piece) -> str:
    return "   " if gap > _COLUMN_GAP else " " if gap > _SPACE or piece.after_space else ""


def _with_character(text: str, piece: Piece, gap: float) -> str:
    if gap < -0.2 and piece.text in _ACCENTS:
        return text + _ACCENTS[piece.text]
    if gap < -0.2 and text[-1:] in _ACCENTS:
        return text[:-1] + piece.text + _ACCENTS[text[-1]]
    ends_in_script = piece.text[0].isalnum() and re.search(r"[\^_][\w.]+$", text[-12:])
    return text + (_space(gap, piece) or (" " if ends_in_script else "")) + piece.text


def _scripts(group: Sequence[Piece], axis: float, before: str) -> str:
    lowered = [piece for piece in group if piece.axis < axis]
    raised = [piece for piece in group if piece.axis > axis]
    text = f"_{bracketed(write_row(lowered))}" if lowered else ""
    power = write_row(raised) if raised else ""
    if power in _RINGS and before[-1].isdigit():
        return f"{text}°"
    if not power or _NEVER_A_POWER.fullmatch(power):
        return text + power
    return f"{text}^{bracketed(power)}"


def _fraction(piece: Piece, before: str, gap: float, after: Piece | None, size: float) -> str:
    """Bracket a fraction wherever its neighbours could be taken for part of it."""
    is_close = gap < 2 * _TOUCHING
    if (
        is_close
        and re.search(r"(?<![\^_.\d])\d+$", before)
        and re.fullmatch(r"\d+/\d+", piece.text)
    ):
        return f" {piece.text}"  # a mixed number
    held_left = before.endswith(("÷", "/")) or (gap < _TOUCHING and before[-1:].isalnum())
    held_right = (
        after is not None
        and not after.after_space
        and after.box.left - piece.box.right < _TOUCHING * size
        and (after.text[0].isalnum() or after.text[0] in "(√")
    )
    if re.match(r"d(\^\d)? ?[a-z]?/d[a-z]", piece.text):
        return _space(gap, piece) + piece.text + (" " if held_right else "")
    return _space(gap, piece) + (f"({piece.text})" if held_left or held_right else piece.text)
