"""What a note is called, and how a passage of it is cited."""

import re
from collections.abc import Collection
from itertools import count
from pathlib import PurePosixPath

from core.knowledge.notes.records import Chunk, Note
from core.safety.policy import Policy

MOST_NAME = 100  # characters


def tidy(name: str) -> str:
    """Make one short line of a name."""
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    line = " ".join(printable.split()) or "notes"
    return line if len(line) <= MOST_NAME else f"{line[: MOST_NAME - 11]}…{line[-10:]}"


def fit_to_show(name: str, policy: Policy) -> str:
    """Drop a name that the gate would block, and with it every list and citation."""
    name = tidy(name)
    return "notes" if policy.blocks(name) else name


def unused(name: str, taken: Collection[str]) -> str:
    """Number a name that is taken, as a file manager does: notes (2).pdf."""
    if name.casefold() not in taken:
        return name
    suffix = PurePosixPath(name).suffix
    suffix = suffix if re.fullmatch(r"\.[A-Za-z]{1,8}", suffix) else ""
    numbered = (f"{name.removesuffix(suffix)} ({number}){suffix}" for number in count(2))
    return next(each for each in numbered if each.casefold() not in taken)


def citation(note: Note, chunk: Chunk) -> str:
    if note.origin == "approved":
        return "an answer that your teacher approved"
    parts = [note.name]
    if chunk.page:
        parts.append(f"page {chunk.page}")
    elif chunk.heading and not note.link:
        parts.append(f"under “{chunk.heading.rpartition(': ')[2]}”")
    cited = ", ".join(parts) + (" (scanned, so it may be misread)" if chunk.scanned else "")
    return f"{cited}, {note.link}" if note.link else cited
