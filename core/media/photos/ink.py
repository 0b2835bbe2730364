"""From a photograph to its ink alone: evenly lit, level and of a known size."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[Any]  # ink is 0 on bare paper and 255 where it is darkest

FAINT, STRONG = 80, 125  # faint ink counts only where it joins strong ink
LEAST_CONTRAST = 0.08
LETTER_PIXELS = 36  # the height that letters are scaled to
MAX_PIXELS = 9_000_000
MAX_SKEW_DEGREES = 25


def find_ink(photo: Image.Image) -> Pixels | None:
    """Cut out the inked part of a picture, or give None if it has no ink."""
    grey = np.asarray(photo.convert("L"))
    darkness = _darkness(255 - grey if _is_light_on_dark(grey) else grey)
    darkness[_is_textured(darkness)] = np.nan
    sample = darkness[::3, ::3][np.isfinite(darkness[::3, ::3])]
    if not sample.size:
        return None
    paper = float(np.median(sample))
    noise = 1.5 * float(np.median(np.abs(sample - paper)))
    inked = darkness[darkness > paper + max(LEAST_CONTRAST, 6 * noise)]
    if inked.size < 20:
        return None
    darkest = max(np.quantile(inked, 0.9), 0.85 * np.quantile(inked, 0.99))
    ink = (255 * np.clip(np.nan_to_num(darkness - paper) / (darkest - paper), 0, 1)).astype(
        np.uint8
    )
    x, y, width, height = cv2.boundingRect((ink > FAINT).astype(np.uint8))
    return np.pad(ink[y : y + height, x : x + width], 4)


def straighten(ink: Pixels) -> Pixels:
    """Turn the lines of writing level, and bring the letters to the standard size."""
    scale = min(LETTER_PIXELS / letter_height(ink), (MAX_PIXELS / ink.size) ** 0.5, 4)
    height, width = (max(1, round(side * scale)) for side in ink.shape)
    ink = cv2.resize(
        ink, (width, height), interpolation=cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    )
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), _skew(ink), 1)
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


def _is_textured(darkness: Pixels) -> Pixels:
    """Mark the desk or the carpet around a sheet: unlike paper, it is mottled all over."""
    step = max(1, max(darkness.shape) // 400)
    small = (255 * darkness[::step, ::step].clip(0, 1)).astype(np.uint8)
    usual = cv2.medianBlur(small, 21)
    mottled = (usual > np.quantile(usual, 0.1) + 12).astype(np.uint8)
    mottled = cv2.morphologyEx(mottled, cv2.MORPH_CLOSE, np.ones((21, 21), np.uint8))
    # Dense writing is mottled too, but it does not run all along the picture's edge.
    labels = cv2.connectedComponents(mottled)[1]
    rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    outside = [n for n in np.unique(rim[rim > 0]) if (rim == n).mean() > 0.1]
    if min(small.shape) < 150 or not outside:
        return np.zeros(darkness.shape, bool)
    mask = cv2.dilate(np.isin(labels, outside).astype(np.uint8), np.ones((7, 7), np.uint8))
    return cv2.resize(mask, darkness.shape[::-1], interpolation=cv2.INTER_NEAREST) > 0


def _skew(ink: Pixels) -> float:
    """Find the angle at which the ink falls into lines, and flat edges are flattest."""
    edges = cv2.Sobel(ink, cv2.CV_16S, 0, 1)
    ys, xs = np.nonzero((np.abs(edges) > 60) | (ink > FAINT))
    if not ys.size:
        return 0.0
    chosen = np.random.default_rng(0).permutation(ys.size)[:40_000]
    ys, xs = ys[chosen], xs[chosen]
    steepness, darkness = edges[ys, xs], ink[ys, xs]
    # In a short formula, edges far apart line up by chance, so each counts only with near ones.
    columns = xs // round(1.5 * LETTER_PIXELS)

    def sharpness(degrees: float) -> float:
        angle = np.radians(degrees)
        across = ys * np.cos(angle) - xs * np.sin(angle)
        rows = ((across - across.min()) * 4).astype(int)
        apart = rows + columns * (rows.max() + 12)
        return _peakedness(rows, darkness) * _peakedness(apart, steepness)

    rough = max(np.arange(-MAX_SKEW_DEGREES, MAX_SKEW_DEGREES + 1.0), key=sharpness)
    return float(max(rough + np.arange(-0.8, 1, 0.2), key=sharpness))


def _peakedness(rows: Pixels, weights: Pixels) -> float:
    return float((np.convolve(np.bincount(rows, weights), np.hanning(9)) ** 2).sum())
