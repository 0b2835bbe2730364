"""Reads a table of the values of functions and their derivatives."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from core.maths.errors import MathsError
from core.maths.requests.understanding import understand
from core.maths.results import Conventions
from core.maths.task import Task

_NAME = r"\$?([a-z]['′]?) ?\(x\)\$?"
_NUMBER = r"\$?([-−]?[\d./]+)\$?"
_TABLE = re.compile(rf"(?<!\S)\$?x\$?(?: \| {_NAME})+(?:\s+{_NUMBER}(?: \| {_NUMBER})+)+")


def read_table(text: str, conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    """Say each cell as a fact, f(1) = 2, and read the question again."""
    if not (table := _TABLE.search(text)):
        return
    names, cells = re.findall(_NAME, table[0]), re.findall(_NUMBER, table[0])
    rows = [cells[at : at + len(names) + 1] for at in range(0, len(cells), len(names) + 1)]
    if table[0].count("|") != len(names) * (len(rows) + 1) or len(rows[-1]) <= len(names):
        return
    facts = (f"${n}({x}) = {v}$" for x, *row in rows for n, v in zip(names, row, strict=True))
    with suppress(MathsError):
        for each in understand(text.replace(table[0], f"{', '.join(facts)}."), conventions):
            if each.task.goal == "from_values":
                yield each.task, each.reading.assumed


READERS = (read_table,)
