"""/homework: a student's assignments, their questions, and answers to them."""

import re
from dataclasses import dataclass, replace

from core.agent.replies import about
from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.records import Assignment, AssignmentStore, Place
from core.classroom.assignments.times import show_time
from core.classroom.records import Classroom
from core.classroom.standing import enrol
from core.classroom.statistics.work import Work, work_on
from core.commands.attempts import mark_attempt
from core.commands.context import Decision
from core.commands.running import CommandCall
from core.commands.student.set_question import problem_for
from core.messages import Button, Line, Reply, Status
from core.values.acts import Act
from core.values.record import Record

MOST_LISTED = 8
MOST_PICKS = 12
_REQUEST = re.compile(r"(?:question |q ?)?(\S+?)[.:]?(?:\s+|:|$)(.*)", re.IGNORECASE | re.DOTALL)
_ACTS = {"hint": Act.HINT, "solution": Act.SOLUTION}


class Viewed(Record):
    """The assignment that a student looked at last, which a bare question number refers to."""

    assignment: str
    at: float


@dataclass(frozen=True)
class Sheet:
    """An assignment, and how far one student has got with it."""

    room: Classroom
    assignment: Assignment
    work: dict[int, Work]

    @property
    def left(self) -> list[int]:
        right = {index for index, work in self.work.items() if work.right_at is not None}
        return [index for index in range(len(self.assignment.tasks)) if index not in right]


async def homework(call: CommandCall) -> Decision:
    context = call.context
    await enrol(context.event, context.services, context.standing)
    rooms = {room.id: room for room in (*context.standing.learns_here, *context.standing.studies)}
    sheets = [
        Sheet(room, each, await work_on(context.records, room.id, each.id))
        for room in rooms.values()
        for each in await AssignmentStore(context.services, room.id).every()
    ]
    if not sheets:
        return Reply.saying(Status.DONE, wording.NO_HOMEWORK if rooms else wording.NO_CLASS)
    # What is due next comes first, and then what was due last.
    sheets.sort(
        key=lambda s: (s.assignment.due <= context.now, abs(s.assignment.due - context.now))
    )
    try:
        return await (_pressed(call, sheets) if call.pressed else _typed(call, sheets))
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))


async def _typed(call: CommandCall, sheets: list[Sheet]) -> Decision:
    request = _REQUEST.fullmatch(call.argument)
    sheet = await _meant(call, sheets) if request or len(sheets) == 1 else None
    if sheet is None:
        return _choose(call, sheets)
    if request is None:
        return _list(call, sheet)
    index = sheet.assignment.find(request[1])
    if index is None:
        raise BadInput(wording.no_such_question(request[1], sheet.assignment))
    return await _take_up(call, sheet, index, request[2].strip())


async def _pressed(call: CommandCall, sheets: list[Sheet]) -> Decision:
    place = Place.parse(call.argument) if call.argument else None
    sheet = next((s for s in sheets if place and s.assignment.id == place.assignment), None)
    if place is None or sheet is None:
        return Reply.saying(Status.DECLINED, wording.GONE)
    assert call.pressed
    index = place.number
    if call.pressed == "next":
        others = sorted(set(sheet.left) - {index}, key=lambda n: (n < place.number, n))
        return await _take_up(call, sheet, others[0], "") if others else _list(call, sheet)
    if call.pressed.startswith("sheet"):
        return _list(call, sheet)
    return await _take_up(call, sheet, index, call.pressed if call.pressed in _ACTS else "")


async def _meant(call: CommandCall, sheets: list[Sheet]) -> Sheet | None:
    """Take the one that was looked at since the last was set, or the only one that it can be."""
    viewed = await call.context.records.read("homework", Viewed)
    if viewed and all((sheet.assignment.set_at or 0) <= viewed.at for sheet in sheets):
        sheets = [sheet for sheet in sheets if sheet.assignment.id == viewed.assignment] or sheets
    live = [sheet for sheet in sheets if sheet.assignment.due > call.context.now] or sheets
    return live[0] if len(live) == 1 else None


def _choose(call: CommandCall, sheets: list[Sheet]) -> Reply:
    texts, choices = [], []
    for n, sheet in enumerate(sheets[:MOST_LISTED], 1):
        assignment, count = sheet.assignment, len(sheet.assignment.tasks)
        score = f"{count - len(sheet.left)} of {count} right."
        texts.append(f"{n}. {wording.heading(assignment, sheet.room)} {score}")
        choices.append(_button(call, f"sheet{n}", f"{n}. {assignment.title}", sheet, 0))
    ask = wording.FOR_WHICH_ONE if call.argument else wording.WHICH_ONE
    return Reply.saying(Status.ASKS, *texts, ask, buttons=tuple(choices))


def _list(call: CommandCall, sheet: Sheet) -> Reply:
    _note_viewed(call, sheet)
    tasks, left = sheet.assignment.tasks, sheet.left
    texts = [wording.heading(sheet.assignment, sheet.room)]
    for index, task in enumerate(tasks):
        work = sheet.work.get(index)
        state = " ✅" if index not in left else " (not right yet)" if work and work.tries else ""
        question = task.read or task.text or (work.question if work else "Your own question")
        texts.append(f"{task.label}. {question}{state}")
    is_due = sheet.assignment.due <= call.context.now
    offered = range(len(tasks)) if is_due else left
    if offered:
        what = "Solutions are unlocked. " if is_due else ""
        texts.append(f"{what}Press a question, or send /homework {tasks[offered[0]].label}")
    texts.append(wording.TEACHER_SEES if left else wording.ALL_DONE)
    picks = (_button(call, f"pick{n + 1}", tasks[n].label, sheet, n) for n in offered[:MOST_PICKS])
    return Reply.saying(Status.DONE, *texts, buttons=tuple(picks))


async def _take_up(call: CommandCall, sheet: Sheet, index: int, text: str) -> Decision:
    """Show a question, or give a hint, a mark or the solution for it, privately."""
    _note_viewed(call, sheet)
    context = replace(call.context, rules=call.context.rules.but(replies="private"))
    problem = await problem_for(context, sheet.assignment, index)
    if act := _ACTS.get(text.lower()):
        return context.follow(problem, act)
    is_right = index not in sheet.left
    if text and not is_right and (mark := await mark_attempt(context, problem, text)):
        return context.turn(problem, Act.ATTEMPT, text, mark=mark)

    assignment, solution, chat = sheet.assignment, problem.solution, context.event.chat
    assert solution is not None
    label, due = assignment.tasks[index].label, show_time(assignment.due, sheet.room.zone)
    texts = [wording.NOT_AN_ANSWER] if text and not is_right else []
    texts.append(
        "✅ You got this right." if is_right else wording.how_to_answer(label, chat.direct)
    )
    if not any(work.begun for work in sheet.work.values()):
        texts.append(wording.TEACHER_SEES)
    offered = {"hint": "💡 Hint"} if solution.hints and not is_right else {}
    if assignment.due <= context.now:
        offered["solution"] = "Show solution"
    offered["next"] = "Next question"
    reply = about(
        solution,
        Status.ASKS if text and not is_right else Status.DONE,
        [Line(say=each) for each in texts],
        buttons=tuple(_button(call, *pair, sheet, index) for pair in offered.items()),
        problem=problem.id,
    )
    conversation = await context.records.conversation(chat)
    context.records.put_problem(problem.but(updated=context.now))
    context.records.put_conversation(chat, conversation.but(latest=problem.id))
    heading = Line(say=f"“{assignment.title}”, question {label}. Due {due}.")
    return reply.but(lines=(heading, *reply.lines))


def _button(call: CommandCall, action: str, label: str, sheet: Sheet, index: int) -> Button:
    return call.button(action, label, sheet.assignment.place(index), once=False)


def _note_viewed(call: CommandCall, sheet: Sheet) -> None:
    records = call.context.records
    viewed = Viewed(assignment=sheet.assignment.id, at=call.context.now)
    records.put("homework", viewed, records.work_days)
