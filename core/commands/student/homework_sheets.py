"""A student's assignments, how far they have got with each, and which one they mean."""

from dataclasses import dataclass

from core.classroom.assignments.records import Assignment, AssignmentStore
from core.classroom.assignments.terms import as_set_for, terms_in
from core.classroom.records import Classroom
from core.classroom.statistics.work import Work, work_on
from core.commands.context import EventContext
from core.messages import Button
from core.records.command_buttons import offer
from core.values.record import Record


class Viewed(Record):
    """The assignment that a student looked at last, which a bare question number refers to."""

    assignment: str
    at: float


@dataclass(frozen=True)
class Sheet:
    """An assignment, with the student's own due time, and their work on it."""

    room: Classroom
    assignment: Assignment
    work: dict[int, Work]

    @property
    def left(self) -> list[int]:
        """List the questions at which a try could still earn something."""
        tasks = self.assignment.tasks
        over = {
            index
            for index, work in self.work.items()
            if work.is_closed(tasks[index]) or (work.waits and tasks[index].by_hand)
        }
        return [index for index in range(len(tasks)) if index not in over]

    @property
    def marks(self) -> float:
        return sum(self.assignment.tasks[n].marks * work.share for n, work in self.work.items())


async def sheets_of(context: EventContext) -> list[Sheet]:
    """List what is due next first, and then what was due last."""
    standing, records, sheets = context.standing, context.records, []
    for room in {room.id: room for room in (*standing.learns_here, *standing.studies)}.values():
        terms = await terms_in(records, room.id)
        for each in await AssignmentStore(context.services, room.id).every():
            if not each.is_quiz and (own := as_set_for(each, terms)):
                sheets.append(Sheet(room, own, await work_on(records, room.id, own.id)))
    now = context.now
    return sorted(sheets, key=lambda s: (s.assignment.due <= now, abs(s.assignment.due - now)))


async def viewed(context: EventContext) -> Viewed | None:
    return await context.records.read("homework", Viewed)


def note_viewed(context: EventContext, sheet: Sheet) -> None:
    seen = Viewed(assignment=sheet.assignment.id, at=context.now)
    context.records.put("homework", seen, context.records.work_days)


async def meant(context: EventContext, sheets: list[Sheet]) -> Sheet | None:
    """Take the one that was looked at since the last was set, or the only one that it can be."""
    seen = await viewed(context)
    if seen and all((sheet.assignment.set_at or 0) <= seen.at for sheet in sheets):
        sheets = [sheet for sheet in sheets if sheet.assignment.id == seen.assignment] or sheets
    live = [sheet for sheet in sheets if sheet.assignment.due > context.now] or sheets
    return live[0] if len(live) == 1 else None


def button(
    context: EventContext, action: str, label: str, sheet: Sheet, index: int, text: str = ""
) -> Button:
    """Offer a button that calls /homework about one question, perhaps with some text."""
    argument = f"{sheet.assignment.place(index)} {text}".rstrip()
    return offer(context.records, "homework", action, label, argument, once=bool(text))
