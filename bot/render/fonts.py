"""The fonts in pictures. They ship in pinned packages, so pictures look the same everywhere."""

import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

_RIGHT_TO_LEFT = ("R", "AL")


def _shipped(package: str, path: str) -> Path:
    """Find a package's file without paying to import the package."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent / path


PROSE = _shipped("matplotlib", "mpl-data/fonts/ttf/DejaVuSans.ttf")
MATHS = _shipped("ziamath", "fonts/STIXTwoMath-Regular.ttf")


def can_draw(text: str, fonts: tuple[Path, ...] = (PROSE, MATHS)) -> bool:
    """Say whether the fonts hold every character, in a script that runs left to right."""
    return all(
        any(ord(character) in _characters(font) for font in fonts)
        and unicodedata.bidirectional(character) not in _RIGHT_TO_LEFT
        for character in set(text) - set("\n\t")
    )


@cache
def _characters(font: Path) -> frozenset[int]:
    with TTFont(font, lazy=True) as file:
        return frozenset(file.getBestCmap())
