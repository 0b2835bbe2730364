"""/stats, /student and /report."""

import asyncio
import re
from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from core.classroom.assignments.records import Assignment, AssignmentStore
from core.classroom.assignments.wording import counted
from core.classroom.roster import is_among
from core.classroom.statistics import summary
from core.classroom.statistics.portrait import portrait, roster_line
from core.classroom.statistics.pupils import Pupil, pupils_of
from core.classroom.statistics.spreadsheet import spreadsheet
from core.classroom.statistics.tally import Tally
from core.commands.running import CommandCall
from core.messages import Attachment, Reply, Status
from core.storage.records import DAY

USUAL_DAYS = 30
_PERIODS = {"": USUAL_DAYS, "day": 1, "today": 1, "week": 7, "month": 30, "all": 9999}
_PERIOD = re.compile(r"(?:last |this )?([1-9]\d{0,2})? ?([a-z]*?)s?")
NOBODY_YET = "Nobody is in {} yet. Students join by asking me something there, or with /join {}"


async def stats(call: CommandCall) -> Reply:
    services, room, now = call.context.services, call.classroom, call.context.now
    days = _days(call.argument)
    if days is None:
        return _not_understood(call, "/stats week, /stats 14 days or /stats all")
    days = min(days, services.operator.retention_days)
    since = now - days * DAY
    current = _current(await AssignmentStore(services, room.id).every(), since, now)
    counts = Tally(since, now, room.zone, current)
    async for pupil in pupils_of(services, room.id):
        if not pupil.seat.left:
            counts.add(pupil)
    if not counts.students:
        return _nobody_yet(call)
    return Reply.saying(
        Status.DONE,
        summary.slips_line(counts, services),
        summary.skills_line(counts),
        summary.people_line(counts),
        chart=summary.chart(f"{room.name}: last {counted(days, 'day')}", counts),
    )


async def student(call: CommandCall) -> Reply:
    room, now = call.classroom, call.context.now
    pupils, assignments = await _whole_class(call)
    if not pupils:
        return _nobody_yet(call)
    if not (call.argument or call.context.event.mentions):
        current = _current(assignments, now - USUAL_DAYS * DAY, now)
        count = counted(sum(not pupil.seat.left for pupil in pupils), "student")
        lines = "\n".join(roster_line(pupil, current, now) for pupil in pupils)
        return Reply.saying(Status.DONE, f"{room.name}: {count}.", lines, "For one: /student NAME")
    found = _named(call, pupils)
    if not found:
        return Reply.saying(
            Status.ASKS, f"Nobody in {room.name} has that name. /student lists them."
        )
    if len(found) > 1:
        choices = (
            call.button(f"pick{n}", pupil.name, pupil.handle, once=False)
            for n, pupil in enumerate(found[:10], 1)
        )
        return Reply.saying(Status.ASKS, "Which one?", buttons=tuple(choices))
    (pupil,) = found
    if pupil.seat.left:
        return Reply.saying(Status.DONE, f"{pupil.name} left {room.name}, so their work is closed.")
    return Reply.saying(Status.DONE, *portrait(pupil, assignments, now))


async def report(call: CommandCall) -> Reply:
    room = call.classroom
    separator = {"": ",", "comma": ",", "semicolon": ";"}.get(call.argument.lower().rstrip("s"))
    if separator is None:
        return _not_understood(call, "/report or /report semicolons")
    pupils, assignments = await _whole_class(call)
    if not pupils:
        return _nobody_yet(call)
    assignment_store = AssignmentStore(call.context.services, room.id)
    keys: dict[str, str] = {}
    for assignment in (each for each in assignments if each.skill):
        keys |= await assignment_store.variant_keys(assignment)
    data = await asyncio.to_thread(spreadsheet, pupils, assignments, keys, room.zone, separator)
    today = datetime.fromtimestamp(call.context.now, ZoneInfo(room.zone)).date()
    name = "-".join((*re.findall(r"\w+", room.name), f"{today}.csv"))
    file = Attachment(name=name, media_type="text/csv", size=len(data), data=data)
    texts = [f"{room.name}: one row for each student and question. Times are in {room.zone}."]
    if separator == ";":
        return Reply.saying(Status.DONE, *texts, files=(file,))
    texts.append("If Excel puts it all in one column, take the one with semicolons.")
    other = call.button("semicolons", "With semicolons", "semicolons", once=False)
    return Reply.saying(Status.DONE, *texts, files=(file,), buttons=(other,))


async def _whole_class(call: CommandCall) -> tuple[list[Pupil], list[Assignment]]:
    services, class_id = call.context.services, call.classroom.id
    return [pupil async for pupil in pupils_of(services, class_id)], await AssignmentStore(
        services, class_id
    ).every()


def _days(text: str) -> int | None:
    found = _PERIOD.fullmatch(text.lower())
    if found is None or found[2] not in _PERIODS:
        return None
    return int(found[1] or 1) * (1 if found[1] and not found[2] else _PERIODS[found[2]])


def _current(assignments: Sequence[Assignment], since: float, now: float) -> list[Assignment]:
    """List the one that fell due in the past day and those to come, or else the last one."""
    past = [each for each in assignments if since <= each.due <= now][-1:]
    live = [each for each in assignments if each.due > now]
    return [each for each in past if not live or now - each.due < DAY] + live


def _named(call: CommandCall, pupils: Sequence[Pupil]) -> list[Pupil]:
    if call.pressed:
        return [pupil for pupil in pupils if pupil.handle == call.argument]
    if mentioned := [p for p in pupils if is_among(p.seat.person, call.context.event.mentions)]:
        return mentioned
    wanted = " ".join(call.argument.casefold().split()).removeprefix("@")
    if not wanted:
        return []
    own = [p for p in pupils if wanted in (p.name.casefold(), p.seat.person.name.casefold())]
    starting = [pupil for pupil in pupils if f" {wanted}" in f" {pupil.name.casefold()}"]
    return own or starting


def _nobody_yet(call: CommandCall) -> Reply:
    return Reply.saying(Status.DONE, NOBODY_YET.format(call.classroom.name, call.classroom.code))


def _not_understood(call: CommandCall, examples: str) -> Reply:
    return Reply.saying(
        Status.ASKS, f"You teach no class called “{call.argument[:40]}” here. Try {examples}."
    )
