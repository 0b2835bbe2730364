"""From a photograph to its ink alone: evenly lit, level and of a known size."""

from statistics import median

import cv2
import numpy as np

from core.media.photos.outlines import sides, slope
from core.media.photos.recognition import Outline, Pixels

# Ink is 0 on bare paper and 255 where it is darkest.
FAINT, STRONG = 80, 125  # faint ink counts only where it joins strong ink
LEAST_CONTRAST = 0.08
LETTER_PIXELS = 36  # the height that letters are scaled to
MAX_PIXELS = 9_000_000
PLAINLY_SKEWED = 1.1
SKEW_DEGREES = 12  # how far writing that has no long line is searched for its slope


def find_ink(grey: Pixels, outlines: list[Outline]) -> Pixels:
    """Part ink from paper, judging both by what lies inside the outlines."""
    inside = covered(grey.shape, outlines)
    height = median(sides(outline)[1] for outline in outlines)
    if _is_light_on_dark(grey, inside, height):
        grey = 255 - grey
    # The grain of a screen or of a dim photo is blurred until the strokes stand clear of it.
    for blur in (max(0.5, min(height, 300) / 130) * times for times in (1, 2, 4)):
        darkness = _darkness(cv2.GaussianBlur(grey, (0, 0), blur), inside, height)
        sample = darkness[inside]
        paper = float(np.quantile(sample, 0.4))
        noise = 1.5 * float(np.median(np.abs(sample - paper)))
        if np.quantile(sample, 0.98) - paper > 9 * noise:
            break
    inked = sample[sample > paper + max(LEAST_CONTRAST, 4 * noise)]
    if inked.size < 20:
        return np.zeros_like(grey)
    darkest = max(np.quantile(inked, 0.9), 0.85 * np.quantile(inked, 0.99))
    paper += min(noise, (darkest - paper) / 4)
    return (255 * np.clip((darkness - paper) / (darkest - paper), 0, 1)).astype(np.uint8)


def straighten(ink: Pixels, outlines: list[Outline]) -> tuple[Pixels, list[Outline]]:
    """Turn the lines of writing level, and bring the letters to the standard size."""
    writing = ink * covered(ink.shape, outlines)
    scale = min(LETTER_PIXELS / letter_height(writing), (MAX_PIXELS / ink.size) ** 0.5, 4)
    height, width = (max(1, round(side * scale)) for side in ink.shape)
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    ink, writing = (cv2.resize(each, (width, height), interpolation=how) for each in (ink, writing))
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), _skew(writing, slope(outlines)), 1)
    size = np.ceil(np.abs(turn[:, :2]) @ (width, height)).astype(int) + 8
    turn[:, 2] += (size - np.array((width, height))) / 2
    level = cv2.warpAffine(ink, turn, tuple(map(int, size)), flags=cv2.INTER_CUBIC)
    return level, [cv2.transform(scale * each[None], turn)[0] for each in outlines]


def covered(shape: tuple[int, ...], outlines: list[Outline]) -> Pixels:
    """Mark the pixels that lie inside an outline."""
    mask = np.zeros(shape, np.uint8)
    for outline in outlines:
        cv2.fillConvexPoly(mask, outline.round().astype(np.int32), 1)
    return mask > 0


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


def _is_light_on_dark(grey: Pixels, inside: Pixels, height: float) -> bool:
    """Tell which way the strokes stand out from what lies around them."""
    step = max(1, round(height / 30))
    small = np.ascontiguousarray(grey[::step, ::step])
    detail = small.astype(np.float32) - cv2.medianBlur(small, 41)
    return bool((detail[inside[::step, ::step]] ** 3).sum() > 0)


def _darkness(grey: Pixels, inside: Pixels, height: float) -> Pixels:
    """Measure each pixel against the paper around it, so that shadows and the desk drop out."""
    reach = max(15, round(0.4 * height)) | 1
    smooth = cv2.GaussianBlur(grey, (0, 0), 1.4)
    paper = cv2.morphologyEx(smooth, cv2.MORPH_CLOSE, np.ones((reach, reach), np.uint8))
    level = paper.astype(np.float32)
    # In a deep shadow, noise would pass for ink.
    return (level - grey) / np.maximum(level, 0.5 * level[inside].max(initial=0) + 1)


def _skew(ink: Pixels, about: float | None) -> float:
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

    about = _slope_of_bars(ink) if about is None else about
    doubt = SKEW_DEGREES if about is None else 3
    rough = max((about or 0) + np.arange(-doubt, doubt + 1.0), key=sharpness)
    best = float(max(rough + np.arange(-0.8, 1, 0.2), key=sharpness))
    # Print has flat edges that leave no doubt. A few handwritten symbols line up by chance.
    return best if sharpness(best) > PLAINLY_SKEWED * sharpness(about or 0) else about or 0


def _slope_of_bars(ink: Pixels) -> float | None:
    """Give the mean slope in degrees of fractions' bars and of signs such as =, if any."""
    slopes, lengths = [], []
    solid = (ink > FAINT).astype(np.uint8)
    for edge in cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0]:
        thickness, length = sorted(cv2.minAreaRect(edge)[1])
        across, down = cv2.fitLine(edge, cv2.DIST_L2, 0, 0.01, 0.01)[:2, 0]
        if length > max(4 * thickness, LETTER_PIXELS / 2) and abs(down) < 0.4 * across:
            slopes.append(np.degrees(np.arctan2(down, across)))
            lengths.append(length**2)
    return float(np.average(slopes, weights=lengths)) if slopes else None


def _peakedness(rows: Pixels, weights: Pixels) -> float:
    return float((np.convolve(np.bincount(rows, weights), np.hanning(9)) ** 2).sum())
