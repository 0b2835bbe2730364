"""Connected blots of ink, and the parting of a bar or a root sign from what touches it."""

import cv2
import numpy as np

from core.media.photos.ink import FAINT, STRONG
from core.media.photos.pieces import MARGIN, Glyph, bounds
from core.media.photos.recognition import Pixels
from core.media.photos.shapes import is_bar

MAX_BLOTS = 4000  # a dense page has about 3,000; more is a carpet or a lawn


def find_blots(ink: Pixels, size: float, left: int = 0, top: int = 0) -> list[Glyph]:
    """Split ink whose corner is at (left, top) into blots, and leave out specks."""
    ink = np.pad(ink, MARGIN)
    count, labels, stats, _ = cv2.connectedComponentsWithStats((ink > FAINT).astype(np.uint8))
    kept = [n for n in range(1, count) if stats[n, cv2.CC_STAT_AREA] >= (0.08 * size) ** 2]
    if len(kept) > MAX_BLOTS:
        return []
    blots = []
    for label in kept:
        x, y, width, height = map(int, stats[label, :4])
        place = np.s_[y - MARGIN : y + height + MARGIN, x - MARGIN : x + width + MARGIN]
        is_own = labels[place] == label
        near = cv2.dilate(is_own.astype(np.uint8), np.ones((5, 5), np.uint8))
        own = ink[place] * (near & ((labels[place] == 0) | is_own))
        x, y = x + left - MARGIN, y + top - MARGIN
        blot = Glyph(x, y, x + width, y + height, own)
        if width > 0.2 * size and is_bar(blot, size):
            blot.sign = "-"
        if own.max() > STRONG or (blot.sign and width > 0.4 * size):
            blots.append(blot)
    return blots


def joined(parts: list[Glyph], sign: str = "") -> Glyph:
    left, top, right, bottom = bounds(parts)
    ink = np.zeros((bottom - top + 2 * MARGIN, right - left + 2 * MARGIN), np.uint8)
    for part in parts:
        place = ink[part.top - top :, part.left - left :][: len(part.ink), : part.ink.shape[1]]
        np.maximum(place, part.ink, out=place)
    return Glyph(left, top, right, bottom, ink, sign)


def parted(blot: Glyph, blots: list[Glyph], size: float, cuts: int = 2) -> list[Glyph]:
    """Cut along a blot's longest level stroke, if that is a fraction's bar or a root's roof."""
    if blot.sign or not cuts or blot.width < 0.6 * size or blot.height > 5 * size:
        return [blot]
    band = _level_stroke(blot.ink > FAINT)
    corner = blot.left - MARGIN, blot.top - MARGIN
    strokes = find_blots(blot.ink * band, size, *corner)
    bar = max(strokes, key=lambda stroke: stroke.width, default=None)
    if bar is None or not bar.sign or bar.width < max(0.6 * size, 0.5 * blot.width):
        return [blot]
    rest = [b for b in find_blots(blot.ink * ~band, size, *corner) if b.height > 0.3 * size]
    beside = [b for b in blots if b is not blot and bar.gap_y(b) < size] + rest
    spanned = [b for b in beside if bar.left < b.x < bar.right and b.height > 0.35 * size]
    over = [b for b in spanned if b.y + 0.25 * b.height < bar.y]
    under = [b for b in spanned if b.y - 0.25 * b.height > bar.y]
    tick = next((b for b in rest if _is_tick(b, bar, size)), None)
    if tick and bar.width > 0.9 * size:
        loose = [b for b in rest if b is not tick and b.gap_x(bar) < 0 and b.x > tick.right]
        hooks = [b for b in rest if b not in loose or _is_hook(b, bar, tick)]
        if len(hooks) == len(rest):
            return [blot]
        return [joined([bar, *hooks]), *(b for b in rest if b not in hooks)]
    if (
        over
        and under
        and all(b in over + under for b in rest)
        and _divides(bar, rest, beside, size)
    ):
        return [bar, *(part for b in rest for part in parted(b, blots, size, cuts - 1))]
    return [blot]


def _divides(bar: Glyph, touching: list[Glyph], beside: list[Glyph], size: float) -> bool:
    """Tell a fraction's bar from the bar of a t or a +, and from the foot of a 2."""
    is_crossed = len({blot.y < bar.y for blot in touching}) == 2
    others = [blot for blot in beside if blot not in touching]
    has_own_term = any(bar.left < blot.x < bar.right and bar.gap_y(blot) > 0 for blot in others)
    if has_own_term and bar.width > (2.5 if is_crossed else 1.25) * size:
        return True
    # A short one shows itself by standing level with the middle of its neighbours.
    terms = [b for b in beside if bar.left < b.x < bar.right and bar.gap_y(b) < 0.5 * size]
    around = [
        b for b in others if b not in terms and b.gap_x(bar) < size and b.gap_y(bar) < size / 2
    ]
    return (
        not is_crossed
        and len({blot.y < bar.y for blot in terms if blot.height > 0.5 * size}) == 2
        and all(bar.left - 2 < blot.left and blot.right < bar.right + 2 for blot in touching)
        and bool(around)
        and all(abs(blot.y - bar.y) < 0.35 * size for blot in around)
    )


def _is_tick(blot: Glyph, roof: Glyph, size: float) -> bool:
    hangs = abs(blot.top - roof.y) < 0.3 * size + roof.height / 2 and blot.height > 0.6 * size
    return hangs and blot.left < roof.left - 0.1 * size and blot.right < roof.left + 0.35 * size


def _is_hook(blot: Glyph, roof: Glyph, tick: Glyph) -> bool:
    """Tell the little stroke with which some people close a root."""
    is_last = blot.right > roof.right - 0.1 * roof.width
    return is_last and blot.height < 0.45 * tick.height and blot.width < 0.5 * blot.height


def _level_stroke(solid: Pixels) -> Pixels:
    """Mark the longest stroke that runs from left to right without climbing much."""
    height, width = solid.shape
    lengths = np.zeros((width + 1, height + 2), np.float32)
    for x in range(width):
        before = lengths[x]
        best = np.maximum(before[1:-1], np.maximum(before[:-2], before[2:]) - 1.6)
        lengths[x + 1, 1:-1] = (best + 1) * solid[:, x]
    x, y = map(int, np.unravel_index(lengths.argmax(), lengths.shape))
    path = []
    while lengths[x, y] > 0:
        path.append((x - 1, y - 1))
        x -= 1
        y += int((lengths[x, y - 1 : y + 2] - (1.6, 0, 1.6)).argmax()) - 1
    # In each column the stroke is the ink around the path, unless something joins it there.
    runs = np.array([_run(solid[:, x], y) for x, y in path]).reshape(-1, 2)
    xs = np.array([x for x, _ in path])
    thickness = runs[:, 1] - runs[:, 0]
    clean = thickness <= np.quantile(thickness, 0.4) + 1
    band = np.zeros_like(solid)
    for x, top, bottom in zip(
        xs, *(np.interp(xs, xs[clean][::-1], runs[clean, end][::-1]) for end in (0, 1)), strict=True
    ):
        band[max(0, round(top) - 1) : round(bottom) + 1, x] = True
    return band


def _run(column: Pixels, y: int) -> tuple[int, int]:
    gaps = np.flatnonzero(~np.pad(column, 1)) - 1
    return int(gaps[gaps < y].max()) + 1, int(gaps[gaps > y].min())
