"""A class's results as a CSV file that Excel opens as it was written."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from core.classroom.assignments.records import Assignment
from core.classroom.statistics.pupils import Pupil, fit_to_show
from core.classroom.statistics.summary import skill_name
from core.classroom.statistics.work import Work
from core.memory.misconceptions import name_of

COLUMNS = (
    *("Student", "Assignment", "Number", "Question", "Result", "Mark", "Late", "Last answer"),
    *("Key", "Tries", "Hints", "Skill", "Slips", "Last worked on", "Tokens"),
)
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
# What a spreadsheet would take for a formula, a date, a time, a truth value or another number.
_CONVERTED = re.compile(
    rf"[=+\-@'#].*|[\d\s.,:/%()$€£-]+(?:[ap]m?|e[-+]?\d+)?|true|false"
    rf"|\d+[-/. ]*{_MONTH}[-/. \d]*|{_MONTH}[-/., ]*\d[-/., \d]*",
    re.IGNORECASE,
)
_OURS = ("Mark", "Last worked on")  # which are meant to be read as a number and a time
_WHOLE = re.compile(r"0|[1-9]\d{0,10}")
# Where Excel splits at the other separator, what follows one would start a cell.
_AFTER_A_SEPARATOR = re.compile(r'([,;])(?="*[=+\-@])')

Row = dict[str, str | float]


def spreadsheet(
    pupils: Sequence[Pupil],
    assignments: Sequence[Assignment],
    keys: Mapping[str, str],
    zone: str,
    separator: str,
) -> bytes:
    """Write one row for each student and question. The BOM tells Excel that it is UTF-8."""
    file = io.StringIO()
    writer = csv.DictWriter(file, COLUMNS, delimiter=separator)
    writer.writeheader()
    for pupil in pupils:
        for row in _rows(pupil, assignments, ZoneInfo(zone)):
            cells = {"Student": pupil.name} | row
            if row.get("Key") == "":  # a variant
                cells["Key"] = keys.get(str(row["Question"]), "")
            if separator == ";" and isinstance(mark := row.get("Mark"), float):
                cells["Mark"] = str(mark).replace(".", ",")
            writer.writerow(
                {
                    name: as_text(cell) if isinstance(cell, str) and name not in _OURS else cell
                    for name, cell in cells.items()
                }
            )
    return file.getvalue().encode("utf-8-sig", errors="replace")


def as_text(cell: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would otherwise run or rewrite."""
    cell = _AFTER_A_SEPARATOR.sub(r"\1 ", fit_to_show(cell))
    folded = unicodedata.normalize("NFKC", cell).lstrip('\u200c\u200d" ')
    return f"'{cell}" if _CONVERTED.fullmatch(folded) and not _WHOLE.fullmatch(cell) else cell


def _rows(pupil: Pupil, assignments: Sequence[Assignment], zone: ZoneInfo) -> list[Row]:
    if pupil.seat.left:
        return [{"Result": "left the class"}]
    places = {each.place(n) for each in assignments for n in range(len(each.tasks))}
    own = [work for work in pupil.work if work.assignment not in places]
    rows = [
        row
        for each in map(pupil.as_set, assignments)
        if each
        for row in _set_rows(pupil, each, zone)
    ]
    rows += [_row(work, zone) for work in own if work.question or work.tries]
    if tokens := sum(work.tokens for work in own if not (work.question or work.tries)):
        rows.append({"Result": "other messages", "Tokens": tokens})
    return rows or [{"Result": "not started"}]


def _set_rows(pupil: Pupil, assignment: Assignment, zone: ZoneInfo) -> Iterator[Row]:
    for task, work in zip(assignment.tasks, pupil.on(assignment), strict=True):
        row: Row = {"Question": task.shown, "Key": task.expected, "Result": "not tried"}
        row |= _row(work, zone) if work else {}
        mark = round(task.marks * work.share, 2) if work else 0
        row |= {"Assignment": assignment.title, "Number": task.label}
        row["Mark"] = int(mark) if mark == int(mark) else mark
        row["Late"] = "late" if work and work.is_late(assignment.due) else ""
        yield row


def _row(work: Work, zone: ZoneInfo) -> Row:
    slips = dict.fromkeys(name_of(each.misconception) for each in work.tries if each.misconception)
    return {
        "Question": work.question,
        "Result": work.result,
        "Last answer": work.tries[-1].answer if work.tries else "",
        "Tries": len(work.tries),
        "Hints": work.hints,
        "Skill": skill_name(work.skill) if work.skill else "",
        "Slips": ", ".join(slips),
        "Last worked on": f"{datetime.fromtimestamp(work.updated, zone):%Y-%m-%d %H:%M}",
        "Tokens": work.tokens,
    }
