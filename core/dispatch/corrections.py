"""Corrections to single lines of a reading: "line 2: 3x = 12", or "remove line 4"."""

import re

from core.media.transcript import rows_of

_REPLACE = re.compile(
    r"(?:(?:no|change|fix|make)\W+)?(?:line ?(?P<named>\d{1,2})\b|(?P<bare>\d{1,2})(?=: ))"
    r"\s*(?:should (?:be|say|read)|is|was|says|to)?\s*[:.)]?\s*(?P<text>\S.*)",
    re.IGNORECASE,
)
_REMOVE = re.compile(r"(?:remove|delete|drop|ignore|skip) line ?(\d{1,2})\W*", re.IGNORECASE)
_WRITING = re.compile(r"[\d=<>+^]|\S+ \S+ \S+ \S")  # "line 2 is wrong" gives no new line

Changes = dict[int, str | None]  # by number, from 1: the new line, "" for none, None if not given


def changes_in(message: str) -> Changes:
    """Read a message as corrections, one to a line. Any other message has none."""
    changes: Changes = {}
    for row in rows_of(message):
        if removed := _REMOVE.fullmatch(row):
            changes[int(removed[1])] = ""
        elif replaced := _REPLACE.fullmatch(row):
            text = replaced["text"] if _WRITING.search(replaced["text"]) else None
            changes[int(replaced["named"] or replaced["bare"])] = text
        else:
            return {}
    return changes


def changed(rows: list[str], changes: Changes) -> list[str]:
    """Apply corrections. The number after the last adds a line that was missed."""
    new = (changes.get(number, row) for number, row in enumerate([*rows, ""], 1))
    return [row for row in new if row]
