"""Find a page's figures and tables, with the words and numbers that belong to them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from core.media.documents.lines import Phrase
from core.media.documents.paths import Path
from core.media.documents.pieces import Box, Piece
from core.media.documents.rows import write_row
from core.media.documents.tables import as_data, opens_with_a_label
from core.media.worksheets import wording

MOST_PATHS = 4000
MOST_GROUPS = 500
MOST_FIGURES = 30  # on a page

# In points.
_TOGETHER = 5
_SMALLEST = 24
_THIN = 3
_SIDE_BY_SIDE = 60

_LONGEST_LABEL = 4  # words
_LEAST_RULES = 4  # in a figure that has nothing but level and upright lines, and no labels


@dataclass(frozen=True)
class Figure:
    box: Box
    labels: tuple[Phrase, ...]
    table: str = ""  # its contents, if it is a table of data


def figures_in(paths: Sequence[Path], phrases: Sequence[Phrase]) -> list[Figure]:
    """List the figures. An image counts as a path that is not square."""
    questions = [phrase for phrase in phrases if _is_question(phrase.text)]
    free = [phrase for phrase in phrases if phrase not in questions]

    def holds_a_question(box: Box) -> bool:
        return any(box.holds(phrase.box) for phrase in questions)

    found: list[Figure] = []
    lines = [path for path in paths if max(path.box.width, path.box.height) > _THIN]  # no dots
    unframed = [path for path in lines[:MOST_PATHS] if not holds_a_question(path.box)]
    for box, group in _groups(unframed):
        if table := _table(box, group, phrases):
            found.append(table)
            continue
        is_layout = holds_a_question(box)
        groups = _groups([p for p in group if not p.is_square]) if is_layout else [(box, group)]
        found += filter(None, (_figure(inner, parts, free) for inner, parts in groups))
    return sorted(_merged(found, questions), key=lambda figure: -figure.box.top)[:MOST_FIGURES]


def _is_question(text: str) -> bool:
    is_long = len(re.findall(r"[^\W\d]{2,}", text)) > _LONGEST_LABEL
    return is_long or opens_with_a_label(text) or wording.asks(text.rstrip("?"))


def _groups(paths: Sequence[Path]) -> list[tuple[Box, list[Path]]]:
    """Gather the paths that touch."""
    groups: list[tuple[Box, list[Path]]] = []
    for path in paths:
        if len(groups) > MOST_GROUPS:
            break
        box, parts = path.box, [path]
        while near := [group for group in groups if group[0].gap(box) < _TOGETHER]:
            groups = [group for group in groups if group[0].gap(box) >= _TOGETHER]
            box = Box.around([box, *(group[0] for group in near)])
            parts = [part for group in near for part in group[1]] + parts
        groups.append((box, parts))
    return groups


def _figure(box: Box, paths: Sequence[Path], free: Sequence[Phrase]) -> Figure | None:
    is_a_scale = max(box.width, box.height) > 3 * _SMALLEST and len(paths) >= _LEAST_RULES
    if min(box.width, box.height) < (_THIN + 1 if is_a_scale else _SMALLEST):
        return None
    labels = [each for each in free if _labels(each, box)]
    outside = [each for each in labels if not box.holds(each.box)]
    is_plain = all(path.is_square for path in paths)
    if is_plain and not outside and (labels or len(paths) <= _LEAST_RULES):
        return None  # a box for the answer, or round some words
    whole = Box.around([box, *(each.box for each in labels)])
    labels += [
        e for e in free if e not in labels and whole.gap(e.box) < 0.6 * e.size and _is_short(e)
    ]
    return Figure(Box.around([whole, *(each.box for each in labels)]), tuple(labels))


def _labels(phrase: Phrase, box: Box) -> bool:
    is_a_title = box.left < phrase.box.x < box.right and phrase.box.y > box.top
    reach = 0.5 if "=" in phrase.text else 2 if is_a_title else 1.3  # ems
    return box.holds(phrase.box) or (
        box.gap(phrase.box) < reach * phrase.size and _is_short(phrase)
    )


def _is_short(phrase: Phrase) -> bool:
    """Tell a label from the last words of a sentence, or an equation that stands near."""
    is_a_scale = re.fullmatch(r"[-−\d. /]+", phrase.text)
    return bool(is_a_scale) or (len(phrase.text) <= 16 and not re.search("[.:?]$|__", phrase.text))


def _merged(figures: Sequence[Figure], questions: Sequence[Phrase]) -> list[Figure]:
    """Join the figures that stand together with no question among them."""
    merged: list[Figure] = []
    for figure in figures:
        for other in list(merged):
            box = Box.around([figure.box, other.box])
            is_near = figure.box.gap(other.box) < _SIDE_BY_SIDE and not (
                figure.table or other.table
            )
            is_parted = any(
                box.grown(_SMALLEST).holds(each.box) for each in questions if len(each.text) < 6
            )
            if is_near and not is_parted and not any(box.gap(each.box) < 0 for each in questions):
                merged.remove(other)
                figure = Figure(box, (*other.labels, *figure.labels))
        merged.append(figure)
    return merged


def _table(box: Box, paths: Sequence[Path], phrases: Sequence[Phrase]) -> Figure | None:
    if len(paths) < 2 or not all(path.is_square for path in paths):
        return None
    across = _rules([edge for path in paths for edge in (path.box.left, path.box.right)])
    up = _rules([edge for path in paths for edge in (path.box.bottom, path.box.top)])
    inside = tuple(phrase for phrase in phrases if box.holds(phrase.box))
    pieces = [piece for phrase in inside for piece in phrase.pieces]
    if len(pieces) < (len(across) - 1) * (len(up) - 1) / 2:
        return None
    rows = [
        [_cell(pieces, Box(left, bottom, right, top)) for left, right in pairwise(across)]
        for top, bottom in pairwise(reversed(up))
    ]
    is_filled = 2 * sum(bool(cell) for row in rows for cell in row) > sum(map(len, rows))
    data = as_data(rows) if is_filled else None
    return Figure(box, inside, data) if data else None


def _rules(edges: Sequence[float]) -> list[float]:
    ordered = sorted(edges)
    return ordered[:1] + [edge for last, edge in pairwise(ordered) if edge - last > 2 * _THIN]


def _cell(pieces: Sequence[Piece], box: Box) -> str:
    return " ".join(" ".join(_lines([p for p in pieces if box.holds(p.box)])).split())


def _lines(pieces: list[Piece]) -> Iterator[str]:
    while pieces:
        first = pieces[0]
        yield write_row([each for each in pieces if abs(each.axis - first.axis) < 0.8 * first.size])
        pieces = [each for each in pieces if abs(each.axis - first.axis) >= 0.8 * first.size]
