"""The reader that needs no key: layout from the ink, and characters from a small model."""

import asyncio
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np
from PIL import Image

from core.media.photos.glyphs import Page, find_glyphs
from core.media.photos.ink import Pixels, find_ink, straighten
from core.media.photos.lines import find_lines, split_at_gaps
from core.media.photos.pieces import Box, Glyph, Piece, bounds
from core.media.photos.reader import Sighting
from core.media.photos.rows import build_row
from core.media.photos.spelling import as_page, runs_of, spell
from core.media.photos.strips import Recogniser, read_runs
from core.media.photos.structures import find_structures

QUARTER_TURNS = (0, 2, 1, 3)
PLAINLY_UPRIGHT = 0.94
UPRIGHT_BONUS = 0.05  # most pictures are, and 6 + 8 reads well either way up
LEGIBLE, CLEAR = 0.55, 0.9
SAMPLE_CHARACTERS = 40
MAX_PHRASES = 250  # more is a pattern, not a page
COLUMN_GAP = 2.5  # in letters' heights


@dataclass(frozen=True)
class _Reading:
    text: str
    confidences: list[float]
    misfit: float

    @property
    def confidence(self) -> float:
        return fmean(self.confidences or [1])

    @property
    def is_writing(self) -> bool:
        """Tell writing from a scratch or a smudge."""
        return self.confidence > LEGIBLE and bool(self.text.strip("lI|? "))


class _Phrase:
    """A line, or one column of a line, which is read when it is first needed."""

    def __init__(self, pieces: list[Piece], recognise: Recogniser) -> None:
        self.pieces = pieces
        self._recognise = recognise

    @cached_property
    def reading(self) -> _Reading:
        row = build_row(self.pieces)
        words = read_runs(list(runs_of(row)), self._recognise)
        confidences = [each for found in words.values() for each in found.confidences]
        return _Reading(spell(row, words), confidences, row.baseline.misfit)


class _View:
    """A page turned one way up."""

    def __init__(self, ink: Pixels, recognise: Recogniser) -> None:
        page = find_glyphs(straighten(ink))
        self.has_figure = bool(page.figures)
        self.lines = [
            [
                _Phrase(pieces, recognise)
                for pieces in split_at_gaps(line, COLUMN_GAP * page.size)
                if not _is_stray(pieces, page)
            ]
            for line in find_lines(find_structures(page.glyphs, page.size), page.size)
        ]
        self.phrases = [phrase for line in self.lines for phrase in line]

    def legibility(self) -> float:
        """Judge from its longest phrases how well the page reads this way up."""
        scores: list[float] = []
        for phrase in sorted(self.phrases, key=lambda phrase: -len(phrase.pieces))[:4]:
            scores += [each - 0.3 * phrase.reading.misfit for each in phrase.reading.confidences]
            if len(scores) > SAMPLE_CHARACTERS:
                break
        # The wrong way up, a line falls apart into scraps.
        scraps = max(0, sum(len(phrase.pieces) < 3 for phrase in self.phrases) - 1)
        return fmean(scores or [0]) - 0.3 * scraps / max(1, len(self.phrases))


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
        if view.legibility() < LEGIBLE or len(view.phrases) > MAX_PHRASES:
            return Sighting("", clear=False, has_figure=view.has_figure)
        lines = [
            [phrase.reading.text for phrase in line if phrase.reading.is_writing]
            for line in view.lines
        ]
        text = as_page([line for line in lines if any(map(str.isalnum, "".join(line)))])
        clear = all(phrase.reading.confidence > CLEAR for phrase in view.phrases)
        return Sighting(text, clear, has_figure=view.has_figure)

    def _right_way_up(self, ink: Pixels) -> _View:
        scores: dict[_View, float] = {}
        for turns in QUARTER_TURNS:
            view = _View(np.ascontiguousarray(np.rot90(ink, turns)), self._recognise)
            scores[view] = view.legibility() + (0 if turns else UPRIGHT_BONUS)
            # A short formula can pass for another the wrong way up, but a page cannot.
            if view.legibility() > PLAINLY_UPRIGHT and (not turns or len(view.phrases) > 8):
                break
        return max(scores, key=lambda view: scores[view])


def _is_stray(pieces: list[Piece], page: Page) -> bool:
    """Tell whether a phrase is only dirt, or the label of a figure."""
    box, reach = Box(*bounds(pieces)), 3 * page.size
    by_figure = any(max(box.gap_x(figure), box.gap_y(figure)) < reach for figure in page.figures)
    is_dirt = box.height < 0.4 * page.size and not any(
        isinstance(p, Glyph) and p.sign == "=" for p in pieces
    )
    return is_dirt or (by_figure and len(pieces) < 6)
