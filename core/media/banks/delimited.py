"""Split CSV or TSV into rows, however a spreadsheet saved it."""

import csv
import io
import re

from core.media.banks.rows import Row, columns_of, heading_of, numbered
from core.media.transcript import MediaError

_SEPARATORS = "\t;,"


def is_table(text: str) -> bool:
    """Say whether a text file is a table, as Excel's "Unicode text" is."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    is_tabbed = 2 * sum("\t" in line for line in lines) > len(lines)
    top = [row for each in _SEPARATORS for row in _rows("\n".join(lines[:9]), each)]
    return is_tabbed or any({"question", "answer"} <= columns_of(row).keys() for row in top)


def rows_of(text: str) -> tuple[list[Row], str]:
    """Give the rows and their separator, or raise MediaError."""
    if stated := re.match(r'"?sep=(.)"?[;,]*$', text, re.IGNORECASE | re.MULTILINE):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(_rows(text, each)))
    return _rows(text, separator, strict=True), separator


def _rows(text: str, separator: str, strict: bool = False) -> list[Row]:
    """Split the rows that are not blank. An unclosed quote would swallow all that follow it."""
    cell = rf'("(?:[^"]|"")*")(?: +(?={re.escape(separator)}|$))?'
    spaced = re.sub(cell, r"\1", text, flags=re.MULTILINE)  # no space after a closing quote
    reader = csv.reader(
        io.StringIO(spaced), delimiter=separator, skipinitialspace=True, strict=strict
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise MediaError(
                f"Line {line} has a stray quote, or a cell that is too long."
            ) from None
    return numbered(rows)


def _fit(rows: list[Row]) -> tuple[int, ...]:
    """Score a separator: by the headings that it finds, and then by the rows that it splits."""
    heading = heading_of(rows)
    split = sum(len(row.filled) > 1 for row in rows), sum(len(row.cells) > 1 for row in rows)
    return len(columns_of(heading)) if heading else 0, *split
