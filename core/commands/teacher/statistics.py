"""/stats, /student and /report."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from core.classroom.assignments.records import Assignment, AssignmentStore, titled
from core.classroom.assignments.wording import counted, figure, heading
from core.classroom.roster import is_among, name_of, put_seat
from core.classroom.statistics import summary
from core.classroom.statistics.portrait import portrait, roster_line
from core.classroom.statistics.pupils import NAME_CHARACTERS, Pupil, called, fit_to_show, pupils_of
from core.classroom.statistics.results import Results
from core.classroom.statistics.spreadsheet import spreadsheet
from core.classroom.statistics.tally import Tally
from core.commands.running import CommandCall
from core.messages import Attachment, Reply, Status
from core.storage.records import DAY

USUAL_DAYS = 30
_PERIODS = {"": USUAL_DAYS, "day": 1, "today": 1, "week": 7, "month": 30, "all": 9999}
_PERIOD = re.compile(r"(?:last |this )?([1-9]\d{0,2})? ?([a-z]*?)s?")
HOW_TO_STUDENT = "For one: /student NAME. To give one their register name: /student NAME = Ann Lee"
WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_SEPARATOR = re.compile(r"\s*\b(?:(semicolons?)|commas?)$", re.IGNORECASE)
NOBODY_YET = "Nobody is in {} yet. Students join by asking me something there, or with /join {}"


async def stats(call: CommandCall) -> Reply:
    services, room, now = call.context.services, call.classroom, call.context.now
    assignments, days = await AssignmentStore(services, room.id).every(), _days(call.argument)
    named, rest = titled(call.argument, assignments)
    if named and not rest:
        return await _on_one(call, named)
    if days is None:
        return _not_understood(call, "/stats week, /stats 14 days or /stats all", assignments)
    days = min(days, services.operator.retention_days)
    since = now - days * DAY
    current = _current(assignments, since, now)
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
        *summary.away_lines(counts.away, room.zone),
        chart=summary.chart(f"{room.name}: last {counted(days, 'day')}", counts),
    )


async def _on_one(call: CommandCall, assignment: Assignment) -> Reply:
    pupils, _ = await _whole_class(call)
    results, zone = Results.of(assignment, pupils), call.classroom.zone
    ranked = sorted(results.started, key=lambda pupil: pupil.marks(assignment))
    idle = [pupil.name for pupil in results.pupils if not pupil.has_begun(assignment)]
    marks = ", ".join(f"{pupil.name} {figure(pupil.marks(assignment))}" for pupil in ranked)
    away = [
        (pupil.name, each)
        for pupil in results.pupils
        for each in pupil.seat.away
        if (each.end or 0) >= (assignment.set_at or 0)
    ]
    return Reply.saying(
        Status.DONE,
        heading(assignment, call.classroom),
        *summary.in_figures(results),
        *summary.wrong_answer_lines(results),
        *([f"Marks, lowest first: {marks}."] if marks else []),
        *([f"Not started: {', '.join(idle)}."] if idle else []),
        *summary.away_lines(away, zone),
        chart=summary.question_chart(results),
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
        return Reply.saying(Status.DONE, f"{room.name}: {count}.", lines, HOW_TO_STUDENT)
    wanted, renames, register_name = call.argument.partition("=")
    found = _named(call, wanted.strip(), pupils)
    if not found:
        return Reply.saying(
            Status.ASKS, f"Nobody in {room.name} has that name. /student lists them."
        )
    if len(found) > 1:
        choices = (
            call.button(f"pick{n}", pupil.name, pupil.handle + renames + register_name, once=False)
            for n, pupil in enumerate(found[:10], 1)
        )
        return Reply.saying(Status.ASKS, "Which one?", buttons=tuple(choices))
    (pupil,) = found
    if pupil.seat.left:
        return Reply.saying(Status.DONE, f"{pupil.name} left {room.name}, so their work is closed.")
    if renames:
        return await _rename(call, pupil, " ".join(register_name.split()))
    return Reply.saying(Status.DONE, *portrait(pupil, assignments, now, room.zone))


async def _rename(call: CommandCall, pupil: Pupil, name: str) -> Reply:
    """Give a student their name on the register, or with none, take it away."""
    if len(name) > NAME_CHARACTERS:
        return Reply.saying(Status.ASKS, f"A name can have at most {NAME_CHARACTERS} characters.")
    seat = pupil.seat.but(register_name=name)
    await put_seat(call.context.services, call.classroom.id, seat)
    said = fit_to_show(f"{name_of(seat.person)} is {seat.name} in your lists and reports.")
    return Reply.saying(Status.DONE, said)


async def report(call: CommandCall) -> Reply:
    room, wants = call.classroom, _SEPARATOR.search(call.argument)
    title, separator = _SEPARATOR.sub("", call.argument), ";" if wants and wants[1] else ","
    pupils, assignments = await _whole_class(call)
    named, rest = titled(title, assignments)
    if rest:
        return _not_understood(call, "/report or /report semicolons", assignments)
    if not pupils:
        return _nobody_yet(call)
    if named:
        assignments = [named]
        pupils = [
            replace(pupil, work=tuple(filter(None, pupil.on(named))))
            for pupil in Results.of(named, pupils).pupils
        ]
    assignment_store = AssignmentStore(call.context.services, room.id)
    keys: dict[str, str] = {}
    for assignment in (each for each in assignments if any(t.is_variant for t in each.tasks)):
        keys |= await assignment_store.variant_keys(assignment)
    today = datetime.fromtimestamp(call.context.now, ZoneInfo(room.zone)).date()
    name = "-".join((*re.findall(r"\w+", f"{room.name} {title}"), str(today)))
    data = await asyncio.to_thread(spreadsheet, pupils, assignments, keys, room.zone, separator)
    rows = Attachment(name=f"{name}.csv", media_type="text/csv", size=len(data), data=data)
    about_rows = f"The CSV has one row for each student and question. Times are in {room.zone}."
    if separator == ";":
        return Reply.saying(Status.DONE, f"{room.name}: {about_rows}", files=(rows,))
    data = await asyncio.to_thread(_workbook, pupils, assignments, room.zone, call.context.now)
    book = Attachment(name=f"{name}.xlsx", media_type=WORKBOOK, size=len(data), data=data)
    return Reply.saying(
        Status.DONE,
        f"{room.name}: the workbook has the totals, each assignment by question, and the commonest"
        " wrong answers.",
        f"{about_rows} If Excel puts it all in one column, take the one with semicolons.",
        files=(rows, book),
        buttons=(call.button("semicolons", "With semicolons", f"{title} semicolons", once=False),),
    )


def _workbook(
    pupils: Sequence[Pupil], assignments: Sequence[Assignment], zone: str, now: float
) -> bytes:
    from core.classroom.statistics.workbook import workbook  # openpyxl is slow to import

    return workbook(pupils, assignments, zone, now)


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
    assignments = [each for each in assignments if not each.is_quiz]
    past = [each for each in assignments if since <= each.due <= now][-1:]
    live = [each for each in assignments if each.due > now]
    return [each for each in past if not live or now - each.due < DAY] + live


def _named(call: CommandCall, wanted: str, pupils: Sequence[Pupil]) -> list[Pupil]:
    if call.pressed:
        return [pupil for pupil in pupils if pupil.handle == wanted]
    if mentioned := [p for p in pupils if is_among(p.seat.person, call.context.event.mentions)]:
        return mentioned
    return called(wanted, pupils)


def _nobody_yet(call: CommandCall) -> Reply:
    return Reply.saying(Status.DONE, NOBODY_YET.format(call.classroom.name, call.classroom.code))


def _not_understood(call: CommandCall, examples: str, assignments: Sequence[Assignment]) -> Reply:
    titles = "; ".join(dict.fromkeys(each.title for each in assignments[::-1]))
    return Reply.saying(
        Status.ASKS,
        f"You have no class or assignment called “{call.argument[:40]}” here. Try {examples}.",
        *([f"Or name one of these: {titles}"] if titles else []),
    )
