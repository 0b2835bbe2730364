"""Finds the tables in a message, whose cells are parted by bars or tabs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, zip_longest

from core.maths.errors import NotMaths
from core.maths.topics.probability.sentences import NUMBER, number
from core.maths.tree import Node

_SIZE = r"[-−–]?[£$€]?(?:\d{1,3}(?:,\d{3})+|\d*\.?\d+)(?:/\d+)?%?"
_IS_ROW = re.compile(r"(?:\s|^)\|(?:\s|$)|\t")
# A table may start and end in the middle of a line.
_BEFORE = re.compile(
    r"([^|\t]*[a-z)$][.:?]|[^|\t]{30,}(?= \$?[a-zA-Z]\$? \|)) +(?=[^|]{1,60}[|\t])"
)
_AFTER = re.compile(
    rf"(.*?[|\t] ?(?:\$?{_SIZE}\$?|Total = {_SIZE})?) +"
    rf"(?=[^|\d\s]\S*(?: [^|\s]+){{2}}|\S+ ?_{{2}}|[^|\t]*\)\$?$)"
)


@dataclass(frozen=True)
class Series:
    """One named row or column of numbers."""

    name: str
    cells: tuple[str, ...]
    labels: tuple[str, ...] = ()

    @property
    def numbers(self) -> list[Node]:
        return list(map(number, self.cells))


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[str, ...], ...]

    def columns(self) -> list[list[str]]:
        """Give each column under its heading. In a table that runs across, they are its rows."""
        first, last = self.rows[0], self.rows[-1]
        is_wide = len(first) > len(self.rows) and not any(_is_size(row[0]) for row in self.rows)
        if not _has_digit(last[0]) and (is_wide or _has_digit(first[-1] or "0")):
            return list(map(list, self.rows))
        merged: dict[object, list[str]] = {}  # x | y | x | y is two columns, each cut in half
        for at, (name, *cells) in enumerate(zip_longest(*self.rows, fillvalue="")):
            is_repeat = first.count(name) > 1 and len(first) == 2 * len(set(first))
            kept = [cell for cell in cells if cell or not is_repeat]
            merged.setdefault(name if is_repeat else at, [name]).extend(kept)
        return list(merged.values())

    def series(self) -> Iterator[Series]:
        """Give the columns that hold numbers, less any total."""
        columns = self.columns()
        is_labelled = not all(map(_is_size, filter(None, columns[0][1:])))
        labels = columns[0][1:] if is_labelled else []
        for name, *cells in columns[is_labelled:]:
            rows = zip_longest(labels, cells, fillvalue="")
            kept = [c for label, c in rows if c and not re.match("(?i)total", f"{label}{c}")]
            if not all(map(_is_size, kept)):
                raise NotMaths("That table holds more than numbers.")
            if not re.match("(?i)total", name):
                named = tuple(each for each in labels if each and not re.match("(?i)total", each))
                yield Series(name, tuple(map(_plain, kept)), named)


def _plain(cell: str) -> str:
    return re.sub("[£$€,]", "", re.sub(r"^(-?)\.", r"\g<1>0.", re.sub("^[−–]", "-", cell)))


def _is_size(cell: str) -> bool:
    return bool(re.fullmatch(NUMBER, _plain(cell)))


def _has_digit(cell: str) -> bool:
    return bool(re.match(r"[-−–£$€]?\.?\d", cell))


def tables_in(text: str) -> tuple[list[Table], str]:
    """Give each table, and the words round them."""
    tables, prose = [], []
    for is_row, run in groupby(_lines(text), key=lambda line: bool(_IS_ROW.search(line))):
        lines = list(run)
        if is_row and lines[1:]:
            is_boxed = all(line.startswith("|") for line in lines)
            cells = (re.split(r"[|\t]", line.strip("|") if is_boxed else line) for line in lines)
            rows = (tuple(cell.strip(" $") for cell in row) for row in cells)
            tables.append(Table(tuple(row for row in rows if set("".join(row)) - set("-: "))))
        else:
            prose += lines
    return [table for table in tables if table.rows[1:]], "\n".join(prose)


def _lines(text: str) -> Iterator[str]:
    in_table = False
    for line in text.split("\n"):
        while cut := (_AFTER if in_table else _BEFORE).match(line):
            yield cut[1]
            line, in_table = line[cut.end() :], False
        yield line
        in_table = bool(_IS_ROW.search(line))


def table_in(text: str) -> tuple[list[list[str]], str]:
    """Give the columns of a message's one table, and the words round it."""
    tables, prose = tables_in(text)
    return (tables[0].columns(), prose) if len(tables) == 1 else ([], text)
