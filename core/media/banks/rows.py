"""A table's rows, and what its headings say that each column holds."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from string import ascii_lowercase

_HEADINGS = {
    "question": r"q|questions?|problems?|tasks?|exercises?|prompts?|fragen?|aufgaben?|preguntas?",
    "answer": r"a|ans|answers?|keys?|solutions?|results?|antwort(en)?|lösung|réponses?|respuestas?"
    r"|correct|right|option|choice|(answer|option) (letter|number|index)",
    "label": r"#|n[or]?|num|number|id|label|q ?no|(question|q) ?(no|number|#)",
    "marks": r"marks?|points?|pts|score|grade|weight",
    "tolerance": r"tolerance|tol|margin|±|\+/-",
    "type": r"(question )?type",
    "picture": r"(image|picture)( link| url)?",
}
_OPTION = re.compile(r"(?:(?:option|choice|answer|opt|alternative) ?([a-h1-8])|([a-h]))\)?")
_WRONG = re.compile(r"(?:wrong|incorrect|distractor)(?: answer| option)? ?\d?")
_DRESSING = re.compile(
    r"\(.*\)|\s[-–]\s.*|\b(the|expected|final|text)\b|\b(correct|right)\b(?= \w)"
    r"|(?<=answer )key|[.:*]"
)
_FURNITURE = re.compile(r"# \w.*|```\w*|(?:grand |sub)?totals?:?|.*\(required\)", re.IGNORECASE)
_NARROW = {0x200B: None} | {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
_AS_TEXT = re.compile(r"""'(.+?)(?<!')|="(.*)\"""", re.DOTALL)  # how a cell is kept from Excel


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def numbered(lines: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Clean the cells, and leave out blank rows, comments, totals and a template's advice."""
    rows = [Row(line, [_cell(cell) for cell in cells]) for line, cells in lines]
    return [
        row for row in rows if row.filled and not _FURNITURE.fullmatch(row.cells[row.filled[0]])
    ]


def _cell(text: str) -> str:
    text = " ".join(text.translate(_NARROW).split())
    if re.fullmatch(r"-?\d(?:\.\d+)?[Ee][-+]\d\d", text):  # as a spreadsheet shows a number
        return f"{Decimal(text).normalize():f}"
    if re.fullmatch(r"\d[\d.,]*-", text):
        return f"-{text[:-1]}"
    kept = _AS_TEXT.fullmatch(text)
    return kept[1] or kept[2] if kept else text


def heading_of(rows: list[Row]) -> Row | None:
    named = [row for row in rows if "question" in columns_of(row)]
    heading = max(named, key=lambda row: len(columns_of(row)), default=None)
    is_title = heading and len(heading.filled) == 1 and len(rows[-1].filled) > 1
    return None if is_title else heading


def columns_of(row: Row) -> dict[str, int]:
    """Find each column by its role. Options are "option a" or "option 1", and "wrong 3"."""
    names = [
        " ".join(_DRESSING.sub("", re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", cell).lower()).split())
        for cell in row.cells
    ]
    options = {
        f"option {named[1] or named[2]}": column
        for column, name in reversed(list(enumerate(names)))
        if (named := _OPTION.fullmatch(name))
    }
    are_options = any({f"option {a}", f"option {b}"} <= options.keys() for a, b in ("ab", "12"))
    found = options if are_options else {}
    for column, name in enumerate(names):
        if column in found.values():
            continue
        if _WRONG.fullmatch(name):
            found[f"wrong {ascii_lowercase[column % 26]}"] = column
        for role, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, name):
                if name != "q" and role == "question" and row.at(found.get(role)).lower() == "q":
                    found["label"] = found.pop(role)
                found.setdefault(role, column)
    return found
