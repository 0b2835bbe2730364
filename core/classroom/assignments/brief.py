"""What a teacher typed after /assign: questions or topics, and the instructions among them."""

import re
from dataclasses import dataclass, field
from typing import Literal, get_args

from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.times import read_time

Setting = Literal[
    "change", "key", "marks", "tries", "tolerance", "working", "manual", "picture", "drop"
]

_LABEL = r"q?(?:\d{1,3}[\w()]{0,8}|[a-z]\d{0,3})"
_ONE, _SOME = rf"(?P<labels>{_LABEL})", rf"(?P<labels>{_LABEL}(?:(?:, ?| and | ){_LABEL})*)"
_SWITCH = r"(?::? (?P<value>on|off|required|not required))?"
_EDITS: dict[Setting, str] = {
    "change": rf"change {_ONE}:\s*(?P<value>.+)",
    "key": rf"key {_ONE}(?::\s*|\s+)(?P<value>.+)",
    "marks": rf"marks?(?: {_SOME}:|:)? ?(?P<value>\d+(?:[.,]\d+)?)(?: each)?",
    "tries": rf"(?:tries|attempts)(?: {_SOME}:|:)? ?(?P<value>\d+|unlimited|off)",
    "tolerance": rf"tolerance(?: {_SOME}:|:)? ?±? ?(?P<value>\d*[.,]?\d+ ?%?|off)",
    "working": rf"(?:show )?working(?: {_SOME}| all)?{_SWITCH}",
    "manual": rf"manual(?: {_SOME}| all){_SWITCH}",
    "picture": rf"picture(?: {_SOME})?{_SWITCH}",
    "drop": rf"drop {_SOME}(?P<value>)",
}
_DUE = re.compile(r"(?:^|[\s,;]+)(?:due|deadline)\b(?! to\b)(?: date)?:?\s*(.*)", re.IGNORECASE)
_TITLE = re.compile(r"title\b:?\s*(.+)", re.IGNORECASE)
_STUDENTS = re.compile(r"(?:students?|only|for): *(.+)", re.IGNORECASE)
_FOR_NAMES = re.compile(r"(\d+ [^\n=?|]*?) for (?!each\b|[a-z]\b)([^\n=?|]+)")
_EXTEND = re.compile(
    r"extend (?!the |this |each |an? )(.+?)(?: to | until |: ?)(.+)", re.IGNORECASE
)
_PRINT = re.compile(r"(?:(\d+ [a-z ,]+?),? (?:to |as a )?)?(?:print|printable|pdf)", re.IGNORECASE)
_COPY = re.compile(r"(?:copy|reuse)\b:? +(?!and |the |this )([^=?|]+)", re.IGNORECASE)


@dataclass(frozen=True)
class Edit:
    setting: Setting
    labels: tuple[str, ...]  # none means every question
    value: str


@dataclass
class Brief:
    body: str = ""  # the questions, some topics, or the title of an assignment
    due: float | None = None
    bad_due: str = ""  # why the due time could not be read
    title: str = ""
    edits: list[Edit] = field(default_factory=list)
    students: list[str] = field(default_factory=list)
    extensions: dict[str, float] = field(default_factory=dict)  # by name
    copy: str = ""  # the title of an assignment to set again
    printed: bool = False


def read_brief(text: str, now: float, zone: str) -> Brief:
    """Take the instructions out from among the questions."""
    brief, body = Brief(), list[str]()
    for line in map(str.strip, text.splitlines()):
        if due := _DUE.search(line):
            try:
                brief.due, line = read_time(due[1], now, zone), line[: due.start()]
            except BadInput as error:
                is_a_story = due.start() and (len(line.split()) > 8 or "?" in line)  # of a loan
                if not is_a_story:
                    brief.bad_due, line = str(error), line[: due.start()]
        if title := _TITLE.fullmatch(line):
            brief.title = title[1]
        elif edit := _edit(line):
            brief.edits.append(edit)
        elif students := _STUDENTS.fullmatch(line):
            brief.students += names_in(students[1])
        elif extend := _EXTEND.fullmatch(line):
            brief.extensions |= dict.fromkeys(names_in(extend[1]), read_time(extend[2], now, zone))
        elif not body and (copy := _COPY.fullmatch(line)):
            brief.copy = copy[1].strip('“”" ')
        elif printed := _PRINT.fullmatch(line):
            brief.printed = True
            body += filter(None, [printed[1]])
        elif line:
            body.append(line)
    brief.body = "\n".join(body)
    brief.edits.sort(key=lambda edit: get_args(Setting).index(edit.setting))
    return brief


def split_names(text: str) -> tuple[str, list[str]]:
    """Split "5 fractions for Ann and Ben" into the topics and the names."""
    found = _FOR_NAMES.fullmatch(text)
    return (found[1], names_in(found[2])) if found else (text, [])


def names_in(text: str) -> list[str]:
    return [name.strip() for name in re.split(r",|;|\s+(?:and|&)\s+", text) if name.strip()]


def _edit(line: str) -> Edit | None:
    for setting, pattern in _EDITS.items():
        if found := re.fullmatch(pattern, line, re.IGNORECASE):
            labels = re.split(r",? and |[, ]+", found["labels"]) if found["labels"] else []
            return Edit(setting, tuple(labels), found["value"] or "")
    return None
