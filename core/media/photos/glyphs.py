"""From level ink to glyphs, with ruled lines, frames and drawings set aside."""

from dataclasses import dataclass

import cv2
import numpy as np

from core.media.photos.ink import FAINT, STRONG, Pixels, letter_height
from core.media.photos.pieces import MARGIN, Box, Glyph, bounds
from core.media.photos.shapes import is_bar, is_dot, is_radical

MAX_GLYPHS = 4000  # a dense page has about 3,000; more is a carpet or a lawn


@dataclass(frozen=True)
class Page:
    glyphs: list[Glyph]
    figures: list[Box]
    size: float  # the height of a tall letter


def find_glyphs(ink: Pixels) -> Page:
    """Split the ink into glyphs, joining the parts of such as i, = and ÷."""
    ink = _without_ruling(ink)
    size = letter_height(ink)
    blots = _blots(ink, size)
    drawings = [blot for blot in blots if _is_drawing(blot, blots, size)]
    figures: list[Box] = [blot for blot in drawings if not _is_frame(blot, blots, size)]
    return Page(_stacked([blot for blot in blots if blot not in drawings], size), figures, size)


def joined(parts: list[Glyph], sign: str = "") -> Glyph:
    left, top, right, bottom = bounds(parts)
    ink = np.zeros((bottom - top + 2 * MARGIN, right - left + 2 * MARGIN), np.uint8)
    for part in parts:
        place = ink[part.top - top :, part.left - left :][: len(part.ink), : part.ink.shape[1]]
        np.maximum(place, part.ink, out=place)
    return Glyph(left, top, right, bottom, ink, sign)


def hanging_from(root: Glyph, start: int, size: float) -> list[Glyph]:
    """Cut loose what touches the roof of a root sign, as a power often does."""
    ink = root.ink.copy()
    ink[:, : start - root.left + MARGIN] = 0
    cover = (ink > FAINT).sum(axis=1)
    ink[: np.flatnonzero(cover >= 0.6 * cover.max())[-1] + 2] = 0
    x, y = root.left - 2 * MARGIN, root.top - 2 * MARGIN
    return [
        Glyph(blot.left + x, blot.top + y, blot.right + x, blot.bottom + y, blot.ink)
        for blot in _blots(ink, size)
        if blot.height > 0.35 * size and blot.width > 0.2 * size
    ]


def _without_ruling(ink: Pixels) -> Pixels:
    """Rub out the lines of an exercise book, which are paler than the writing on them."""
    ruling = np.maximum(_ruling(ink), _ruling(np.ascontiguousarray(ink.T)).T)
    if not ruling.any():
        return ink
    level = np.minimum(1.15 * ruling.astype(np.float32), 200)
    return (255 * (ink - level) / (255 - level)).clip(0, 255).astype(np.uint8)


def _ruling(ink: Pixels) -> Pixels:
    """Keep only the lines that run across the page, if there are enough to be ruling."""
    long = np.ones((1, ink.shape[1] // 5 | 1), np.uint8)
    thick = cv2.dilate(ink, np.ones((3, 1), np.uint8))
    lines = cv2.morphologyEx(thick, cv2.MORPH_OPEN, long, borderValue=0)
    stats = cv2.connectedComponentsWithStats((lines > FAINT // 2).astype(np.uint8))[2][1:]
    is_ruled = (stats[:, cv2.CC_STAT_WIDTH] > 0.8 * ink.shape[1]).sum() >= 4
    return lines if is_ruled else np.zeros_like(ink)


def _blots(ink: Pixels, size: float) -> list[Glyph]:
    ink = np.pad(ink, MARGIN)
    count, labels, stats, _ = cv2.connectedComponentsWithStats((ink > FAINT).astype(np.uint8))
    kept = [n for n in range(1, count) if stats[n, cv2.CC_STAT_AREA] >= (0.08 * size) ** 2]
    if len(kept) > MAX_GLYPHS:
        return []
    blots = []
    for label in kept:
        x, y, width, height = map(int, stats[label, :4])
        place = np.s_[y - MARGIN : y + height + MARGIN, x - MARGIN : x + width + MARGIN]
        is_own = labels[place] == label
        near = cv2.dilate(is_own.astype(np.uint8), np.ones((5, 5), np.uint8))
        own = ink[place] * (near & ((labels[place] == 0) | is_own))
        blot = Glyph(x, y, x + width, y + height, own)
        if width > 0.2 * size and is_bar(blot):
            blot.sign = "-"
        if own.max() > STRONG or (blot.sign and width > 0.4 * size):
            blots.append(blot)
    return blots


def _is_drawing(blot: Glyph, blots: list[Glyph], size: float) -> bool:
    if blot.sign or min(blot.width, blot.height) < 3.2 * size:
        return False
    return not any(blot.holds(other) and is_radical(blot, other) for other in blots)


def _is_frame(drawing: Glyph, blots: list[Glyph], size: float) -> bool:
    """Tell a box around a question, or the edge of the sheet, from a figure."""
    rim = max(round(size), round(0.06 * max(drawing.width, drawing.height)))
    hollow = not (drawing.ink[rim:-rim, rim:-rim] > FAINT).any()
    return hollow and sum(map(drawing.holds, blots)) > 6


def _stacked(blots: list[Glyph], size: float) -> list[Glyph]:
    blots = sorted(blots, key=lambda blot: blot.top)
    stacks = {blot: [blot] for blot in blots}
    for place, upper in enumerate(blots):
        for lower in blots[place + 1 :]:
            if lower.top > upper.bottom + 0.5 * size:
                break
            if upper.gap_x(lower) < 0.1 * size and _belong_together(upper, lower, size):
                stack = list(dict.fromkeys(stacks[upper] + stacks[lower]))
                stacks.update(dict.fromkeys(stack, stack))
    return [
        blot if len(stack) == 1 else joined(stack, _sign_of(stack, size))
        for blot, stack in stacks.items()
        if blot is stack[0]
    ]


def _belong_together(upper: Glyph, lower: Glyph, size: float) -> bool:
    gap = (lower.top - upper.bottom) / size
    if gap < -0.05:  # a zero with a dot in it
        is_central = abs(upper.x - lower.x) + abs(upper.y - lower.y) < 0.15 * size
        return is_central and upper.width < size and is_dot(lower, size)
    if is_dot(upper, size):  # i j : ; ÷
        return gap < (0.45 if is_dot(lower, size) else 0.33) and lower.width < 1.2 * size
    if is_dot(lower, size):  # ! ? ÷
        return gap < 0.3 and upper.width < 1.2 * size and abs(upper.x - lower.x) < 0.2 * size
    aligned = max(abs(upper.left - lower.left), abs(upper.right - lower.right)) < 0.13 * size
    if not (lower.sign and aligned and upper.width < 1.7 * size):
        return False
    return gap < 0.4 if upper.sign else gap < 0.24 and upper.width > 0.8 * upper.height  # = ≤ ±


def _sign_of(stack: list[Glyph], size: float) -> str:
    stack = sorted(stack, key=lambda part: part.top)
    shapes = "".join(part.sign or ("." if is_dot(part, size) else "?") for part in stack)
    return {"--": "=", ".-.": "÷"}.get(shapes, "")
