"""Read questions and answers from a table, however a spreadsheet saved it."""

import csv
import io
import re
from dataclasses import dataclass

from core.classroom.assignments import decimals
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.written import Written
from core.media.worksheets import wording

_SEPARATORS = "\t;,"
_HEADINGS = {
    "question": r"q|questions?|problems?|tasks?|exercises?|prompts?|fragen?|aufgaben?|preguntas?",
    "answer": r"a|ans|answers?|keys?|solutions?|results?|antwort(en)?|lösung|réponses?|respuestas?",
    "label": r"#|n[or]?|num|number|id|label|q ?no|(question|q) ?(no|number|#)",
}
_DRESSING = re.compile(r"\(.*\)|\b(the|correct|expected|final|text)\b|(?<=answer )key|[.:*]")
_MATHS = re.compile(r"[\d=+^√π]")
_LABEL = re.compile(r"(?i:q ?)?(\d{1,3}[a-z]?|[a-z])(?:[.)]|[.,]0)?")
_FURNITURE = re.compile(r"# \w.*|```\w*|(?:grand |sub)?totals?:?", re.IGNORECASE)
_AS_TEXT = re.compile(r"""'(.+?)(?<!')|="(.*)\"""", re.DOTALL)  # how a cell is kept from Excel
_MONTH = "(?:jan|feb|mar|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|mrz)"
_SPOILT = re.compile(
    rf"\d\d?[-. ]+{_MONTH}(?:[-. ]\d+)?|{_MONTH}[-. ]\d\d|\d\d?([/.])\d\d?\1\d{{4}}"
    r"|\d{4}-\d\d-\d\d(?: 00:00:00)?|#[A-Z/0]+[?!]|#N/A|#{3,}",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Row:
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def is_table(text: str) -> bool:
    """Say whether a text file is a table, as Excel's "Unicode text" is."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return 2 * sum("\t" in line for line in lines) > len(lines) or any(
        len(_columns(row)) > 1 for each in _SEPARATORS for row in _rows("\n".join(lines[:9]), each)
    )


def read_table(text: str) -> list[Written]:
    """List a table's questions, or raise BadInput."""
    if stated := re.match(r'"?sep=(.)"?[;,]*$', text, re.IGNORECASE | re.MULTILINE):
        separator, text = stated[1], text[stated.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _fit(_rows(text, each)))
    rows = _rows(text, separator, strict=True)
    heading = _heading(rows)
    if heading:
        columns = _columns(heading)
        body = [row for row in rows if row.line > heading.line and _columns(row) != columns]
        width = heading.filled[-1] + 1
    else:
        if any({"answer", "label"} <= _columns(row).keys() and len(row.filled) < 3 for row in rows):
            raise BadInput("That table has an Answer column, but no Question column.")
        body = _below_the_title(rows)
        columns = _guessed_columns(body)
        width = max(columns.values()) + 1
    if not body:
        raise BadInput("That table has no questions in it.")
    cells = [row.at(columns.get(name)) for row in body for name in ("question", "answer")]
    commas = decimals.uses_commas(cells, separator)
    found = [_written(row, columns, width, commas, separator) for row in body]
    return [each for each in found if each]


def _rows(text: str, separator: str, strict: bool = False) -> list[_Row]:
    """Split the rows that are not blank. An unclosed quote would swallow all that follow it."""
    cell = rf'("(?:[^"]|"")*")(?: +(?={re.escape(separator)}|$))?'
    spaced = re.sub(cell, r"\1", text, flags=re.MULTILINE)  # no space after a closing quote
    reader = csv.reader(
        io.StringIO(spaced), delimiter=separator, skipinitialspace=True, strict=strict
    )
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append(_Row(line, [_cell(cell) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        if strict:
            raise BadInput(f"Line {line} has a stray quote, or a cell that is too long.") from None
    return [
        row for row in rows if row.filled and not _FURNITURE.fullmatch(row.cells[row.filled[0]])
    ]


def _cell(text: str) -> str:
    text = " ".join(text.replace("\u200b", "").split())
    kept = _AS_TEXT.fullmatch(text)
    return kept[1] or kept[2] if kept else text


def _fit(rows: list[_Row]) -> tuple[int, ...]:
    """Score a separator: by the headings that it finds, and then by the rows that it splits."""
    heading = _heading(rows)
    split = sum(len(row.filled) > 1 for row in rows), sum(len(row.cells) > 1 for row in rows)
    return len(_columns(heading)) if heading else 0, *split


def _heading(rows: list[_Row]) -> _Row | None:
    named = [row for row in rows if "question" in _columns(row)]
    heading = max(named, key=lambda row: len(_columns(row)), default=None)
    is_title = heading and len(heading.filled) == 1 and len(rows[-1].filled) > 1
    return None if is_title else heading


def _columns(row: _Row) -> dict[str, int]:
    found: dict[str, int] = {}
    for column, cell in enumerate(row.cells):
        name = " ".join(_DRESSING.sub("", cell.lower().replace("_", " ")).split())
        for role, pattern in _HEADINGS.items():
            if re.fullmatch(pattern, name):
                if name != "q" and role == "question" and row.at(found.get(role)).lower() == "q":
                    found["label"] = found.pop(role)
                found.setdefault(role, column)
    return found


def _below_the_title(rows: list[_Row]) -> list[_Row]:
    """Leave out a title, and headings in words that we do not know."""
    several = 2 * sum(len(row.filled) > 1 for row in rows) >= len(rows)
    for start, row in enumerate(rows):
        is_title = several and len(row.filled) == 1 and not _asks("".join(row.cells))
        is_heading = not any(_MATHS.search(cell) or len(cell.split()) > 2 for cell in row.cells)
        if not (is_title or is_heading):
            return rows[start:]
    return []


def _asks(text: str) -> bool:
    return bool(re.search(r"[=+^?×÷*]|^[\d(-]", text)) or wording.commands(text)


def _guessed_columns(body: list[_Row]) -> dict[str, int]:
    used = sorted({column for row in body for column in row.filled}) or [0]
    numbered = len(used) > 1 and all(_LABEL.fullmatch(row.at(used[0])) for row in body)
    return dict(zip(("label", "question", "answer")[not numbered :], used, strict=False))


def _written(
    row: _Row, columns: dict[str, int], width: int, commas: bool, separator: str
) -> Written | None:
    label, text, key = (row.at(columns.get(name)) for name in ("label", "question", "answer"))
    if row.filled[-1] >= width:
        raise BadInput(
            f"Line {row.line} has more cells than I expected: “{row.cells[row.filled[-1]][:40]}”."
            f" Head the columns Question and Answer, and put quotes round a cell that holds"
            f" {'a tab' if separator.isspace() else f'“{separator}”'}."
        )
    if key and not text:
        raise BadInput(f"Line {row.line} has the answer “{key[:40]}”, but no question.")
    for cell in (text, key):
        if _SPOILT.fullmatch(cell):
            raise BadInput(
                f"Line {row.line} holds “{cell}”: the spreadsheet seems to have turned some maths"
                " into a date or an error. Format the column as Text, retype it and save again."
            )
    if not text:
        return None
    named = _LABEL.fullmatch(label)
    text = decimals.with_points(text) if commas else text
    return Written(named[1] if named else "", text, decimals.readings(key, commas))
