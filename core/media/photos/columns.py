"""The order in which a page's phrases are read."""

import re

from core.media.photos.pieces import Box
from core.media.photos.sense import LABEL, is_prose

Placed = tuple[Box, str]
_STATEMENT = re.compile(r"(?!if\b)[\w(].*[-+×÷=<>≤≥].*[\w)=]")


def as_page(lines: list[list[Placed]]) -> str:
    """Join each line's phrases, but give each question a line of its own."""
    texts: list[str] = []
    for line in _column_by_column(lines):
        for place, (_, text) in enumerate(line):
            if place and not re.match(LABEL, text):
                texts[-1] += " " + text
            else:
                texts.append(text)
    numbers = {int(label[1]) for text in texts if (label := re.match(r"(\d+)\.(?!\d)", text))}
    return "\n".join(_numbered(text, numbers) for text in texts)


def _column_by_column(lines: list[list[Placed]]) -> list[list[Placed]]:
    """Read down each column in turn, where sums with no numbers stand side by side."""
    starts = [
        line[place][0]
        for line in lines
        for place in range(1, len(line))
        if _stands_alone(line[place][1]) and _stands_alone(line[place - 1][1])
    ]
    if len(starts) < 2:
        return lines
    gutter = min(box.left for box in starts)
    left = [[each for each in line if each[0].x < gutter] for line in lines]
    right = [[each for each in line if each[0].x >= gutter] for line in lines]
    if not any(left):
        return lines
    return [line for line in left if line] + _column_by_column([line for line in right if line])


def _stands_alone(text: str) -> bool:
    return bool(_STATEMENT.fullmatch(text)) and not re.match(LABEL, text) and not is_prose(text)


def _numbered(text: str, numbers: set[int]) -> str:
    """Read 2.6x as question 2 where the page has a question 1 or 3 but no other question 2."""
    label = re.match(r"(\d+)\.(?=\d)", text)
    if label and int(label[1]) not in numbers and {int(label[1]) - 1, int(label[1]) + 1} & numbers:
        return f"{label[0]} {text[label.end() :]}"
    return text
