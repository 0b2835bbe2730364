"""Read questions, options and answers from a table's rows."""

import re
from dataclasses import dataclass, replace

from core.media.banks import bank
from core.media.banks.rows import Row, columns_of, heading_of
from core.media.transcript import MediaError
from core.media.worksheets import Item, decimals, wording
from core.media.worksheets.keys import keyed
from core.media.worksheets.pictures import SHOWN
from core.media.worksheets.splitting import labelled_items

_MATHS = re.compile(r"[\d=+^√π]")
_LABEL = re.compile(r"(?i:q ?)?(\d{1,3}[a-z]?|[a-z])(?:[.)]|[.,]0)?")
_OPENING_LABEL = re.compile(r"(?i:q ?)?(\d{1,3}[a-z]?)[.)] +(?![+*/=^×÷])")
_MONTH = "(?:jan|feb|mar|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|mrz)"
_SPOILT = re.compile(
    rf"\d\d?[-. ]+{_MONTH}(?:[-. ]\d+)?|{_MONTH}[-. ]\d\d|\d\d?([/.])\d\d?\1\d{{4}}"
    r"|\d{4}-\d\d-\d\d(?: 00:00:00)?|#[A-Z/0]+[?!]|#N/A|#{3,}",
    re.IGNORECASE,
)
_OPEN_TYPES = re.compile(r"open|essay|draw|poll|paragraph", re.IGNORECASE)
_TYPED_TYPES = re.compile(r"fill|short", re.IGNORECASE)


@dataclass(frozen=True)
class _Layout:
    columns: dict[str, int]
    width: int
    separator: str
    commas: bool = False  # decimals are written with them
    by_place: bool = False  # an answer of 3 is the third option

    def cell(self, row: Row, role: str) -> str:
        return row.at(self.columns.get(role))

    def cells(self, row: Row, kind: str) -> list[str]:
        return [row.at(at) for role, at in sorted(self.columns.items()) if role.startswith(kind)]

    def pointed(self, text: str) -> str:
        return decimals.with_points(text) if self.commas else text


def read_table(rows: list[Row], separator: str = "") -> list[Item]:
    """List a table's questions, or raise MediaError. A workbook's has no separator."""
    if heading := heading_of(rows):
        columns = columns_of(heading)
        body = [row for row in rows if row.line > heading.line and columns_of(row) != columns]
        layout = _Layout(columns, heading.filled[-1] + 1, separator)
    else:
        top = [(columns_of(row), len(row.filled)) for row in rows[:3]]
        if any("answer" in roles and len(roles) == count for roles, count in top):
            raise MediaError("That table has an Answer column, but no Question column.")
        body = _below_the_title(rows)
        columns = _guessed_columns(body)
        layout = _Layout(columns, max(columns.values()) + 1, separator)
    if not body:
        raise MediaError("That table has no questions in it.")
    cells = [row.at(column) for row in body for column in columns.values()]
    layout = replace(layout, commas=decimals.uses_commas(cells, separator))
    layout = replace(layout, by_place=_counts_options(body, layout))
    for row in body:
        _check(row, layout)
    return [_item(row, layout) for row in body if layout.cell(row, "question")]


def with_answers_from(rows: list[Row], items: list[Item]) -> list[Item]:
    """Take the keys from a sheet of answers, whose rows give a question's label or its words."""
    heading = next((row for row in rows if "answer" in columns_of(row)), None)
    column = columns_of(heading)["answer"] if heading else None
    keys = {}
    for row in rows:
        key = row.at(row.filled[-1] if column is None else column)
        _refuse_if_spoilt(key, row)
        for cell in row.cells[: row.filled[-1] if column is None else column]:
            named = _LABEL.fullmatch(cell)
            keys[named[1] if named else cell] = key
    found = [
        keyed(item, keys.get(item.question) or keys.get(item.label or str(place), ""))
        for place, item in enumerate(items, 1)
    ]
    if not any(item.keys for item in found):
        raise MediaError("I can't match the sheet of answers. Put each question's number first.")
    return found


def _below_the_title(rows: list[Row]) -> list[Row]:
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


def _guessed_columns(body: list[Row]) -> dict[str, int]:
    used = sorted({column for row in body for column in row.filled}) or [0]
    numbered = len(used) > 1 and all(_LABEL.fullmatch(row.at(used[0])) for row in body)
    return dict(zip(("label", "question", "answer")[not numbered :], used, strict=False))


def _places(key: str, options: list[str]) -> list[int]:
    """Read "3", "3.0" or "1,3" as places among the options, from 0. Give none if it is not."""
    named = re.split(r"\s*[,;]\s*", re.sub(r"(?i)^option ?|[.,]0+$", "", key))
    places = [int(each) - 1 for each in named if re.fullmatch("[1-8]", each)]
    are_there = all(place < len(options) and options[place] for place in places)
    return places if len(places) == len(named) and are_there else []


def _counts_options(body: list[Row], layout: _Layout) -> bool:
    """Say whether the answers are the options' numbers, as in Quizizz, or their values."""
    answered = [(row, layout.cell(row, "answer"), layout.cells(row, "option")) for row in body]
    answered = [each for each in answered if each[1] and any(each[2])]
    if not answered or not all(_places(key, options) for _, key, options in answered):
        return False
    if all(key in options for _, key, options in answered) and "type" not in layout.columns:
        for row, key, options in answered:
            if options.index(key) not in _places(key, options):
                raise MediaError(
                    f"On line {row.line}, the answer “{key}” could be option {key} or the value"
                    f" {key}. Please give the answers as letters: A for the first option."
                )
    return True


def _check(row: Row, layout: _Layout) -> None:
    text, key, gap = layout.cell(row, "question"), layout.cell(row, "answer"), layout.separator
    if row.filled[-1] >= layout.width:
        quotes = (
            f", and put quotes round a cell that holds {'a tab' if gap.isspace() else f'“{gap}”'}"
        )
        raise MediaError(
            f"Line {row.line} has more cells than I expected: “{row.cells[row.filled[-1]][:40]}”."
            f" Head every column, such as Question, A, B, C and Answer{quotes if gap else ''}."
        )
    if key and not text:
        raise MediaError(f"Line {row.line} has the answer “{key[:40]}”, but no question.")
    for cell in (text, key, *layout.cells(row, "option"), *layout.cells(row, "wrong")):
        _refuse_if_spoilt(cell, row)


def _refuse_if_spoilt(cell: str, row: Row) -> None:
    if _SPOILT.fullmatch(cell):
        raise MediaError(
            f"Line {row.line} holds “{cell}”: the spreadsheet seems to have turned some maths"
            " into a date or an error. Format the column as Text, retype it and save again."
        )


def _item(row: Row, layout: _Layout) -> Item:
    text, named = layout.cell(row, "question"), _LABEL.fullmatch(layout.cell(row, "label"))
    if opening := _OPENING_LABEL.match(text):
        text, named = text[opening.end() :], named or opening
    text = layout.pointed(text) + (f" {SHOWN}" if layout.cell(row, "picture") else "")
    item = _answered(text, row, layout)
    label = named[1] if named else ""
    return replace(
        item,
        label=label,
        part_of=label[:-1] if re.fullmatch(r"\d+[a-z]", label) else "",
        marks=_amount(row, layout, "marks", item),
        tolerance=_amount(row, layout, "tolerance", item),
    )


def _answered(text: str, row: Row, layout: _Layout) -> Item:
    key, kind = layout.cell(row, "answer"), layout.cell(row, "type")
    options = [layout.pointed(each) for each in layout.cells(row, "option")]
    if _OPEN_TYPES.match(kind):
        return Item("", text, is_open=True)
    if _TYPED_TYPES.match(kind) and any(options):
        return bank.with_answers(text, list(filter(None, options)))
    if key and (wrong := list(filter(None, layout.cells(row, "wrong")))):
        marked = [(layout.pointed(each), each == key) for each in dict.fromkeys([key, *wrong])]
        return bank.choice(text, marked, shuffled=True)
    if any(options):
        return _choice(text, options, key, row, layout)
    inline = labelled_items(text, keys_beside=False)
    if len(inline) == 1 and inline[0].options:
        return keyed(inline[0], key)
    return Item("", text, keys=decimals.readings(key, layout.commas))


def _choice(text: str, options: list[str], key: str, row: Row, layout: _Layout) -> Item:
    if layout.by_place:
        right = _places(key, options)
    else:
        named = re.sub(r"(?i)^(?:option|choice) ", "", layout.pointed(key))
        lettered = keyed(bank.choice(text, [(each, False) for each in options]), named)
        right = [at for at, each in enumerate(lettered.options) if each.is_right and each.text]
    if key and not right:
        raise MediaError(
            f"Line {row.line} has the answer “{key[:40]}”, which is none of its options."
        )
    return bank.choice(text, [(each, at in right) for at, each in enumerate(options) if each])


def _amount(row: Row, layout: _Layout, role: str, item: Item) -> float | None:
    cell = re.sub(r"(?i)^\+/-|\s*(?:marks?|points?|pts?)$", "", layout.cell(row, role))
    amount = bank.number(cell.removesuffix("%"))
    whole = bank.number(item.keys[0]) if item.keys and role == "tolerance" else None
    if cell and (amount is None or amount < 0 or (cell.endswith("%") and whole is None)):
        raise MediaError(f"Line {row.line} has “{cell[:40]}” as its {role}. Please give a number.")
    return abs(amount * whole) / 100 if amount and whole and cell.endswith("%") else amount or None
