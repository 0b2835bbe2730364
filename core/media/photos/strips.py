"""A line's runs, repainted at one size on one baseline and read in one go.

A recogniser misreads a lone character, and flattens 2³ to 23. On a strip each character has
neighbours, and its place along the strip says which run it came from.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from core.media.photos.ink import Pixels
from core.media.photos.pieces import MARGIN, Glyph, Run
from core.media.photos.shapes import is_stroke

HEIGHT, BASELINE, CAP = 48, 35, 26  # pixels
PAUSE = 14  # between runs
SPACE = 0.3  # the gap that shows as a space, in capitals' heights
COLUMN_GAP = 2.5
SAME_IN_BOTH_CASES = "COSUVWXZ"


@dataclass(frozen=True)
class Character:
    text: str
    x: float
    confidence: float


Recogniser = Callable[[Pixels], list[Character]]  # takes black on white, HEIGHT pixels high


@dataclass(frozen=True)
class Words:
    text: str  # with a tab for the gap between columns
    confidences: list[float]


@dataclass(frozen=True)
class _Cell:
    """A stretch of the strip: a sign that is already known, or the glyphs between such signs."""

    run: Run
    places: dict[Glyph, tuple[float, float]]
    before: str

    @property
    def start(self) -> float:
        return min(left for left, _ in self.places.values())

    @property
    def end(self) -> float:
        return max(right for _, right in self.places.values())


def read_runs(runs: list[Run], recognise: Recogniser) -> dict[Run, Words]:
    """Read the runs of one line."""
    cells = list(_lay_out(runs))
    found: list[list[Character]] = [[] for _ in cells]
    borders = [(a.end + b.start) / 2 for a, b in pairwise(cells)]
    for character in recognise(_paint(cells)):
        found[int(np.searchsorted(borders, character.x))].append(character)
    words = dict.fromkeys(runs, Words("", []))
    for cell, characters in zip(cells, found, strict=True):
        so_far, more = words[cell.run], _words(cell, characters)
        words[cell.run] = Words(
            so_far.text + cell.before + more.text, so_far.confidences + more.confidences
        )
    return words


def _lay_out(runs: list[Run]) -> Iterator[_Cell]:
    x = 0.0
    for run in runs:
        scale = CAP / run.baseline.cap
        edge = run.left
        for glyphs in _stretches(run):
            left = min(glyph.left for glyph in glyphs)
            gap = (left - edge) / run.baseline.cap
            x += PAUSE if edge == run.left or gap > SPACE else PAUSE / 2
            places = {
                g: (x + (g.left - left) * scale, x + (g.right - left) * scale) for g in glyphs
            }
            cell = _Cell(run, places, "\t" if gap > COLUMN_GAP else " " if gap > SPACE else "")
            yield cell
            x, edge = cell.end, max(glyph.right for glyph in glyphs)


def _stretches(run: Run) -> list[list[Glyph]]:
    stretches = [run.glyphs[:1]]
    for before, glyph in pairwise(run.glyphs):
        if glyph.sign or before.sign or glyph.gap_x(before) > 1.2 * run.baseline.cap:
            stretches.append([])
        stretches[-1].append(glyph)
    return stretches


def _paint(cells: list[_Cell]) -> Pixels:
    strip = np.zeros((HEIGHT, max(2 * HEIGHT, round(cells[-1].end) + 2 * PAUSE)), np.uint8)
    for cell in cells:
        line = cell.run.baseline
        for glyph, (left, _) in cell.places.items():
            across = down = CAP / line.cap
            top = BASELINE - CAP * line.rise(glyph.x, glyph.top)
            if glyph.height > 1.5 * line.cap:  # a tall bracket is brought to the usual height
                down, top = 1.4 * CAP / glyph.height, BASELINE - 1.1 * CAP
            ink = cv2.GaussianBlur(glyph.ink, (0, 0), max(0.1, 0.35 / across))
            start = max(0, int(left) - 3)
            place = strip[:, start : start + round(ink.shape[1] * across) + 6]
            move = [[across, 0, left - start - MARGIN * across], [0, down, top - MARGIN * down]]
            np.maximum(place, cv2.warpAffine(ink, np.array(move), place.shape[::-1]), out=place)
    return 255 - strip


def _words(cell: _Cell, characters: list[Character]) -> Words:
    glyphs = list(cell.places)
    if glyphs[0].sign:
        return Words(glyphs[0].sign, [])
    confidences = [c.confidence for c in characters if c.text != " "]
    text = "".join(_corrected(character, cell) for character in characters).strip()
    return Words(text, confidences) if text else Words("", [0.0] * len(glyphs))


def _corrected(character: Character, cell: _Cell) -> str:
    """Settle by size and shape what the recogniser can only guess."""
    glyph = min(cell.places, key=lambda glyph: abs(sum(cell.places[glyph]) / 2 - character.x))
    if character.text in SAME_IN_BOTH_CASES:
        is_short = cell.run.baseline.rise(glyph.x, glyph.top) < 0.86
        if is_short or len(cell.run.glyphs) == 1:
            return character.text.lower()
    if character.text == "1" and is_stroke(glyph):
        return "l"
    return character.text
