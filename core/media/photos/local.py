"""The reader that needs no key: layout from the ink, and characters from a small model."""

import asyncio
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from PIL import Image

from core.media.photos.glyphs import find_glyphs
from core.media.photos.ink import Pixels, find_ink, straighten
from core.media.photos.lines import find_lines
from core.media.photos.pieces import Box, Piece, Row, bounds
from core.media.photos.reader import Sighting
from core.media.photos.rows import build_row
from core.media.photos.spelling import runs_of, spell
from core.media.photos.strips import Recogniser, read_runs
from core.media.photos.structures import find_structures

QUARTER_TURNS = (0, 2, 1, 3)
PLAINLY_UPRIGHT = 0.94
UPRIGHT_BONUS = 0.05  # most pictures are, and 6 + 8 reads well either way up
LEGIBLE, CLEAR = 0.55, 0.9
SAMPLE_CHARACTERS = 40


@dataclass(frozen=True)
class _Line:
    text: str
    confidences: list[float]
    misfit: float

    @property
    def confidence(self) -> float:
        return fmean(self.confidences or [0])


class _View:
    """A page turned one way up, whose lines are read as they are needed."""

    def __init__(self, ink: Pixels, recognise: Recogniser) -> None:
        page = find_glyphs(straighten(ink))
        lines = find_lines(find_structures(page.glyphs, page.size), page.size)
        self.has_figure = bool(page.figures)
        self._lines = [line for line in lines if not _is_stray(line, page.figures, page.size)]
        self._recognise = recognise
        self._read: dict[int, _Line] = {}

    def lines(self) -> list[_Line]:
        return [self._line(number) for number in range(len(self._lines))]

    def legibility(self) -> float:
        """Judge from its longest lines how well the page reads this way up."""
        sample: list[_Line] = []
        for number in sorted(range(len(self._lines)), key=lambda n: -len(self._lines[n]))[:4]:
            sample.append(self._line(number))
            if sum(len(line.confidences) for line in sample) > SAMPLE_CHARACTERS:
                break
        scores = [c - 0.3 * line.misfit for line in sample for c in line.confidences]
        # The wrong way up, a line falls apart into scraps.
        scraps = max(0, sum(len(line) < 3 for line in self._lines) - 1) / max(1, len(self._lines))
        return fmean(scores or [0]) - 0.3 * scraps

    def _line(self, number: int) -> _Line:
        if number not in self._read:
            self._read[number] = _read_row(build_row(self._lines[number]), self._recognise)
        return self._read[number]


class LocalReader:
    def __init__(self, recognise: Recogniser) -> None:
        self._recognise = recognise
        self._turn = asyncio.Lock()  # one page at a time leaves a core for the maths

    async def read(self, photo: Image.Image) -> Sighting:
        async with self._turn:
            return await asyncio.to_thread(self._read, photo)

    async def close(self) -> None:
        """Do nothing: there is no connection."""

    def _read(self, photo: Image.Image) -> Sighting:
        ink = find_ink(photo)
        if ink is None:
            return Sighting("", clear=False)
        view = self._right_way_up(ink)
        lines = view.lines()
        legible = [line.text for line in lines if line.confidence > LEGIBLE]
        clear = all(line.confidence > CLEAR for line in lines)
        return Sighting("\n".join(legible), clear, has_figure=view.has_figure)

    def _right_way_up(self, ink: Pixels) -> _View:
        scores: dict[_View, float] = {}
        for turns in QUARTER_TURNS:
            view = _View(np.ascontiguousarray(np.rot90(ink, turns)), self._recognise)
            scores[view] = view.legibility() + (0 if turns else UPRIGHT_BONUS)
            if not turns and scores[view] > PLAINLY_UPRIGHT + UPRIGHT_BONUS:
                break
        return max(scores, key=lambda view: scores[view])


def _is_stray(line: list[Piece], figures: list[Box], size: float) -> bool:
    """Tell whether a line is only dirt, or the labels of a figure."""
    box = Box(*bounds(line))
    by_figure = any(box.gap_y(f) < 1.5 * size and box.gap_x(f) < 1.5 * size for f in figures)
    return max(piece.height for piece in line) < 0.4 * size or (by_figure and len(line) < 10)


def _read_row(row: Row, recognise: Recogniser) -> _Line:
    words = read_runs(list(runs_of(row)), recognise)
    confidences = [c for found in words.values() for c in found.confidences]
    return _Line(spell(row, words), confidences, row.baseline.misfit)
