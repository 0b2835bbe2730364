"""Fractions, roots and matrices, found from the inside out."""

from collections.abc import Callable

from core.media.photos.blots import joined
from core.media.photos.lines import split_at_gaps
from core.media.photos.pieces import Box, Fraction, Glyph, Matrix, Piece, Root, bounds
from core.media.photos.rows import build_row
from core.media.photos.shapes import has_roof, is_dot, is_radical, is_stroke, lean

BRACE = "{"
Found = tuple[list[Piece], list[Piece]]  # what a glyph becomes, and the other pieces that takes in
Finder = Callable[[Glyph, list[Piece], float], Found | None]


def find_structures(glyphs: list[Glyph], size: float) -> list[Piece]:
    """Replace the glyphs of each structure by one piece."""
    glyphs = _with_roofs(glyphs, size)
    pieces: list[Piece] = list(glyphs)
    for glyph in sorted(glyphs, key=lambda glyph: glyph.width):
        if glyph.width > 0.4 * size and (glyph.sign == "-" or (not glyph.sign and has_roof(glyph))):
            _take(pieces, glyph, (_fraction if glyph.sign else _root), size)
    for glyph in sorted(glyphs, key=lambda glyph: glyph.left):
        if _is_tall_bracket(glyph, size):
            _take(pieces, glyph, _matrix, size)
    return [piece for piece in pieces if not _is_rule(piece, size)]


def without_braces(pieces: list[Piece], size: float) -> tuple[list[Piece], dict[Box, list[Piece]]]:
    """Take out each brace, and the "f(x) =" before it, which belongs to every one of its lines."""
    heads: dict[Box, list[Piece]] = {}
    for brace in [piece for piece in pieces if isinstance(piece, Glyph) and piece.sign == BRACE]:
        before = [p for p in pieces if p.x < brace.left and abs(p.y - brace.y) < size]
        head = split_at_gaps(before, size)[-1] if before else []
        if head and head[-1].height < 0.75 * size:
            heads[brace] = head
        pieces = [p for p in pieces if p is not brace and p not in heads.get(brace, ())]
    return pieces, heads


def _take(pieces: list[Piece], glyph: Glyph, find: Finder, size: float) -> None:
    if glyph not in pieces:
        return
    near = [p for p in pieces if p is not glyph and p.gap_y(glyph) < 4 * size]
    if found := find(glyph, near, size):
        made, taken = found
        pieces[:] = [p for p in pieces if p is not glyph and p not in taken] + made


def _is_rule(piece: Piece, size: float) -> bool:
    """Tell whether it is a margin, or a line to write on."""
    if not isinstance(piece, Glyph) or piece.sign == BRACE:
        return False
    return piece.height > 7 * size or (piece.sign == "-" and piece.width > 2.2 * size)


def _with_roofs(glyphs: list[Glyph], size: float) -> list[Glyph]:
    """Mend root signs whose roof is printed apart from the tick."""
    glyphs = list(glyphs)
    for bar in [glyph for glyph in glyphs if glyph.sign == "-"]:
        for tick in glyphs:
            meets = abs(tick.right - bar.left) < 0.2 * size and abs(tick.top - bar.top) < 0.2 * size
            if meets and tick.height > size and lean(tick)[0] > 0.75:
                glyphs = [g for g in glyphs if g not in (bar, tick)] + [joined([tick, bar])]
                break
    return glyphs


def _fraction(bar: Glyph, near: list[Piece], size: float) -> Found | None:
    across = [
        piece
        for piece in near
        if piece.gap_x(bar) < -0.25 * min(piece.width, bar.width)
        and abs(piece.y - bar.y) > max(0.33 * piece.height, 0.15 * size)
    ]
    over = _term(bar, [piece for piece in across if piece.y < bar.y], near, size)
    under = _term(bar, [piece for piece in across if piece.y > bar.y], near, size)
    if not (over and under):
        return None
    taken = over + under
    fills = Box(*bounds(taken)).width > min(0.25 * bar.width, bar.width - 0.8 * size)
    if bar.width > 12 * size:  # it may be a rule across the page
        boxes = [Box(*bounds(term)) for term in (over, under)]
        fills = all(abs(box.x - bar.x) < 0.1 * bar.width for box in boxes) and any(
            box.width > 0.8 * bar.width for box in boxes
        )
    if not fills or (bar.width < 1.5 * size and _is_between_lines(bar, taken, near, size)):
        return None
    over, under = (term + _overhanging(bar, term, near, size) for term in (over, under))
    taken = over + under
    for term in (over, under):  # a root may be longer than the bar, and so not be found yet
        for glyph in [p for p in term if isinstance(p, Glyph) and not p.sign and has_roof(p)]:
            _take(term, glyph, _root, size)
    return [Fraction(*bounds([bar, *taken]), bar, build_row(over), build_row(under))], taken


def _term(bar: Glyph, side: list[Piece], near: list[Piece], size: float) -> list[Piece]:
    """Gather a numerator or a denominator: the line nearest the bar, if the bar spans it."""
    side = sorted(side, key=bar.gap_y)
    if not side or bar.gap_y(side[0]) > min(2 * size, max(1.1 * size, 0.45 * bar.width)):
        return []
    term = side[:1]
    for piece in side[1:]:
        band = Box(*bounds(term))
        is_script = piece.height < 1.05 * size and any(
            piece.x > other.x and piece.gap_x(other) < size / 3 for other in term
        )
        in_a_line = any(
            other not in side and other.gap_y(piece) < 0 and other.gap_x(piece) < size
            for other in near
        )
        if piece.gap_y(band) < is_script * (0.05 if in_a_line else 0.35) * size:
            term.append(piece)
    band = Box(*bounds([piece for piece in term if piece.x < bar.right] or term))
    overhang = max(bar.left - band.left, band.right - bar.right)
    within = overhang < 0.4 * size + 0.15 * bar.width and bar.left < band.x < bar.right
    least = min(max(0.35 * size, 0.45 * bar.width), 0.5 * size)  # or it is a dot of ÷
    return term if within and band.height > least else []


def _overhanging(bar: Glyph, term: list[Piece], near: list[Piece], size: float) -> list[Piece]:
    """Find the end of a term that has run on past the end of its bar."""
    band, more = Box(*bounds(term)), []
    after = [p for p in near if p not in term and p.x > bar.x and p.right > band.right]
    for piece in sorted(after, key=lambda piece: piece.left):
        if piece.top - 0.1 * size < bar.y < piece.bottom + 0.1 * size:
            break  # the line goes on here
        if piece.gap_y(band) < 0 and piece.gap_x(band) < 0.35 * size:
            if max(piece.width, piece.height) < 0.35 * size or piece.height > 1.3 * band.height:
                break
            more.append(piece)
            band.right = max(band.right, piece.right)
    return more


def _is_between_lines(bar: Glyph, taken: list[Piece], near: list[Piece], size: float) -> bool:
    """Tell a minus sign with writing above and below it from the bar of a small fraction."""
    ends = (min(taken, key=lambda p: p.top), max(taken, key=lambda p: p.bottom))
    if sum(bar.gap_y(end) for end in ends) < 0.9 * size:
        return False
    others = [piece for piece in near if piece not in taken and piece.gap_y(bar) > 0]
    return any(
        other.gap_x(end) < 0.7 * size and other.gap_y(end) < 0 for other in others for end in ends
    )


def _root(sign: Glyph, near: list[Piece], size: float) -> Found | None:
    held = [piece for piece in near if sign.holds(piece)]
    roofed = [piece for piece in held if is_radical(sign, piece)]
    if all(isinstance(piece, Glyph) and is_dot(piece, size) for piece in roofed):
        return None
    start = min(piece.left for piece in roofed)
    inside = [piece for piece in held if piece.x > start]
    inside += [
        piece
        for piece in near
        if piece.left < sign.right - 0.3 * piece.width < piece.right and piece not in held
        if piece.height > 0.5 * sign.height and sign.top < piece.top and piece.y < sign.bottom
    ]
    if min(piece.top for piece in inside) > sign.top + 0.6 * sign.height:
        return None  # the lower limit of an integral
    index = [
        piece
        for piece in near
        if piece.gap_x(sign) < -0.3 * piece.width
        and piece.x < start
        and piece.width < 1.2 * size
        and sign.top < piece.bottom < sign.top + 0.65 * sign.height
    ]
    root = Root(
        *bounds([sign, *inside, *index]), build_row(inside), build_row(index) if index else None
    )
    return [root], inside + index


def _is_tall_bracket(piece: Piece, size: float) -> bool:
    return isinstance(piece, Glyph) and piece.height > max(2.1 * size, 2.4 * piece.width)


def _matrix(opening: Glyph, near: list[Piece], size: float) -> Found | None:
    after = [p for p in near if p.x > opening.x and opening.top < p.y < opening.bottom]
    closings = [p for p in after if _is_tall_bracket(p, size) and p.height > 0.9 * opening.height]
    closing = min(closings, key=lambda piece: piece.left, default=None)
    inside = [piece for piece in after if closing is None or piece.x < closing.x]
    lines = _rows(inside, size)
    if len(lines) < 2 or min(max(piece.height for piece in line) for line in lines) < 0.5 * size:
        return None
    if closing is None:  # a brace, which would tie its equations into one line
        is_beside = min(piece.left for piece in inside) < opening.right + 1.5 * size
        if is_beside and opening.height < 12 * size and min(map(len, lines)) > 1:
            opening.sign = BRACE
        return None
    # A hand leaves less room between columns than a printer.
    splits = ([split_at_gaps(line, gap * size) for line in lines] for gap in (0.65, 0.4, 0.25))
    even = [cells for cells in splits if len({len(row) for row in cells}) == 1]
    if not even:
        return None
    cells = next((cells for cells in even if len(cells[0]) == len(cells)), even[0])
    rows = [[build_row(cell) for cell in row] for row in cells]
    return [Matrix(*bounds([opening, closing]), rows, is_stroke(opening))], [*inside, closing]


def _rows(pieces: list[Piece], size: float) -> list[list[Piece]]:
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.y):
        if not rows or piece.y - rows[-1][-1].y > 0.6 * size:
            rows.append([])
        rows[-1].append(piece)
    return rows
