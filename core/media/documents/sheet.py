"""Write a PDF's page as a worksheet: no margins, and each figure a picture with its question."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from core.media.documents.figures import Figure, figures_in
from core.media.documents.fonts import UNKNOWN
from core.media.documents.glyphs import Ink
from core.media.documents.lines import TALLEST_INLINE_IMAGE, Phrase, write_page
from core.media.documents.paths import Path
from core.media.documents.pieces import Box, Piece
from core.media.documents.tables import opens_with_a_label, with_unruled_tables

_BORDER = 4  # points

Cut = Callable[[Box], str]  # keeps a picture of a part of the page, and gives its mark


def write_sheet(ink: Ink, phrases: Sequence[Phrase], cut: Cut) -> str:
    stacked = [p.box.grown(1) for phrase in phrases for p in phrase.pieces if len(p.text) > 1]
    paths = [path for path in ink.paths if not any(box.covers(path.box) for box in stacked)]
    inline = [image for image in ink.images if _line_of(image, phrases, 3)]
    images = [Path(image, is_square=False) for image in ink.images if image not in inline]
    figures = figures_in([*images, *paths], phrases)
    labels = {label for figure in figures for label in figure.labels}
    body = [phrase for phrase in phrases if phrase not in labels]

    loose = [path.box for path in [*images, *paths] if not path.is_square]
    strange = [box for box in loose if not any(each.box.holds(box) for each in figures)]
    after: dict[Phrase | None, list[Piece]] = {}
    for phrase in body:
        if marks := _unread(phrase, inline, strange, body):
            mark = cut(Box.around([phrase.box, *marks]).grown(_BORDER))
            after[phrase] = [_beside(phrase, mark, marks[0])]
    lone = [i.box for i in images if i.box in strange and i.box.width > 2 * i.box.height > 16]
    for figure in [*figures, *(Figure(box, ()) for box in lone)]:
        mark = f"{figure.table} {cut(figure.box.grown(_BORDER))}".strip()
        anchor = _anchor(figure.box, body)
        is_a_part = anchor and opens_with_a_label(anchor.text) and len(anchor.text) < 6
        piece = (
            _beside(anchor, mark, anchor.box) if anchor and is_a_part else _alone(mark, figure.box)
        )
        after.setdefault(anchor, []).append(piece)
    pieces = [piece for each in body for piece in (*each.pieces, *after.get(each, ()))]
    return with_unruled_tables(write_page([*after.get(None, ()), *pieces], ()))


def _line_of(box: Box, phrases: Sequence[Phrase], ems: float) -> Phrase | None:
    """Find the words that something small follows on their line."""
    before = [
        phrase
        for phrase in phrases
        if box.height <= TALLEST_INLINE_IMAGE
        and box.bottom < phrase.pieces[0].axis < box.top
        and phrase.box.left < box.left
        and phrase.box.gap_across(box) < ems * phrase.size
    ]
    return max(before, key=lambda phrase: phrase.box.left, default=None)


def _unread(
    phrase: Phrase, images: Sequence[Box], curves: Sequence[Box], body: Sequence[Phrase]
) -> list[Box]:
    """Give what a line has that is not text: an image, a drawn sign, or an unknown character."""
    unknown = [phrase.box] if UNKNOWN in phrase.text else []
    signs = [
        box
        for box in curves
        if _line_of(box, [phrase], 0.8) and not any(box.covers(p.box) for p in phrase.pieces)
    ]
    near = [image for image in images if _line_of(image, [phrase], 3)]
    return [*(image for image in near if _line_of(image, body, 3) is phrase), *signs, *unknown]


def _beside(phrase: Phrase, mark: str, box: Box) -> Piece:
    left = phrase.box.right if box == phrase.box else box.left
    place = replace(phrase.box, left=left, right=max(left, box.right))
    return Piece(mark, place, phrase.pieces[0].axis, phrase.size, after_space=True)


def _alone(mark: str, box: Box) -> Piece:
    return Piece(mark, box, box.y, 1, is_apart=True)


def _anchor(figure: Box, body: Sequence[Phrase]) -> Phrase | None:
    """Find the phrase that a figure follows: the end of the nearest sentence above or beside it."""
    above = [
        each
        for each in body
        if each.box.top > figure.top - 0.8 * each.size and each.box.left < figure.right
    ]
    if not above:
        return None

    def distance(phrase: Phrase) -> float:
        return max(phrase.box.gap_up(figure), 0) + max(phrase.box.gap_across(figure), 0) / 8

    at = body.index(min(above, key=distance))
    while at + 1 < len(body) and re.match("[a-z]{2}", body[at + 1].text):
        at += 1
    return body[at]
