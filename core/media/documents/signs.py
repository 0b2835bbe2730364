"""Read a character by its drawn shape, where its font lies: some call a plus sign "1"."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from importlib.metadata import distribution

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from core.media.documents.fonts import UNKNOWN
from core.media.documents.pieces import Box

SIGNS = "+−=<>≤≥≠≈×÷±∞→πθαβΔ∠"
LEAST_LIKENESS = 0.86
MOST_LOOKS = 200  # in one document

_TYPEFACES = ("STIXGeneral.ttf", "STIXGeneralItalic.ttf", "DejaVuSans.ttf", "DejaVuSerif.ttf")
_SIDE = 32  # pixels
_OF_SIGNS = re.compile(r"Math\w*Pi|Greek\w*Pi|NewswithCommPi", re.IGNORECASE)

Draw = Callable[[Box, float], Image.Image | None]  # a part of the page, at a scale


class Signs:
    """What one document's fonts were found to draw."""

    def __init__(self) -> None:
        self._lying: set[str] = set()
        self._seen: dict[tuple[str, str, int], str] = {}

    def examine(self, draw: Draw, font: str, text: str, box: Box) -> None:
        """Note a font that lies. A digit is taller than it is wide, and these signs are not."""
        if text.isdigit() and box.width > 0.9 * box.height and self._look(draw, font, text, box):
            self._lying.add(font)

    def meaning(self, draw: Draw, font: str, text: str, box: Box) -> str:
        lies = font in self._lying or _OF_SIGNS.search(font)
        if text != UNKNOWN and not (lies and text.isascii()):
            return text
        return self._look(draw, font, text, box) or (text if text in "()[]{}|/" else UNKNOWN)

    def _look(self, draw: Draw, font: str, text: str, box: Box) -> str:
        key = font, text, round(40 * box.height / max(box.width + box.height, 0.1))
        if key not in self._seen and len(self._seen) < MOST_LOOKS:
            side = max(box.width, box.height, 1)
            image = draw(box.grown(side / 30), 3 * _SIDE / side)
            self._seen[key] = _likest(ImageOps.invert(image.convert("L"))) if image else ""
        return self._seen.get(key, "")


def _likest(ink: Image.Image) -> str:
    shape = _shape(ink)
    likeness, sign = max((float(shape @ known), sign) for sign, known in _known())
    return sign if likeness > LEAST_LIKENESS else ""


def _shape(ink: Image.Image) -> np.ndarray:
    """Centre white ink in a square, and blur it, so that the weight of a typeface counts little."""
    ink = ImageOps.autocontrast(ink)
    ink = ink.crop(ink.point(lambda level: 255 * (level > 100)).getbbox())
    side = round(1.3 * max(ink.size))
    square = Image.new("L", (side, side))
    square.paste(ink, ((side - ink.width) // 2, (side - ink.height) // 2))
    levels = np.asarray(square.resize((_SIDE, _SIDE)).filter(ImageFilter.GaussianBlur(1.3)), float)
    levels = levels.ravel() - levels.mean()
    return levels / (np.linalg.norm(levels) or 1)


@cache
def _known() -> list[tuple[str, np.ndarray]]:
    return [(sign, _shape(ink)) for sign, ink in _typeset()]


def _typeset() -> Iterator[tuple[str, Image.Image]]:
    for name in _TYPEFACES:
        path = distribution("matplotlib").locate_file(f"matplotlib/mpl-data/fonts/ttf/{name}")
        typeface = ImageFont.truetype(str(path), 100)
        for sign in filter(str.isalpha, SIGNS) if "Italic" in name else SIGNS:
            ink = Image.new("L", (200, 200))
            ImageDraw.Draw(ink).text((30, 30), sign, fill=255, font=typeface)
            yield sign, ink
