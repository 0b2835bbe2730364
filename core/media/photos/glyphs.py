"""From level ink to glyphs, with ruled lines, frames and drawings set aside."""

from dataclasses import dataclass

import cv2
import numpy as np

from core.media.photos.blots import find_blots, joined, parted
from core.media.photos.ink import FAINT, covered, letter_height
from core.media.photos.pieces import Box, Glyph, bounds
from core.media.photos.recognition import Outline, Pixels
from core.media.photos.shapes import is_dot, is_radical

BOLD = 170
DOTTED = 40  # dots


@dataclass(frozen=True)
class Page:
    glyphs: list[Glyph]
    figures: list[Box]
    size: float  # the height of a tall letter


def find_glyphs(ink: Pixels, outlines: list[Outline]) -> Page:
    """Split the ink in and near the outlines into glyphs, joining the parts of i, = and ÷."""
    ink = _without_ruling(ink)
    inside = covered(ink.shape, outlines)
    size = letter_height(ink * inside)
    whole = _without_dots(find_blots(ink, size), inside, size)
    blots = [part for blot in whole for part in parted(blot, whole, size)]
    drawings = [blot for blot in blots if _is_drawing(blot, blots, size)]
    writing = _writing([blot for blot in blots if blot not in drawings], inside, size)
    figures: list[Box] = [
        drawing
        for drawing in drawings
        if not _is_frame(drawing, writing, size) and not _is_backdrop(drawing, ink, size)
    ]
    return Page(_stacked(writing, size), figures, size)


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


def _without_dots(blots: list[Glyph], inside: Pixels, size: float) -> list[Glyph]:
    """Leave out the dots of dotted paper, which go on where there is no writing."""
    bare = [b for b in blots if is_dot(b, size) and not inside[round(b.y) - 1, round(b.x) - 1]]
    if len(bare) < DOTTED:
        return blots
    across = 1.3 * np.median([max(dot.width, dot.height) for dot in bare]) + 1
    return [blot for blot in blots if max(blot.width, blot.height) > across]


def _writing(blots: list[Glyph], inside: Pixels, size: float) -> list[Glyph]:
    """Keep what is outlined, and the bold marks that lead on from it: the detector skips signs."""
    outlined = {
        blot
        for blot in blots
        if inside[blot.top : blot.bottom, blot.left : blot.right].mean() > 0.3
    }
    blots = [blot for blot in blots if blot.height < 12 * size]  # or it is the edge of a page
    kept = [blot for blot in blots if blot in outlined]
    rest = [blot for blot in blots if blot not in outlined and (blot.sign or blot.ink.max() > BOLD)]
    for blot in kept:  # which grows
        near = [b for b in rest if b.gap_x(blot) < 2 * size and b.gap_y(blot) < 1.2 * size]
        rest = [other for other in rest if other not in near]
        kept += near
    return kept


def _is_backdrop(drawing: Glyph, ink: Pixels, size: float) -> bool:
    """Tell the grain of a desk or the edge of a page, which run off the picture, from a figure."""
    height, width = ink.shape
    return min(drawing.left, drawing.top, width - drawing.right, height - drawing.bottom) < size / 3


def _is_drawing(blot: Glyph, blots: list[Glyph], size: float) -> bool:
    if blot.sign or min(blot.width, blot.height) < 3.2 * size:
        return False
    return not any(blot.holds(other) and is_radical(blot, other) for other in blots)


def _is_frame(drawing: Glyph, blots: list[Glyph], size: float) -> bool:
    """Tell a box around a question, a ring around an answer or the sheet's edge from a figure."""
    rim = max(round(size), round(0.06 * max(drawing.width, drawing.height)))
    hollow = not (drawing.ink[rim:-rim, rim:-rim] > FAINT).any()
    held = [blot for blot in blots if drawing.holds(blot)]
    is_ring = len(held) > 2 and Box(*bounds(held)).width > 0.6 * drawing.width > drawing.height
    return is_ring or (hollow and len(held) > 6)


def _stacked(blots: list[Glyph], size: float) -> list[Glyph]:
    blots = sorted(blots, key=lambda blot: blot.top)
    stacks = {blot: [blot] for blot in blots}
    for place, upper in enumerate(blots):
        for lower in blots[place + 1 :]:
            if lower.top > upper.bottom + 0.7 * size:
                break
            if upper.gap_x(lower) < 0.1 * size and (
                _is_equals(upper, lower, blots, size) or _belong_together(upper, lower, size)
            ):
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
    if (upper.sign and is_dot(lower, size)) or (lower.sign and is_dot(upper, size)):  # ÷
        return (
            gap < 0.5
            and max(upper.width, lower.width) < 1.3 * size
            and abs(upper.x - lower.x) < 0.25 * size
        )
    if is_dot(upper, size):  # i j : ;
        return gap < (0.45 if is_dot(lower, size) else 0.33) and lower.width < 1.2 * size
    if is_dot(lower, size):  # ! ?
        return gap < 0.3 and upper.width < 1.2 * size and abs(upper.x - lower.x) < 0.2 * size
    aligned = max(abs(upper.left - lower.left), abs(upper.right - lower.right)) < 0.13 * size
    fits = aligned and 0.8 * upper.height < upper.width < 1.7 * size
    return bool(lower.sign) and not upper.sign and fits and gap < 0.24  # ≤ ±


def _is_equals(upper: Glyph, lower: Glyph, blots: list[Glyph], size: float) -> bool:
    """Tell the bars of =, which a hand draws unequal, from a minus sign by a fraction's bar."""
    if not (upper.sign and lower.sign):
        return False
    short, long = sorted((upper, lower), key=lambda bar: bar.width)
    if -upper.gap_x(lower) < 0.5 * short.width or long.width > min(2.6 * short.width, 2.5 * size):
        return False
    return abs(lower.y - upper.y) < min(0.8 * size, 1.1 * long.width) and not any(
        long.left < other.x < long.right and other.top < short.y < other.bottom
        for other in blots
        if other.height > 0.4 * size and not other.top < long.y < other.bottom
    )


def _sign_of(stack: list[Glyph], size: float) -> str:
    stack = sorted(stack, key=lambda part: part.top)
    shapes = "".join(part.sign or ("." if is_dot(part, size) else "?") for part in stack)
    return {"--": "=", ".-.": "÷"}.get(shapes, "")
