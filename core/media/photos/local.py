"""The reader that needs no key: lines from a detector, layout from the ink, and a small model."""

import asyncio
import re
from itertools import pairwise
from statistics import median

import numpy as np
from PIL import Image

from core.media.photos.columns import as_page
from core.media.photos.glyphs import Page, find_glyphs
from core.media.photos.handwriting import is_odd
from core.media.photos.ink import find_ink, straighten
from core.media.photos.lines import find_lines, outline_of, split_at_gaps
from core.media.photos.outlines import find_outlines, is_standing, quarter_turns
from core.media.photos.phrases import SCRAP, Phrase, Reading
from core.media.photos.pieces import Box, Glyph, Piece, bounds
from core.media.photos.reader import Sighting
from core.media.photos.recognition import Models, Outline, Pixels
from core.media.photos.sense import is_prose
from core.media.photos.shapes import is_dot
from core.media.photos.structures import find_structures, without_braces
from core.media.transcript import UNREAD

MAX_PHRASES = 250  # more is a pattern, not a page
COLUMN_GAP, WIDE_GAP = 2.5, 4  # in letters' heights: between outlines, and within one
MOST_READINGS = 3
SHORT = 6  # outlines


class LocalReader:
    def __init__(self, models: Models) -> None:
        self._models = models
        self._turn = asyncio.Lock()  # one page at a time leaves a core for the maths

    async def read(self, photo: Image.Image) -> Sighting:
        async with self._turn:
            return await asyncio.to_thread(self._read, photo)

    async def close(self) -> None:
        """Do nothing: there is no connection."""

    def _read(self, photo: Image.Image) -> Sighting:
        outlines = find_outlines(photo, self._models)
        grey = np.asarray(photo.convert("L"))
        if outlines and (turns := quarter_turns(grey, outlines, self._models)):
            return self._turned(photo, turns)
        seen = self._as_it_stands(grey, outlines)
        # A short formula says little about its way up: 9x − 6 upside down is 9 − x6.
        if 0 < len(outlines) <= SHORT and "\n" not in seen.text and not is_prose(seen.text):
            width, height = np.ptp(np.concatenate(outlines), axis=0)
            others = (2,) * is_odd(seen.text) + (1, 3) * bool(height > width and not seen.clear)
            for other in (self._turned(photo, turns) for turns in others):
                if other.clear and "\n" not in other.text and not is_odd(other.text):
                    return other
        return seen

    def _turned(self, photo: Image.Image, turns: int) -> Sighting:
        photo = photo.rotate(90 * turns, expand=True)
        outlines = find_outlines(photo, self._models)
        return self._as_it_stands(np.asarray(photo.convert("L")), outlines)

    def _as_it_stands(self, grey: Pixels, outlines: list[Outline]) -> Sighting:
        outlines = [outline for outline in outlines if not is_standing(outline)]
        if not 0 < len(outlines) <= MAX_PHRASES:
            return Sighting("", clear=False)
        ink, level = straighten(find_ink(grey, outlines), outlines)
        page = find_glyphs(ink, level)

        def phrases(line: list[Piece]) -> list[Phrase]:
            size = max(page.size, median(piece.height for piece in line))  # a hand is larger
            is_one = len({outline_of(piece, level) for piece in line} - {None}) == 1
            columns = split_at_gaps(line, (WIDE_GAP if is_one else COLUMN_GAP) * size)
            return [
                Phrase(pieces, grey, _outlined(column, columns, level, outlines), self._models)
                for column in columns
                if (pieces := _trimmed(column, page.size)) and not _is_stray(pieces, page)
            ]

        pieces, heads = without_braces(find_structures(page.glyphs, page.size), page.size)
        lines = [phrases(line) for line in find_lines(pieces, page.size, level)]
        for brace, head in heads.items():
            opening = phrases(head)
            for line in lines:
                if line and brace.top < line[0].box.y < brace.bottom:
                    line[:0] = opening
        if sum(map(len, lines)) > MAX_PHRASES:
            return Sighting("", clear=False)
        return _sighting(lines, bool(page.figures))


def _sighting(lines: list[list[Phrase]], has_figure: bool) -> Sighting:
    readings: dict[Phrase, Reading] = {}
    known: frozenset[str] = frozenset()
    for phrase in dict.fromkeys(phrase for line in lines for phrase in line):
        reading = phrase.read(known)
        if reading.texts:
            text = reading.texts[0]
            known |= set(re.findall(r"(?<![A-Za-z])[b-z](?![A-Za-z])", text))
            readings[phrase] = reading
        elif len(phrase.pieces) >= SCRAP:
            readings[phrase] = Reading((UNREAD,))

    def written(other: dict[Phrase, str]) -> str:
        placed = [
            [(p.box, other.get(p, readings[p].texts[0])) for p in line if p in readings]
            for line in lines
        ]
        rows = as_page([line for line in placed if line]).splitlines()
        return "\n".join(row for last, row in pairwise(["", *rows]) if not last == row == UNREAD)

    lost = sum(len(p.pieces) for p, each in readings.items() if each.texts == (UNREAD,))
    if 2 * lost >= sum(len(phrase.pieces) for phrase in readings):
        return Sighting("", clear=False, has_figure=has_figure, has_writing=bool(lost))
    # Whole pages side by side are too much to compare: there, a line is corrected instead.
    formulas = [phrase for phrase in readings if not is_prose(readings[phrase].texts[0])]
    rivals = [{p: text} for p in formulas for text in readings[p].texts[1:] if len(formulas) == 1]
    return Sighting(
        written({}),
        all(reading.clear for reading in readings.values()),
        has_figure=has_figure,
        alternatives=tuple(map(written, rivals[: MOST_READINGS - 1])),
    )


def _outlined(
    pieces: list[Piece], columns: list[list[Piece]], level: list[Outline], taken: list[Outline]
) -> list[Outline]:
    """Give a phrase's outlines in the picture as it was taken, cut short of its neighbours."""
    box, others = Box(*bounds(pieces)), [Box(*bounds(c)) for c in columns if c is not pieces]
    left = max(((b.right + box.left) / 2 for b in others if b.x < box.x), default=-np.inf)
    right = min(((b.left + box.right) / 2 for b in others if b.x > box.x), default=np.inf)
    found = {outline_of(piece, level) for piece in pieces}
    cut = []
    for n in sorted((n for n in found if n is not None), key=lambda n: level[n][0, 0]):
        start, end = np.interp((left, right), level[n][:2, 0], (0, 1))
        a, b, c, d = taken[n]
        cut.append(
            np.array(
                [a + start * (b - a), a + end * (b - a), d + end * (c - d), d + start * (c - d)]
            )
        )
    return cut


def _trimmed(pieces: list[Piece], size: float) -> list[Piece]:
    """Leave out the specks that stand apart before and after a phrase."""
    specks = [piece for piece in pieces if isinstance(piece, Glyph) and is_dot(piece, size)]
    rest = [piece for piece in pieces if piece not in specks]
    if not rest:
        return []
    box = Box(*bounds(rest))
    # A degree sign or a prime is as small, but it is raised, and follows closely.
    return [
        piece
        for piece in pieces
        if piece.gap_x(box)
        < (0.6 if piece.x > box.x and piece.y < box.top + size / 3 else 0.25) * size
    ]


def _is_stray(pieces: list[Piece], page: Page) -> bool:
    """Tell whether a phrase is only dirt, or the label of a figure."""
    box, reach = Box(*bounds(pieces)), 3 * page.size
    by_figure = any(max(box.gap_x(figure), box.gap_y(figure)) < reach for figure in page.figures)
    is_dirt = box.height < 0.4 * page.size and not any(
        isinstance(p, Glyph) and p.sign == "=" for p in pieces
    )
    return is_dirt or (by_figure and len(pieces) < 6)
