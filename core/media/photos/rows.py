"""Where a line's baseline runs, and which of its pieces are powers and subscripts."""

from itertools import groupby

import numpy as np

from core.media.photos.pieces import (
    Baseline,
    Box,
    Fraction,
    Glyph,
    Part,
    Piece,
    Root,
    Row,
    Run,
    Script,
    bounds,
)
from core.media.photos.shapes import is_dot, is_integral, is_ring, is_stroke, is_tick

AXIS = 0.39  # where signs and fraction bars are centred, in capitals' heights
# The foot and the head of each kind of glyph, in capitals' heights above the baseline.
KINDS = np.array(
    [
        (0, 1),  # 2 A d
        (0, 0.69),  # x a
        (-0.29, 0.69),  # y p
        (-0.27, 1.06),  # ( f |
        (AXIS - 0.43, AXIS + 0.43),  # + <
    ]
)
BRACKET = 3
SCRIPT_RISES = (0.52, 0.66, -0.24, -0.38)
SCRIPT_KINDS = np.concatenate([rise + 0.7 * KINDS for rise in SCRIPT_RISES])
SCRIPT_COST, WORST_COST = 0.12, 0.5


def build_row(pieces: list[Piece]) -> Row:
    """Arrange the pieces of one line as runs of glyphs, scripts and structures."""
    pieces = sorted(pieces, key=lambda piece: piece.x)
    limits = _limits(pieces)
    baseline = _fit([piece for piece in pieces if piece not in limits])
    marks = {piece: _script_mark(piece, baseline) for piece in pieces}
    level = [piece for piece in pieces if not marks[piece]]
    for piece in [piece for piece in pieces if marks[piece]]:
        is_limit = piece in limits and len(limits) > 1 and piece.height > 0.55 * baseline.cap
        if not level or (not is_limit and any(_is_part_of(b, piece, baseline) for b in level)):
            marks[piece] = ""
    bases = [piece for piece in pieces if not marks[piece]]
    placed: list[tuple[float, Piece | Script]] = [(base.x, base) for base in bases]
    for mark in "_^":
        for group in _groups([p for p in pieces if marks[p] == mark], bases, baseline):
            placed += _placed(mark, group, bases, baseline)
    for base in bases:
        if isinstance(base, Glyph):
            base.sign = _sign(base, baseline)
    ordered = [piece for _, piece in sorted(placed, key=lambda pair: pair[0])]
    return Row(*bounds(pieces), _parts(ordered, baseline), baseline, pieces)


def _fit(pieces: list[Piece]) -> Baseline:
    fits = [_fit_at(slope, pieces) for slope in _slopes(pieces)]
    return min(fits, key=lambda fit: fit.misfit + abs(fit.slope) / 2)


def _fit_at(slope: float, pieces: list[Piece]) -> Baseline:
    """Try each piece as each kind of glyph, and keep the baseline that explains the rest best."""
    spans = np.array([_span(piece) for piece in pieces]) - [[slope * p.x] for p in pieces]
    flat = np.array([not _has_height(piece) or _is_stretched(piece, pieces) for piece in pieces])
    guides = spans[~flat] if not flat.all() else spans
    guides = guides[:: max(1, len(guides) // 16)]
    caps = (guides[:, :1] - guides[:, 1:]) / (KINDS[:4, 1] - KINDS[:4, 0])
    ys = (guides[:, :1] + caps * KINDS[:4, 0]).ravel()
    caps = caps.ravel()
    rises = (ys[:, None, None] - spans) / caps[:, None, None]  # by guess, piece, and foot or head
    middles = rises.mean(axis=2)
    odds = np.array([_odds(piece) for piece in pieces])
    centred = 2 * abs(middles - AXIS)
    is_tall = rises[..., 1] - rises[..., 0] > 1.7
    as_base = np.where(is_tall, centred + 0.05 + odds[:, BRACKET], _misfit(rises, KINDS, odds))
    as_base = np.where(flat, centred, as_base)
    as_script = _misfit(rises, SCRIPT_KINDS, np.tile(odds, len(SCRIPT_RISES)))
    as_script = np.where(flat, 2 * abs(middles - 0.85), as_script) + SCRIPT_COST
    costs = np.minimum(np.minimum(as_base, as_script), WORST_COST)
    costs[:, 0] = np.minimum(as_base[:, 0], 2 * WORST_COST)  # a line does not start with a script
    best = int(np.argmin(costs.sum(axis=1)))
    return Baseline(float(ys[best]), slope, float(caps[best]), float(costs[best].mean()))


def _limits(pieces: list[Piece]) -> set[Piece]:
    """Find what is written right over or under a taller piece, as with lim or a sum."""
    return {
        piece
        for place, piece in enumerate(pieces)
        for base in pieces[max(0, place - 5) : place + 6]
        if piece.gap_y(base) > 0 and base.height > 1.3 * piece.height and _has_height(piece)
        if piece.gap_x(base) < 1.2 * base.height
    }


def _odds(piece: Piece) -> tuple[float, ...]:
    """Weigh each of KINDS for a piece: digits are commonest, and a bracket is narrow."""
    return 0, 0.05, 0.03, 0.03 if piece.width < 0.45 * piece.height else 0.25, 0.02


def _misfit(rises: np.ndarray, kinds: np.ndarray, odds: np.ndarray) -> np.ndarray:
    return (abs(rises[:, :, None] - kinds).sum(axis=3) + odds).min(axis=2)


def _slopes(pieces: list[Piece]) -> list[float]:
    """List the tilts that perspective may have left in a line."""
    feet = np.array([(piece.x, _span(piece)[0]) for piece in pieces if _has_height(piece)])
    if len(feet) < 20:
        return [0.0] if len(pieces) < 4 else [0.015 * step for step in range(-4, 5)]
    tolerance = 0.06 * np.median([piece.height for piece in pieces])

    def agreement(slope: float) -> float:
        level = feet[:, 1] - slope * feet[:, 0]
        return float(np.exp(-(((level[:, None] - level) / tolerance) ** 2)).sum())

    return [float(max(np.linspace(-0.05, 0.05, 51), key=agreement))]


def _span(piece: Piece) -> tuple[float, float]:
    """Give a piece's foot and head, or for a structure those of a digit that stands level."""
    if isinstance(piece, Root):
        line = piece.inside.baseline
        foot = line.y + line.slope * piece.x
        return foot, foot - line.cap
    if isinstance(piece, Fraction):
        cap = max(piece.over.baseline.cap, piece.under.baseline.cap)
        return piece.bar.y + AXIS * cap, piece.bar.y - (1 - AXIS) * cap
    return piece.bottom, piece.top


def _has_height(piece: Piece) -> bool:
    return not (isinstance(piece, Glyph) and piece.sign in ("-", "="))


def _is_stretched(piece: Piece, pieces: list[Piece]) -> bool:
    """Tell whether it is a bracket that has grown to fit a fraction."""
    return (
        isinstance(piece, Glyph)
        and piece.height > 3 * piece.width
        and any(
            isinstance(other, Fraction) and piece.height > 0.8 * other.height for other in pieces
        )
    )


def _script_mark(piece: Piece, baseline: Baseline) -> str:
    foot, head = (baseline.rise(piece.x, y) for y in _span(piece))
    middle = (foot + head) / 2
    if foot > 0.22 and middle > 0.64:
        return "^"
    is_comma = head > -0.05 and piece.width < 0.32 * baseline.cap and head - foot < 0.55
    is_stop = head - foot < 0.36 and piece.width < 0.4 * baseline.cap
    is_low = head < 0.45 or (head < 0.64 and head - foot < 0.82)  # lower or smaller than a y
    return "_" if foot < -0.1 and is_low and not (is_comma or is_stop) else ""


def _is_part_of(base: Piece, piece: Piece, baseline: Baseline) -> bool:
    """Tell a script from the broken-off tail of a g, or a ring of a per cent sign."""
    if not isinstance(base, Glyph) or base.height > 1.35 * baseline.cap:
        return False
    overlap = -base.gap_x(piece) / piece.width
    is_ring_before_slash = piece.x < base.x and piece.y < base.y and overlap > 0.15
    return base.gap_y(piece) < 0.1 * baseline.cap and (overlap > 0.65 or is_ring_before_slash)


def _groups(scripts: list[Piece], bases: list[Piece], baseline: Baseline) -> list[list[Piece]]:
    """Split the raised or lowered pieces wherever the baseline resumes between them."""
    groups: list[list[Piece]] = []
    for script in scripts:
        before = groups[-1][-1] if groups else None
        if before and not _parted(before, script, bases, baseline):
            groups[-1].append(script)
        else:
            groups.append([script])
    return groups


def _parted(before: Box, after: Box, bases: list[Piece], baseline: Baseline) -> bool:
    between = any(before.x < base.x < after.x for base in bases)
    return between and after.gap_x(before) > 0.4 * baseline.cap


def _placed(
    mark: str, group: list[Piece], bases: list[Piece], baseline: Baseline
) -> list[tuple[float, Piece | Script]]:
    """Put a script after the last piece that it covers or follows."""
    box = Box(*bounds(group))
    glyphs = [piece for piece in group if isinstance(piece, Glyph)]
    if mark == "^" and len(glyphs) == len(group):
        if len(glyphs) == 1 and box.height < 0.62 * baseline.cap and is_ring(glyphs[0]):
            glyphs[0].sign = "°"
            return [(box.x, glyphs[0])]
        if all(is_tick(glyph, baseline.cap) for glyph in glyphs):
            return [(glyph.x, glyph) for glyph in glyphs]
    anchor = max((base.x for base in bases if base.x < box.right), default=None)
    if anchor is None or (box.height < 0.3 * baseline.cap and box.width < 0.3 * baseline.cap):
        return [(piece.x, piece) for piece in group]
    return [(anchor, Script(*bounds(group), mark, build_row(group)))]


def _sign(glyph: Glyph, baseline: Baseline) -> str:
    """Name the signs that their place gives away, which a recogniser tends to confuse."""
    foot, head = baseline.rise(glyph.x, glyph.bottom), baseline.rise(glyph.x, glyph.top)
    if is_stroke(glyph) and foot < -0.12 and head - foot > 1.15:
        return "|"
    if head - foot > 1.45 and is_integral(glyph):
        return "∫"
    if is_dot(glyph, baseline.cap) and foot > 0.2 and head < 0.65:
        return "·"
    return glyph.sign


def _parts(ordered: list[Piece | Script], baseline: Baseline) -> list[Part]:
    parts: list[Part] = []
    for _, group in groupby(ordered, key=lambda piece: isinstance(piece, Glyph)):
        pieces = list(group)
        if glyphs := [piece for piece in pieces if isinstance(piece, Glyph)]:
            parts.append(Run(*bounds(glyphs), glyphs, baseline))
        parts += [piece for piece in pieces if not isinstance(piece, Glyph)]
    return parts
