"""Put together what is written above and below: fractions, roots, and the limits of sums."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from core.media.documents.arrays import fuse_arrays, with_tall_signs
from core.media.documents.pieces import AXIS, Box, Piece, extent
from core.media.documents.rows import bracketed, write_row

MOST_BARS = 400  # more than this on one page is squared paper or a drawing

_THIN = 2.5  # points
_SLACK = 1.5
_NEEDS_NO_BRACKETS = re.compile(r"d(\^\d)? ?[a-z](\^\d)?|\w_\w|√\([^()]*\)|\([^()]*\)")

Fused = tuple[Piece, list[Piece]]  # a new piece, and those that it stands for


def fuse_stacks(pieces: Sequence[Piece], strokes: Sequence[Box]) -> list[Piece]:
    """Replace each stack by one piece, working from the innermost outwards."""
    fused = with_tall_signs(pieces)
    for bar in _bars(strokes):
        if found := _root(fused, bar) or _fraction(fused, bar) or _overline(fused, bar):
            fused = _replaced(fused, found)
    for sign in _signs_with_limits(fused):
        if found := _limits(fused, sign):
            fused = _replaced(fused, found)
    return fuse_arrays(fused)


def _bars(strokes: Sequence[Box]) -> list[Box]:
    """Find the level strokes that are not part of a table's grid, narrowest first."""
    level = [box for box in strokes if box.height < _THIN < box.width]
    upright = [box for box in strokes if box.width < _THIN and box.height > 3 * _THIN]
    level = sorted(level, key=lambda box: box.width)[: 10 * MOST_BARS]
    return [
        bar
        for bar in level
        if not any(bar.gap_across(side) < 0.5 > bar.gap_up(side) for side in upright[:MOST_BARS])
    ][:MOST_BARS]


def _replaced(pieces: list[Piece], found: Fused) -> list[Piece]:
    whole, parts = found[0], set(found[1])
    first = next(place for place, piece in enumerate(pieces) if piece in parts)
    return [*pieces[:first], whole, *(piece for piece in pieces[first:] if piece not in parts)]


def _spans(bar: Box, piece: Piece) -> bool:
    return bar.left - _SLACK < piece.box.left and piece.box.x < bar.right


def _root(pieces: list[Piece], bar: Box) -> Fused | None:
    corner = Box(bar.left, bar.y, bar.left, bar.y)
    signs = (piece for piece in pieces if piece.text == "√" and piece.box.x < bar.left)
    sign = next(
        (s for s in signs if max(s.box.gap_across(corner), abs(s.box.top - bar.y)) < 3), None
    )
    if sign is None:
        return None
    level = [p for p in pieces if p is not sign and sign.box.bottom < p.box.y < bar.y]
    inside = [piece for piece in level if _spans(bar, piece)]
    if not inside:
        return None
    index = [
        piece
        for piece in level
        if sign.box.left < piece.box.right < bar.left + _SLACK
        and piece.size < 0.8 * sign.size
        and piece.box.y > sign.box.y
    ]
    order, under = write_row(index) if index else "", write_row(inside)
    text = {"": "√", "3": "∛", "4": "∜"}.get(order)
    text = f"{text}({under})" if text else f"({under})^(1/{bracketed(order)})"
    main = max(inside, key=lambda piece: piece.size)
    box = Box.around([bar, sign.box, extent(inside)])
    return Piece(text, box, main.axis, sign.size, sign.after_space), [sign, *index, *inside]


def _fraction(pieces: list[Piece], bar: Box) -> Fused | None:
    above = _beside(pieces, bar, lambda piece: piece.box.y > bar.y)
    below = _beside(pieces, bar, lambda piece: piece.box.y < bar.y)
    if not above or not below:
        return None
    size = max(piece.size for piece in above + below)
    top, bottom = extent(above), extent(below)
    # An underline or an answer line has text on both sides too, but not centred and fitted.
    is_centred = max(abs(top.x - bar.x), abs(bottom.x - bar.x)) < 0.3 * size
    if not is_centred or bar.width - max(top.width, bottom.width) > size:
        return None
    numerator, denominator = write_row(above), write_row(below)
    is_underline = min(piece.axis - AXIS * piece.size for piece in above) - bar.y < 0.18 * size
    if is_underline and re.search("[A-Za-z]{4}", numerator + denominator):
        return None
    text = f"{_operand(numerator)}/{_operand(denominator)}"
    box = Box.around([top, bottom, bar])
    whole = Piece(text, box, bar.y, size, above[0].after_space, is_fraction=True)
    return whole, above + below


def _overline(pieces: list[Piece], bar: Box) -> Fused | None:
    """Keep the bar of a recurring decimal, or of a segment's name."""
    under = _beside(pieces, bar, lambda piece: piece.box.y < bar.y)
    if not under or not all(piece.text.isalnum() for piece in under):
        return None
    box, first = extent(under), under[0]
    if max(box.gap_up(bar), abs(bar.width - box.width)) > 0.3 * first.size:
        return None
    return replace(first, text="".join(f"{p.text}\u0305" for p in under), box=box), under


def _operand(text: str) -> str:
    return text if _NEEDS_NO_BRACKETS.fullmatch(text) else bracketed(text)


def _beside(pieces: list[Piece], bar: Box, is_on_side: Callable[[Piece], bool]) -> list[Piece]:
    """Gather the row next to a bar: its nearest piece, and those written along with it."""
    near = [piece for piece in pieces if _spans(bar, piece) and is_on_side(piece)]
    seed = min(near, key=lambda piece: piece.box.gap_up(bar), default=None)
    if seed is None or seed.box.gap_up(bar) > 0.9 * seed.size:
        return []
    place = pieces.index(seed)
    row = [seed]
    for onwards in (pieces[place + 1 :], reversed(pieces[:place])):
        for piece in onwards:
            is_level = piece.box.gap_up(extent(row)) < 0.3 * seed.size
            if not _spans(bar, piece):
                runs_on = abs(piece.axis - seed.axis) < 0.5 and piece.size == seed.size
                if runs_on and piece.box.gap_across(extent(row)) < 0.1 and piece.text.isalpha():
                    return []  # a word that carries on past the bar
                break
            if is_on_side(piece):
                if not is_level:
                    break
                row.append(piece)
    return sorted(row, key=pieces.index)


def _signs_with_limits(pieces: list[Piece]) -> list[list[Piece]]:
    letters = "".join(piece.text if len(piece.text) == 1 else " " for piece in pieces)
    return [pieces[sign.start() : sign.end()] for sign in re.finditer("lim|[∑∏∫]", letters)]


def _limits(pieces: list[Piece], sign: list[Piece]) -> Fused | None:
    if sign[0] not in pieces:
        return None
    box, size, place = extent(sign), sign[0].size, pieces.index(sign[0])

    def is_limit(piece: Piece) -> bool:
        is_clear = not box.bottom < piece.box.y < box.top and piece.box.gap_up(box) < 0.8 * size
        return is_clear and piece.size < 0.85 * size and piece.box.gap_across(box) < size

    limits = [
        *reversed(list(takewhile(is_limit, reversed(pieces[:place])))),
        *takewhile(is_limit, pieces[place + len(sign) :]),
    ]
    lower = [piece for piece in limits if piece.box.y < box.y]
    upper = [piece for piece in limits if piece.box.y > box.y]
    if not lower or abs(extent(lower).x - box.x) > 0.3 * size:
        return None
    text = f"{write_row(sign)}_{bracketed(write_row(lower))}"
    text += f"^{bracketed(write_row(upper))}" if upper else ""
    whole = Piece(text, extent(sign + limits), sign[0].axis, size, after_space=True)
    return whole, sign + limits
