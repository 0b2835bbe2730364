"""From a photograph to its ink alone: evenly lit, level and of a known size."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[Any]  # ink is 0 on bare paper and 255 where it is darkest

FAINT, STRONG = 85, 130  # faint ink counts only where it joins strong ink
LEAST_CONTRAST = 0.08
LETTER_PIXELS = 36  # the height that letters are scaled to
MAX_PIXELS = 9_000_000
MAX_SKEW_DEGREES = 25


def find_ink(photo: Image.Image) -> Pixels | None:
    """Cut out the inked part of a picture, or give None if it has no ink."""
    grey = np.asarray(photo.convert("L"))
    darkness = _darkness(255 - grey if _is_light_on_dark(grey) else grey)
    sample = darkness[::3, ::3]
    paper = float(np.median(sample))
    noise = 1.5 * float(np.median(np.abs(sample - paper)))
    inked = darkness[darkness > paper + max(LEAST_CONTRAST, 6 * noise)]
    if inked.size < 20:
        return None
    darkest = np.quantile(inked, 0.9)
    ink = (255 * np.clip((darkness - paper) / (darkest - paper), 0, 1)).astype(np.uint8)
    x, y, width, height = cv2.boundingRect((ink > FAINT).astype(np.uint8))
    return np.pad(ink[y : y + height, x : x + width], 4)


def straighten(ink: Pixels) -> Pixels:
    """Turn the lines of writing level, and bring the letters to the standard size."""
    height, width = ink.shape
    scale = min(LETTER_PIXELS / letter_height(ink), (MAX_PIXELS / ink.size) ** 0.5, 4)
    if scale < 1:
        size = (max(1, round(width * scale)), max(1, round(height * scale)))
        ink = cv2.resize(ink, size, interpolation=cv2.INTER_AREA)
        (width, height), scale = size, 1
    turn = cv2.getRotationMatrix2D(
        (width / 2, height / 2), _skew(ink, LETTER_PIXELS / scale), scale
    )
    size = np.ceil(np.abs(turn[:, :2]) @ (width, height)).astype(int) + 8
    turn[:, 2] += (size - np.array((width, height))) / 2
    return cv2.warpAffine(ink, turn, tuple(map(int, size)), flags=cv2.INTER_CUBIC)


def letter_height(ink: Pixels) -> float:
    """Estimate the height of a tall letter, giving little weight to specks and brackets."""
    stats = cv2.connectedComponentsWithStats((ink > FAINT).astype(np.uint8))[2][1:]
    if not stats.size:
        return LETTER_PIXELS
    stats = stats[stats[:, cv2.CC_STAT_HEIGHT].argsort()]
    heights, widths = stats[:, cv2.CC_STAT_HEIGHT], stats[:, cv2.CC_STAT_WIDTH]
    usual = np.median(heights[heights >= min(7, heights[-1])])
    weights = np.cumsum(
        np.minimum(heights / usual, 1) ** 2 * np.where(heights > 3 * widths, 0.3, 1)
    )
    return float(heights[np.searchsorted(weights, 0.62 * weights[-1])])


def _is_light_on_dark(grey: Pixels) -> bool:
    """Tell which way the fine detail stands out from what lies around it."""
    shrink = min(1.0, 700 / max(grey.shape))
    small = np.asarray(Image.fromarray(grey).reduce(round(1 / shrink)))
    detail = small.astype(np.float32) - cv2.medianBlur(small, 41)
    return bool((detail**3).sum() > 0)


def _darkness(grey: Pixels) -> Pixels:
    """Measure each pixel against the paper around it, so that shadows and the desk drop out."""
    reach = max(25, max(grey.shape) // 30) | 1
    smooth = cv2.GaussianBlur(grey, (0, 0), 1.5)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    level = paper.astype(np.float32)
    # In a deep shadow, noise would pass for ink.
    return (level - cv2.GaussianBlur(grey, (0, 0), 0.5)) / np.maximum(level, 0.5 * level.max() + 1)


def _skew(ink: Pixels, size: float) -> float:
    """Find the angle at which the feet of letters and the edges of bars line up best."""
    edges = cv2.Sobel(ink, cv2.CV_32F, 0, 1)
    ys, xs = np.nonzero(np.abs(edges) > 150)
    if not ys.size:
        return 0.0
    step = max(1, ys.size // 30_000)
    ys, xs = ys[::step], xs[::step]
    weights = edges[ys, xs]
    columns = (xs // (3 * size)).astype(int)

    def sharpness(degrees: float) -> float:
        angle = np.radians(degrees)
        across = ys * np.cos(angle) - xs * np.sin(angle)
        rows = ((across - across.min()) * 4).astype(int)
        # Edges far apart can line up by chance in a short formula. Near ones seldom do.
        return (
            _peakedness(rows, weights)
            * _peakedness(rows + columns * (rows.max() + 12), weights) ** 3
        )

    rough = max(np.arange(-MAX_SKEW_DEGREES, MAX_SKEW_DEGREES + 1.0), key=sharpness)
    return float(max(rough + np.arange(-0.9, 1, 0.1), key=sharpness))


def _peakedness(rows: Pixels, weights: Pixels) -> float:
    return float((np.convolve(np.bincount(rows, weights), np.hanning(11)) ** 2).sum())
