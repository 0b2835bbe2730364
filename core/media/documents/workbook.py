"""Read an Excel workbook's cells as they are shown."""

import datetime
import io
import re
import warnings
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any

from core.media.documents.archive import damaged, unpack
from core.media.documents.formulas import script
from core.media.transcript import MediaError
from core.media.worksheets.pictures import SHOWN, Pictures

MOST_CELLS = 100_000
MOST_SHEET_BYTES = 5_000_000

_WHAT = "workbook"
_TOO_MUCH = f"That {_WHAT} has too much in it for me to read."
_SCRIPT_SIGNS = {"superscript": "^", "subscript": "_"}


@dataclass(frozen=True)
class Grid:
    name: str
    rows: list[list[str]]


def read_workbook(data: bytes, pictures: Pictures | None) -> list[Grid]:
    """Give the sheets that are neither hidden nor empty, or raise MediaError."""
    from openpyxl import load_workbook

    files = unpack(data, _WHAT)
    if sum(len(each) for name, each in files.items() if name.endswith(".xml")) > MOST_SHEET_BYTES:
        raise MediaError(_TOO_MUCH)
    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it skips
            book = load_workbook(io.BytesIO(data), data_only=True, rich_text=True)
            formulas = load_workbook(io.BytesIO(data))
    except Exception:  # its parsers raise whatever they meet
        raise damaged(_WHAT) from None
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    grids = [Grid(sheet.title, _rows(sheet, formulas[sheet.title], pictures)) for sheet in shown]
    return [grid for grid in grids if any(map(any, grid.rows))]


def _rows(sheet: Any, formulas: Any, pictures: Pictures | None) -> list[list[str]]:
    filled = [cell for cell in formulas._cells.values() if cell.value is not None]
    height = max((cell.row for cell in filled), default=0)
    width = max((cell.column for cell in filled), default=0)
    if height * width > MOST_CELLS:
        raise MediaError(_TOO_MUCH)
    rows = [[""] * width for _ in range(height)]
    for cell in filled:
        stored = sheet[cell.coordinate]
        if stored.value is None and cell.data_type == "f" and stored.data_type == "n":
            raise MediaError(
                f"Cell {cell.coordinate} of that workbook holds a formula with no value."
                " Please open it in a spreadsheet program, and save it again."
            )
        rows[cell.row - 1][cell.column - 1] = _shown(stored.value, stored.number_format)
    for image in sheet._images:
        line = getattr(getattr(image.anchor, "_from", None), "row", height)
        if line < height and any(row := rows[line]):
            longest = row.index(max(row, key=len))
            row[longest] += " " + (SHOWN if pictures is None else pictures.mark_file(image._data()))
    return rows


def _shown(value: object, form: str) -> str:
    if isinstance(value, list):  # rich text
        return "".join(map(_run, value))
    if isinstance(value, bool):
        return str(value)
    if isinstance(value, int | float):
        return _number(value, form)
    if isinstance(value, datetime.datetime | datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M}" + (f":{value:%S}" if value.second else "")
    if isinstance(value, datetime.timedelta):
        hours, minutes = divmod(round(value.total_seconds() / 60), 60)
        return f"{hours}:{minutes:02}"
    return "" if value is None else str(value)


def _run(run: Any) -> str:
    sign = _SCRIPT_SIGNS.get(getattr(getattr(run, "font", None), "vertAlign", ""))
    return script(sign, run.text.strip()) + " " if sign else str(run)


def _number(value: float, form: str) -> str:
    if parts := re.search(r"\?/(\?+|\d+)", form):
        most = int(parts[1]) if parts[1].isdigit() else 10 ** len(parts[1])
        fraction = Fraction(value).limit_denominator(most)
        if abs(fraction - Fraction(value)) < 1e-9:
            return str(fraction)
    exact = Decimal(f"{value:.15g}")
    if "%" in form:
        return f"{(exact * 100).normalize():f}%"
    if money := re.search(r"[£€₹]|(?<!\[)\$", form):
        places = 2 if "0.00" in form and exact == round(exact, 2) else None
        size = f"{abs(exact):.2f}" if places else f"{abs(exact):f}"
        return f"{'-' * (exact < 0)}{money[0]}{size}"
    return f"{exact:f}"
