"""The notes that a person can see, numbered, and the removal of those that they may change."""

import re
from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Self

from core.classroom.records import Classroom
from core.commands.context import EventContext
from core.knowledge.library import class_namespace
from core.knowledge.notes import names, wording
from core.knowledge.notes.records import Note
from core.messages import Reply, Status
from core.values.record import Record

SHOWN = "notes-listed"
SHOWN_DAYS = 7

_NUMBERS = re.compile(r"#?\d{1,6}\.?((,? and |[, ]+)#?\d{1,6}\.?)*")


@dataclass(frozen=True)
class _Entry:
    number: int
    owner: str
    note: Note
    room: Classroom | None
    may_remove: bool

    @property
    def place(self) -> tuple[str, str]:
        return self.owner, self.note.id


class _Shown(Record):
    notes: tuple[tuple[str, str], ...]  # each one's owner and id, by its number

    @classmethod
    def of(cls, entries: list[_Entry]) -> Self:
        return cls(notes=tuple(entry.place for entry in entries if entry.number))


async def list_notes(context: EventContext) -> Reply:
    entries = await _entries(context)
    if not entries:
        return Reply.saying(Status.DONE, wording.NONE_YET, wording.HOW_TO_ADD)
    context.records.put(SHOWN, _Shown.of(entries), SHOWN_DAYS)
    said = []
    for owner in dict.fromkeys(entry.owner for entry in entries):
        held = [entry for entry in entries if entry.owner == owner]
        shown = [wording.listed(entry.number, entry.note) for entry in held if entry.number]
        if hidden := len(held) - len(shown):
            shown.append(wording.approved_answers(hidden))
        title = wording.of_class(held[0].room.name) if held[0].room else wording.YOURS
        said.append("\n".join([title, *shown]))
    can_remove = any(entry.may_remove for entry in entries)
    return Reply.saying(
        Status.DONE, *said, wording.HOW_TO_REMOVE if can_remove else wording.HOW_TO_ADD
    )


async def remove_notes(context: EventContext, wanted: str) -> Reply:
    """A number means what it did in the last list, whatever has gone since, in any chat."""
    entries = [entry for entry in await _entries(context) if entry.number]
    shown = await context.records.read(SHOWN, _Shown) or _Shown.of(entries)
    numbers = {place: number for number, place in enumerate(shown.notes, 1)}
    chosen = _chosen([replace(e, number=numbers.get(e.place, 0)) for e in entries], wanted)
    if isinstance(chosen, Reply):
        return chosen
    context.records.put(SHOWN, shown, SHOWN_DAYS)
    await context.records.save()  # first, since an event is run again after a crash
    for entry in chosen:
        await context.services.library.remove(*entry.place)
    return Reply.saying(Status.DONE, wording.removed([entry.note.name for entry in chosen]))


def _chosen(entries: list[_Entry], wanted: str) -> list[_Entry] | Reply:
    if not wanted:
        return Reply.saying(Status.ASKS, wording.HOW_TO_REMOVE)
    if _NUMBERS.fullmatch(wanted):
        numbers = set(map(int, re.findall(r"\d+", wanted)))
        chosen = [entry for entry in entries if entry.number and entry.number in numbers]
        if missing := numbers - {entry.number for entry in chosen}:
            return Reply.saying(Status.ASKS, wording.no_such_note(f"number {min(missing)}"))
    else:
        name = names.tidy(wanted.strip("\"'“”")).casefold()
        chosen = [entry for entry in entries if entry.note.name.casefold() == name] or [
            entry for entry in entries if PurePosixPath(entry.note.name).stem.casefold() == name
        ]
        chosen = [entry for entry in chosen if entry.may_remove] or chosen[:1]
        if not chosen:
            return Reply.saying(Status.ASKS, wording.no_such_note("of that name"))
        if len(chosen) > 1:
            return Reply.saying(Status.ASKS, wording.WHICH_NOTE)
    if not all(entry.may_remove for entry in chosen):
        return Reply.saying(Status.DECLINED, wording.TEACHERS_ONLY)
    return chosen


async def _entries(context: EventContext) -> list[_Entry]:
    """A student is told only how many approved answers there are, as each names a question."""
    standing = context.standing
    rooms = {room.id: room for room in (*standing.teaches, *standing.here, *standing.studies)}
    entries, numbered = [], 0
    for room in (None, *sorted(rooms.values(), key=lambda room: (room.name, room.id))):
        owner = class_namespace(room.id) if room else context.records.namespace
        may_remove = room is None or room in standing.teaches
        for note in await context.services.library.notes(owner):
            is_shown = may_remove or note.origin != "approved"
            numbered += is_shown
            entries.append(_Entry(numbered if is_shown else 0, owner, note, room, may_remove))
    return entries
