"""A line's runs, repainted at one size on one baseline and read in one go.

A recogniser misreads a lone character, and flattens 2³ to 23. On a strip each character has
neighbours, and its place along the strip says which run it came from.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from core.media.photos.pieces import MARGIN, Glyph, Run
from core.media.photos.recognition import STRIP_HEIGHT, Character, Models, Pixels
from core.media.photos.shapes import has_dot_above, is_dot, is_stroke, span_of_end

BASELINE, CAP = 35, 26  # pixels
PAUSE = 14  # between runs
SPACE = 0.3  # the gap that shows as a space, in capitals' heights
UNREAD = "?"
RECURS = "\N{COMBINING DOT ABOVE}"
SUPERSCRIPTS, SUBSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹", "₀₁₂₃₄₅₆₇₈₉"
SAME_IN_BOTH_CASES = "COSUVWXZ"


@dataclass(frozen=True)
class Words:
    text: str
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

    def nearest(self, x: float) -> Glyph:
        return min(self.places, key=lambda glyph: abs(sum(self.places[glyph]) / 2 - x))


def read_runs(runs: list[Run], models: Models) -> dict[Run, Words]:
    """Read the runs of one line."""
    cells = list(_lay_out(runs))
    found: list[list[Character]] = [[] for _ in cells]
    borders = [(a.end + b.start) / 2 for a, b in pairwise(cells)]
    for character in models.recognise(_paint(cells)).characters():
        found[int(np.searchsorted(borders, character.x))].append(character)
    words = dict.fromkeys(runs, Words("", []))
    for cell, characters in zip(cells, found, strict=True):
        so_far, more = words[cell.run], _words(cell, characters, models)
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
            cell = _Cell(run, places, " " if gap > SPACE else "")
            yield cell
            x, edge = cell.end, max(glyph.right for glyph in glyphs)


def _stretches(run: Run) -> list[list[Glyph]]:
    cap = run.baseline.cap
    stretches = [run.glyphs[:1]]
    last_gap = 0
    for before, glyph in pairwise(run.glyphs):
        gap = glyph.gap_x(before)
        # A recogniser may drop the space that parts question 1. from 2x.
        ends_label = is_dot(before, cap) and gap > max(SPACE * cap, 1.6 * last_gap)
        if glyph.sign or before.sign or ends_label or gap > 0.8 * cap:
            stretches.append([])
        stretches[-1].append(glyph)
        last_gap = gap
    return stretches


def _paint(cells: list[_Cell]) -> Pixels:
    strip = np.zeros((STRIP_HEIGHT, max(96, round(cells[-1].end) + 2 * PAUSE)), np.uint8)
    for cell in cells:
        line = cell.run.baseline
        for glyph, (left, _) in cell.places.items():
            across = down = CAP / line.cap
            top = BASELINE - CAP * line.rise(glyph.x, glyph.top)
            if glyph.height > 1.5 * line.cap:  # a tall bracket is brought to the usual height
                down, top = 1.4 * CAP / glyph.height, BASELINE - 1.1 * CAP
                across = min(across, CAP / glyph.width)
            ink = cv2.GaussianBlur(glyph.ink, (0, 0), max(0.1, 0.35 / across))
            start = max(0, int(left) - 3)
            place = strip[:, start : start + round(ink.shape[1] * across) + 6]
            move = [[across, 0, left - start - MARGIN * across], [0, down, top - MARGIN * down]]
            np.maximum(place, cv2.warpAffine(ink, np.array(move), place.shape[::-1]), out=place)
    return 255 - strip


def _words(cell: _Cell, characters: list[Character], models: Models) -> Words:
    if sign := next(iter(cell.places)).sign:
        return Words(sign, [])
    characters = _one_for_each_glyph(cell, characters, models)
    text = "".join(_corrected(character, cell) for character in characters).strip()
    return Words(text, [c.confidence for c in characters if c.text != " "])


def _one_for_each_glyph(
    cell: _Cell, characters: list[Character], models: Models
) -> list[Character]:
    """Mend a formula in which the recogniser passed over a glyph, or read one twice."""
    seen = [character for character in characters if character.text != " "]
    text = "".join(character.text for character in characters)
    if len(seen) == len(cell.places) or re.search("[A-Za-z]{3}|[%½¼¾]", text):
        return characters
    if len(seen) > len(cell.places):
        return [each for each in characters if not _is_echo(each, seen, cell)]
    read = {cell.nearest(character.x) for character in seen}
    skipped = [
        _alone(glyph, cell, models)
        for glyph in cell.places
        if glyph not in read
        and glyph.height > 0.55 * cell.run.baseline.cap
        and all(glyph.gap_x(other) > -0.4 * glyph.width for other in read)
    ]
    return sorted(characters + skipped, key=lambda character: character.x)


def _is_echo(character: Character, seen: list[Character], cell: _Cell) -> bool:
    """Tell whether another character is nearer to a glyph that has room for only one."""
    glyph = cell.nearest(character.x)
    if character.text in " .," or glyph.width > 0.8 * cell.run.baseline.cap:
        return False
    rivals = [each for each in seen if cell.nearest(each.x) is glyph and each.text not in ".,"]
    return character is not min(rivals, key=lambda each: abs(each.x - sum(cell.places[glyph]) / 2))


def _alone(glyph: Glyph, cell: _Cell, models: Models) -> Character:
    left, right = cell.places[glyph]
    if is_stroke(glyph):
        return Character("l", (left + right) / 2, 0.9)
    strip = _paint([_Cell(cell.run, {glyph: (PAUSE, PAUSE + right - left)}, "")])
    found = models.recognise(strip).characters()
    best = max(found, key=lambda c: c.confidence, default=Character(UNREAD, 0, 0))
    return Character(best.text, (left + right) / 2, 0.8 * best.confidence)


def _corrected(character: Character, cell: _Cell) -> str:
    """Settle by size and shape what the recogniser can only guess."""
    text, glyph, line = character.text, cell.nearest(character.x), cell.run.baseline
    foot, head = line.rise(glyph.x, glyph.bottom), line.rise(glyph.x, glyph.top)
    if text in SAME_IN_BOTH_CASES:
        tallest = max(other.height for other in cell.run.glyphs)
        is_short = head < 0.86 or glyph.height < 0.6 * tallest
        return text.lower() if is_short or len(cell.run.glyphs) == 1 else text
    if text in SUPERSCRIPTS + SUBSCRIPTS:
        is_full_size = head - foot > 0.85 and glyph.width < 0.85 * line.cap
        return str(unicodedata.digit(text)) if is_full_size else text
    if not text.isdigit():
        return text
    if text == "1" and is_stroke(glyph):
        return "l"
    if glyph.width > 0.95 * line.cap and character.x > sum(cell.places[glyph]) / 2:
        # The digit touches what is before it, so only the glyph's end shows where it stands.
        foot, head = (line.rise(glyph.x, y) for y in span_of_end(glyph))
        if foot > 0.3 and head > 1.08:
            return SUPERSCRIPTS[int(text)]
    if head < 0.7 and head - foot < 0.85 and foot < -0.05:
        return SUBSCRIPTS[int(text)]
    return text + RECURS if has_dot_above(glyph) else text
