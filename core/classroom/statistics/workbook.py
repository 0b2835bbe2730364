"""A class's markbook as an Excel workbook. Every word in it is stored as text, and never run."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from textwrap import wrap
from typing import Any
from zoneinfo import ZoneInfo

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from core.classroom.assignments.records import Assignment
from core.classroom.assignments.times import show_day
from core.classroom.statistics.pupils import Pupil, fit_to_show
from core.classroom.statistics.results import Results
from core.classroom.statistics.summary import topic_of
from core.classroom.statistics.work import Work
from core.memory.misconceptions import advice_on, name_of

SHEET_NAME_CHARACTERS = 31  # Excel's limit
LINE_POINTS, MOST_LINES = 15, 6
HEADING, LATE, WAITS, RIGHT, WRONG = "DDE6F3", "FCE4B6", "CFE5FB", "D8F0DC", "F8D7D7"
NOT_STARTED = "not started"
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


@dataclass(frozen=True)
class Cell:
    value: str | float | None
    colour: str = ""
    percent: bool = False


Row = Sequence[Cell | str | float | None]


def workbook(
    pupils: Sequence[Pupil], assignments: Sequence[Assignment], zone: str, now: float
) -> bytes:
    book = Workbook()
    book.remove(book.active)
    results = [Results.of(each, pupils) for each in assignments]
    _markbook(book.create_sheet("Markbook"), pupils, results, ZoneInfo(zone), now)
    _wrong_answers(book.create_sheet("Wrong answers"), results)
    for each in results:
        _by_question(book.create_sheet(_sheet_name(each.assignment.title, book.sheetnames)), each)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _markbook(
    sheet: Any, pupils: Sequence[Pupil], results: Sequence[Results], zone: ZoneInfo, now: float
) -> None:
    assignments = [each.assignment for each in results]
    dues = [show_day(datetime.fromtimestamp(each.due, zone)) for each in assignments]
    head: list[Row] = [
        ["Student", *(each.title for each in assignments), "Total", "Out of", "%"],
        ["Due", *dues, None, None, None],
        ["Out of", *(each.marks for each in assignments), None, None, None],
    ]
    rows = [_totals(pupil, assignments, now) for pupil in pupils if not pupil.seat.left]
    means = ["Mean of those who started", *(each.mean for each in results)]
    _fill(sheet, head, rows, [means], [27, *[14] * len(assignments), 9, 9, 9])
    _legend(sheet, Cell("Late", LATE), Cell("An answer waits in /review", WAITS))
    _append(sheet, ["A blank was not set for that student. Totals count work once due or started."])


def _totals(pupil: Pupil, assignments: Sequence[Assignment], now: float) -> Row:
    cells: list[Cell] = []
    total = out_of = 0.0
    for assignment in map(pupil.as_set, assignments):
        if assignment is None:
            cells.append(Cell(None))
            continue
        works = [work for work in pupil.on(assignment) if work]
        begun, marks = pupil.has_begun(assignment), pupil.marks(assignment)
        colour = next(filter(None, (_flag(work, assignment) for work in works)), "")
        cells.append(Cell(marks if begun else NOT_STARTED, colour))
        if begun or assignment.due <= now:
            total, out_of = total + marks, out_of + assignment.marks
    return [pupil.name, *cells, total, out_of, _percent(total / out_of if out_of else None)]


def _by_question(sheet: Any, results: Results) -> None:
    assignment, tasks = results.assignment, results.assignment.tasks
    head: list[Row] = [
        [assignment.title, *(f"Q{task.label}" for task in tasks), "Total", "%"],
        ["Question", *(task.shown or topic_of(task) for task in tasks), None, None],
        ["Key", *(task.with_value(task.expected) for task in tasks), None, None],
        ["Marks", *(task.marks for task in tasks), assignment.marks, None],
    ]
    rows: list[Row] = []
    for pupil in results.pupils:
        own, total = pupil.as_set(assignment) or assignment, pupil.marks(assignment)
        cells = (
            Cell(work.share * task.marks, _flag(work, own) or (RIGHT if work.share else WRONG))
            if work and (work.tries or work.given is not None)
            else None
            for task, work in zip(tasks, pupil.on(assignment), strict=True)
        )
        share = _percent(total / assignment.marks if assignment.marks else None)
        ending = (total, share) if pupil.has_begun(assignment) else (NOT_STARTED, None)
        rows.append([pupil.name, *cells, *ending])
    shares: Row = ["Of those who started", *(_percent(results.share(n)) for n in range(len(tasks)))]
    _fill(sheet, head, rows, [[*shares, results.mean]], [27, *[18] * len(tasks), 11, 9])
    _legend(sheet, Cell("Late", LATE), Cell("Waits in /review", WAITS), Cell("Blank: not tried"))


def _wrong_answers(sheet: Any, results: Sequence[Results]) -> None:
    head = ["Assignment", "No.", "Question", "Key", "Answer", "Students", "Misconception"]
    rows: list[Row] = []
    for each in results:
        for shared in each.shared_answers():
            task, slip = each.assignment.tasks[shared.index], shared.misconception
            if not (task.by_hand or shared.is_unmarked):
                asked = [each.assignment.title, task.label, shared.question]
                answers = [task.with_value(task.expected), task.with_value(shared.answer)]
                meaning = [name_of(slip), advice_on(slip)] if slip else []
                rows.append([*asked, *answers, len(shared.givers), *meaning])
    _fill(sheet, [[*head, "What to say"]], rows, [], [18, 6, 36, 14, 16, 10, 26, 56], words=True)


def _flag(work: Work, assignment: Assignment) -> str:
    return WAITS if work.waits else LATE if work.is_late(assignment.due) else ""


def _percent(share: float | None) -> Cell:
    return Cell(share, percent=True)


def _fill(
    sheet: Any,
    head: Sequence[Row],
    rows: Sequence[Row],
    foot: Sequence[Row],
    widths: Sequence[int],
    words: bool = False,
) -> None:
    """Lay a table out, with its headings and its first column kept in view."""
    for number, row in enumerate((*head, *rows, *foot)):
        is_head, is_bold = number < len(head), number == 0 or number >= len(head) + len(rows)
        cells = _append(sheet, row, HEADING if is_head else "")
        if is_head or words:  # not every program makes a row tall enough for its words
            lines = (
                len(wrap(str(c.value), width - 2)) for c, width in zip(cells, widths, strict=False)
            )
            sheet.row_dimensions[number + 1].height = LINE_POINTS * min(max(lines), MOST_LINES)
        for column, cell in enumerate(cells):
            cell.font = Font(name="Calibri", size=11, bold=is_bold)
            side = "left" if words or not column else "center"
            cell.alignment = Alignment(side, "top", wrap_text=is_head or words)
    for column, width in enumerate(widths, 1):
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = sheet.cell(len(head) + 1, 2).coordinate if rows else None
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True


def _legend(sheet: Any, *keys: Cell) -> None:
    for key in (Cell(None), *keys):
        _append(sheet, [key])


def _append(sheet: Any, row: Row, colour: str = "") -> list[Any]:
    number = sheet.max_row + 1 if sheet["A1"].value else 1
    written = []
    for column, item in enumerate(row, 1):
        item = item if isinstance(item, Cell) else Cell(item)
        cell = sheet.cell(number, column)
        if isinstance(item.value, str):
            cell.value = _NOT_IN_XML.sub("", fit_to_show(item.value))
            cell.data_type, cell.number_format = "s", "@"  # or "=1+1" would be a formula
        elif item.value is not None:
            cell.value = round(item.value, 4 if item.percent else 2)
            cell.number_format = "0%" if item.percent else "General"
        if item.colour or colour:
            cell.fill = PatternFill("solid", fgColor=item.colour or colour)
        written.append(cell)
    return written


def _sheet_name(title: str, taken: Sequence[str]) -> str:
    """Excel refuses some signs in a sheet's name, the name History, and two names alike."""
    own = " ".join(re.sub(r"[\\/?*:\[\]'\ufffe\uffff]", " ", fit_to_show(title)).split()) or "Work"
    used = {"history", *(name.casefold() for name in taken)}
    stem = own.encode("utf-16-le")[: 2 * (SHEET_NAME_CHARACTERS - 5)].decode("utf-16-le", "ignore")
    names = (stem, *(f"{stem} ({n})" for n in range(2, len(used) + 2)))
    return next(name for name in names if name.casefold() not in used)
