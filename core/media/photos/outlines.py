"""Where a picture's writing is, which way up it stands, and what each outline says as a whole."""

from statistics import fmean, median

import cv2
import numpy as np
from PIL import Image, ImageOps

from core.media.photos.recognition import STRIP_HEIGHT, Character, Models, Outline, Pixels

GLANCE_PIXELS, MOST_PIXELS, LONGEST_SIDE = 400_000, 1_800_000, 1900
LEAST_LINE_PIXELS, GOOD_LINE_PIXELS = 17, 26  # an outline's height, as the detector sees it
BORDER = 32  # the detector misses writing that touches the edge
LONGEST_STRIP = 3200
PLAINLY_UPRIGHT, LEGIBLE_TURNED = 0.93, 0.8
UPRIGHT_BONUS = 1.3  # most pictures are, and 6 + 8 reads well either way up


def find_outlines(photo: Image.Image, models: Models) -> list[Outline]:
    """Look at a small copy, and again at a larger one if the writing is small."""
    pixels = photo.width * photo.height
    largest = min(2.0, (MOST_PIXELS / pixels) ** 0.5, LONGEST_SIDE / max(photo.size))
    scale = min(1.0, (GLANCE_PIXELS / pixels) ** 0.5, largest)
    outlines = _found_at(scale, photo, models)
    if not outlines:
        return _found_at(scale / 2.5, photo, models) or _found_at(largest, photo, models)
    height = median(min(sides(outline)) for outline in outlines)
    if height * scale < LEAST_LINE_PIXELS and largest > 1.2 * scale:
        return _found_at(min(largest, GOOD_LINE_PIXELS / height), photo, models) or outlines
    return outlines


def quarter_turns(grey: Pixels, outlines: list[Outline], models: Models) -> int:
    """Count the turns anticlockwise after which the longest outlines read best."""
    standing = [outline for outline in outlines if is_standing(outline)]
    if len(standing) <= sum(map(is_line, outlines)):  # the rest is a watermark or a book's spine
        outlines = [outline for outline in outlines if not is_standing(outline)]
    longest = sorted(outlines, key=lambda outline: -max(sides(outline)))[:4]
    scores = {}
    for turns in range(4):
        rolled = [np.roll(outline, -turns, axis=0) for outline in longest]
        lines = [read_outline(grey, outline, models) for outline in rolled]
        found = [each.confidence for line in lines for each in line]
        if not turns and len(found) >= 2 * len(longest) and fmean(found) > PLAINLY_UPRIGHT:
            return 0
        # On its side, a fraction reads well as 3-4.
        if not turns or (max(map(len, lines)) > 4 and fmean(found) > LEGIBLE_TURNED):
            scores[turns] = sum(each**4 for each in found)
    scores[0] = UPRIGHT_BONUS * scores[0] + 0.5
    return max(scores, key=lambda turns: scores[turns])


def read_outline(grey: Pixels, outline: Outline, models: Models) -> list[Character]:
    """Read a stretch of writing as it stands in the picture, with its paper and its shadows."""
    width, height = (max(2, round(side)) for side in sides(outline))
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    move = cv2.getPerspectiveTransform(outline.astype(np.float32), corners)
    cut = cv2.warpPerspective(grey, move, (width, height), borderMode=cv2.BORDER_REPLICATE)
    length = int(np.clip(width * STRIP_HEIGHT / height, 16, LONGEST_STRIP))
    strip = np.asarray(Image.fromarray(cut).resize((length, STRIP_HEIGHT)))
    return models.recognise(strip).characters()


def sides(outline: Outline) -> tuple[float, float]:
    """Give an outline's width and its height."""
    along, down = outline[1] - outline[0], outline[3] - outline[0]
    return float(np.hypot(*along)), float(np.hypot(*down))


def is_line(outline: Outline) -> bool:
    """Tell a line of writing from a few symbols, whose outline is often askew."""
    width, height = sides(outline)
    return width > 3 * height


def is_standing(outline: Outline) -> bool:
    """Tell whether it is a long line that runs up or down the picture."""
    width, height = sides(outline)
    return height > 5 * width


def slope(outlines: list[Outline]) -> float | None:
    """Give the usual slope of the lines in degrees, if there are any lines."""
    least = 4 * median(sides(outline)[1] for outline in outlines)
    tops = [outline[1] - outline[0] for outline in outlines if sides(outline)[0] > least]
    return median(float(np.degrees(np.arctan2(y, x))) for x, y in tops) if tops else None


def _found_at(scale: float, photo: Image.Image, models: Models) -> list[Outline]:
    small = photo.resize((max(1, round(photo.width * scale)), max(1, round(photo.height * scale))))
    paper = tuple(int(level) for level in np.median(np.asarray(small)[::4, ::4], axis=(0, 1)))
    found = models.find(ImageOps.expand(small, BORDER, paper))
    return [((outline - BORDER) / scale).astype(np.float32) for outline in found]
