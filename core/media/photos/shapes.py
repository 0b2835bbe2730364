"""What a glyph's outline says about it. `size` is the height of a tall letter."""

import numpy as np

from core.media.photos.ink import FAINT
from core.media.photos.pieces import MARGIN, Box, Glyph
from core.media.photos.recognition import Pixels


def is_dot(glyph: Glyph, size: float) -> bool:
    longer, shorter = max(glyph.width, glyph.height), min(glyph.width, glyph.height)
    return longer < 0.33 * size and longer < 1.7 * shorter and _solid(glyph).mean() > 0.55


def is_bar(glyph: Glyph, size: float) -> bool:
    """Tell whether it is one stroke from side to side, which may slope or sag a little."""
    if glyph.width < 1.9 * glyph.height:
        return False
    solid = _solid(glyph)
    ys, xs = np.nonzero(solid)
    rise, start = np.polyfit(xs, ys, 1)
    spread = np.ptp(ys - rise * xs - start) - 1.3 * np.median(solid.sum(axis=0))
    straight = spread <= 1 + min(0.14 * glyph.width, 0.2 * size + 0.02 * glyph.width)
    return bool(straight and abs(rise) < 0.4 and _depth(solid) < 1.3)


def is_stroke(glyph: Glyph) -> bool:
    """Tell whether it is a plain upright line: a modulus bar, or a sans-serif l."""
    widths = _solid(glyph).sum(axis=1)
    return bool(
        glyph.height > 4.5 * glyph.width
        and glyph.width <= 1.3 * np.median(widths) + 1 + 0.025 * glyph.height
    )


def slant_of_line(glyph: Glyph) -> float:
    """Say how far a plain straight stroke leans to the right, for its height. Others give 0."""
    ys, xs = np.nonzero(_solid(glyph))
    if glyph.height < 8:
        return 0
    lean, start = np.polyfit(ys, xs, 1)
    return max(0.0, -float(lean)) if np.ptp(xs - lean * ys - start) < 0.22 * glyph.height else 0


def has_roof(glyph: Glyph) -> bool:
    """Tell whether its right-hand end is a stroke along the top with nothing below."""
    return span_of_end(glyph)[0] - glyph.top <= max(3, round(0.5 * glyph.height))


def is_radical(glyph: Glyph, inside: Box) -> bool:
    """Tell whether it is a root sign whose roof covers `inside`."""
    solid = _solid(glyph)
    start, middle = inside.left - glyph.left, round(inside.y) - glyph.top
    if start < 0.15 * min(glyph.height, glyph.width) or not 0 < middle < glyph.height + 2:
        return False
    over = solid[:, max(0, round(inside.x - inside.width / 4) - glyph.left) :]
    ys, xs = np.nonzero(solid)
    tick = ys[xs <= max(1, start // 4)].min()  # it starts low, where a 7 or a T starts high
    return bool(
        over[:middle].any(axis=0).sum() > 0.4 * inside.width
        and not over[max(middle, round(0.3 * glyph.height)) :, : -max(1, glyph.width // 8)].any()
        and (tick > 0.22 * glyph.height or inside.right <= glyph.right)
        and _depth(solid[:, :start]) < 1.8  # not the curl of an S
        and xs[ys.argmax()] < start + 0.2 * inside.width
    )


def lean(glyph: Glyph) -> tuple[float, float, float]:
    """Say how far across the top, middle and foot of it lie, from 0 at the left to 1."""
    bands = np.array_split(_solid(glyph), 9)
    top, middle, foot = (np.nonzero(bands[n])[1] for n in (0, 4, 8))
    across = [(xs.mean() + 0.5) / glyph.width if xs.size else 0.5 for xs in (top, middle, foot)]
    return across[0], across[1], across[2]


def is_integral(glyph: Glyph) -> bool:
    """Tell whether a tall glyph is a long s, which is steeper in its middle than a slash."""
    top, middle, foot = lean(glyph)
    if not (glyph.height > 1.7 * glyph.width and top - 0.15 > middle > foot + 0.15):
        return False
    bands = np.array_split(_solid(glyph), 9)
    upper, lower = (np.nonzero(bands[n])[1] for n in (2, 6))
    return bool(upper.size and lower.size and upper.mean() - lower.mean() < 0.32 * glyph.width)


def is_ring(glyph: Glyph) -> bool:
    solid = _solid(glyph)
    hollow = not solid[glyph.height // 2, glyph.width // 2]
    sides = (solid[:, glyph.width // 2], solid[glyph.height // 2])
    closed = all(side[:2].any() and side[-2:].any() for side in sides)
    symmetric = (solid == solid[::-1, ::-1]).mean() > 0.78
    return bool(hollow and closed and symmetric and 0.85 < glyph.width / glyph.height < 1.2)


def is_tick(glyph: Glyph, size: float) -> bool:
    """Tell an apostrophe, a quotation mark or a prime from a small digit."""
    return glyph.height < 0.58 * size and glyph.width < 0.33 * size and _depth(_solid(glyph)) < 1.5


def has_dot_above(glyph: Glyph) -> bool:
    inked = _solid(glyph).any(axis=1)
    first_gap = int(inked.argmin())
    return (
        0 < first_gap < 0.25 * glyph.height and _solid(glyph)[:first_gap].any(axis=0).mean() < 0.5
    )


def span_of_end(glyph: Glyph) -> tuple[int, int]:
    """Give the foot and the head of its right-hand end."""
    rows = np.flatnonzero(_solid(glyph)[:, -max(1, glyph.width // 4) :].any(axis=1))
    return glyph.top + int(rows[-1]) + 1, glyph.top + int(rows[0])


def _solid(glyph: Glyph) -> Pixels:
    return glyph.ink[MARGIN:-MARGIN, MARGIN:-MARGIN] > FAINT


def _depth(solid: Pixels) -> float:
    """Count the strokes that a line down through it crosses, on average."""
    return float((np.diff(solid.astype(np.int8), axis=0, prepend=0) == 1).sum(axis=0).mean())
