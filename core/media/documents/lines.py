"""Arrange a page's pieces in lines, keeping to the order of writing so that columns stay whole."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from core.media.documents.pieces import Box, Piece, extent
from core.media.documents.rows import write_row
from core.media.documents.tables import opens_with_a_label
from core.media.worksheets.pictures import SHOWN

TALLEST_INLINE_IMAGE = 40  # points; one within a line is often a formula

_FRAGMENT = 8  # pieces; a line this short may be a label, or a formula that was drawn later
_COLUMN_GAP = 1.4  # ems
_WEDGE = re.compile(r"(?<=[\d)]) ?∧ ?(?=\d)")  # how TeX is made to print a calculator's ^
_BROKEN_WORD = re.compile(r"(?<=[a-z]{2})-\n(?=[a-z]{3})")


@dataclass(frozen=True, eq=False)
class Phrase:
    """Pieces that stand together on a line."""

    pieces: tuple[Piece, ...]
    box: Box
    size: float
    text: str


@dataclass
class _Line:
    pieces: list[Piece]
    main: Piece  # the first of the largest
    box: Box

    def is_level_with(self, piece: Piece) -> bool:
        if piece.is_apart or self.main.is_apart:
            return False
        box = piece.box
        small, large = sorted((self.main.size, piece.size))
        is_script = small < 0.85 * large and self.box.gap_across(box) < large
        reaches = is_script and self.box.gap_up(box) < 0.1 * large and box.left > self.box.left
        is_near = box.left > self.box.right - 2 * large
        shift = abs(piece.axis - self.main.axis) / large
        return shift < 0.5 or (reaches and is_near and shift < 1.6)

    def adjoins(self, other: "_Line") -> bool:
        ems = 3 if min(len(self.pieces), len(other.pieces)) <= _FRAGMENT else 0.7
        is_level = abs(other.main.axis - self.main.axis) < 0.5 * self.main.size
        is_level = is_level and not (self.main.is_apart or other.main.is_apart)
        if not is_level or self.box.gap_across(other.box) >= ems * self.main.size:
            return False
        is_to_the_right = other.box.left > self.box.right + self.main.size
        return not (is_to_the_right and opens_with_a_label(write_row(other.pieces)))  # a new column

    def take(self, other: "_Line") -> None:
        self.pieces += other.pieces
        self.box = Box.around([self.box, other.box])
        if other.main.size > 1.1 * self.main.size:
            self.main = other.main


def write_page(pieces: Sequence[Piece], images: Sequence[Box]) -> str:
    """Write the lines, with an empty one between paragraphs."""
    lines = _joined(_runs(pieces))
    for image in images:
        _mark_image(lines, image)
    text = ""
    for place, line in enumerate(lines):
        is_apart = place and line.box.gap_up(lines[place - 1].box) > 0.9 * line.main.size
        text += ("\n\n" if is_apart else "\n") + write_row(line.pieces)
    return _WEDGE.sub("^", _BROKEN_WORD.sub("", text)).strip()


def phrases_of(pieces: Sequence[Piece]) -> list[Phrase]:
    """Cut each line at its wide gaps."""
    phrases = []
    for line in _joined(_runs(pieces)):
        edge, starts = float("-inf"), []
        for piece in sorted(line.pieces, key=lambda piece: piece.box.left):
            if piece.box.left - edge > _COLUMN_GAP * line.main.size:
                starts.append(piece.box.left)
            edge = max(edge, piece.box.right)
        for start, end in pairwise([*starts, float("inf")]):
            own = tuple(piece for piece in line.pieces if start <= piece.box.left < end)
            phrases.append(Phrase(own, extent(own), line.main.size, write_row(own)))
    return phrases


def _runs(pieces: Sequence[Piece]) -> list[_Line]:
    lines: list[_Line] = []
    for piece in pieces:
        alone = _Line([piece], piece, piece.box)
        if lines and lines[-1].is_level_with(piece):
            lines[-1].take(alone)
        else:
            lines.append(alone)
    return lines


def _joined(runs: list[_Line]) -> list[_Line]:
    lines: list[_Line] = []
    for run in runs:
        if home := next((line for line in lines[:-200:-1] if line.adjoins(run)), None):
            home.take(run)
        else:
            lines.append(run)
    return lines


def _mark_image(lines: list[_Line], image: Box) -> None:
    if image.height > TALLEST_INLINE_IMAGE:
        return
    for line in lines:
        main = line.main
        if image.bottom < main.axis < image.top and line.box.gap_across(image) < 3 * main.size:
            line.pieces.append(Piece(SHOWN, image, main.axis, main.size, after_space=True))
            return
