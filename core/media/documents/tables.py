"""Tell a table of data from one that only lays questions out."""

import re
from collections.abc import Sequence
from itertools import groupby

from core.media.worksheets import wording

_LABELLED = re.compile(r"\(?(?:\d{1,3}|[a-zA-Z]|[ivx]+)[.)](?:\s|$)|(?i:q(?:uestion)? ?\d)")
_LONGEST_CELL = 4  # words


def opens_with_a_label(text: str) -> bool:
    return _LABELLED.match(text) is not None


def as_data(rows: Sequence[Sequence[str]]) -> str | None:
    """Write a table of data on one line, so that its numbers cannot pass for anything else."""
    cells = [cell for row in rows for cell in row if cell]
    is_layout = any(
        opens_with_a_label(cell)
        or len(cell.split()) > _LONGEST_CELL
        or wording.asks(cell)
        or re.search(r"\n|__|\[picture|=\s*$|\d ?[+×÷] ?\d", cell)
        for cell in cells
    )
    if is_layout or len(rows) < 2 or len(rows[0]) < 2 or len(cells) < 3:
        return None
    return f"[table: {'; '.join(', '.join(cell or '□' for cell in row) for row in rows)}]"


def with_unruled_tables(text: str) -> str:
    """Write as a table each run of lines whose columns of numbers only wide gaps mark out."""
    lines = []
    for width, run in groupby(text.split("\n"), lambda line: len(line.split("   "))):
        rows = [line.split("   ") for line in run]
        cells = [cell for row in rows for cell in row]
        is_numeric = 2 * sum(map(wording.is_a_value, cells)) > len(cells)
        is_a_list = width == 2 and all(row[0].isdigit() for row in rows)  # of questions or answers
        data = as_data(rows) if is_numeric and len(cells) > 4 and not is_a_list else None
        lines += [data] if data else ["   ".join(row) for row in rows]
    return "\n".join(lines)
