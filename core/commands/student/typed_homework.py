"""Answers to homework that are simply typed, with no /homework before them."""

import re

from core.agent.state import Turn
from core.classroom.assignments.marking import options_in
from core.classroom.assignments.numbered import numbered_answers
from core.classroom.assignments.records import Place
from core.commands.context import ATTENTION_SECONDS, Decision, EventContext
from core.commands.student.handing_in import as_read, hand_in, needs_no_more
from core.commands.student.homework_sheets import Sheet, sheets_of, viewed
from core.maths.results import Mark, Question, Solved
from core.values.acts import Act

ANSWER_WORDS = 6  # in one that could not be read as maths, and might be chat
_STARTS_NUMBERED = re.compile(r"(?i:question |q ?)?\(?\d{1,3}[a-z]?[.):]?\s.*[\s;]\S", re.DOTALL)
_INSTRUCTION = re.compile(r"\b(?:solve|find|what|work out|simplify|expand|factor\w+)\b|\?", re.I)


async def several_answers(
    context: EventContext, text: str, from_a_page: bool = False
) -> Decision | None:
    """Take numbered answers as being for the homework that the student has just looked at."""
    if context.rules.answers == "locked" or not _STARTS_NUMBERED.match(text):
        return None
    seen = await viewed(context)
    if seen is None or context.now - seen.at > ATTENTION_SECONDS or _INSTRUCTION.search(text):
        return None
    sheet = await _sheet(context, seen.assignment)
    answers = numbered_answers(text, sheet.assignment) if sheet else {}
    if sheet is None or len(answers) < 2:
        return None
    return (
        as_read(context, sheet, answers) if from_a_page else await hand_in(context, sheet, answers)
    )


async def one_answer(context: EventContext, text: str, turn: Turn | None) -> Decision | None:
    """Take over from the agent where the problem in hand is homework that has rules of its own."""
    if turn and (turn.request.act is not Act.ATTEMPT or _is_talk(turn)):
        return turn
    return await as_handed_in(context, text, turn.request.mark if turn else None) or turn


def _is_talk(turn: Turn) -> bool:
    """Spot a reply to the tutor's ask that is no try at the answer."""
    given, mark = turn.request.guidance, turn.request.mark
    return bool(
        given and given.place.guided and mark and not mark.credit and mark.correct is not False
    )


async def as_handed_in(context: EventContext, text: str, mark: Mark | None) -> Decision | None:
    """Hand a text in, given its mark: None if it does not look like an attempt."""
    problem = context.attended
    if not (problem and problem.assignment and problem.open) or context.rules.answers == "locked":
        return None
    place = Place.parse(problem.assignment)
    sheet = await _sheet(context, place.assignment)
    if sheet is None:
        return None
    task, work = sheet.assignment.tasks[place.number], sheet.work.get(place.number)
    if needs_no_more(task, work, mark):
        return None
    if mark is None and not await _may_be_an_answer(context, sheet, place.number, text):
        return None
    return await hand_in(context, sheet, {place.number: text})


async def _may_be_an_answer(context: EventContext, sheet: Sheet, index: int, text: str) -> bool:
    """Words may be the answer where the teacher's is in words, but only the first that come."""
    task, work, engine = (
        sheet.assignment.tasks[index],
        sheet.work.get(index),
        context.services.engine,
    )
    if task.options:
        return bool(await options_in(text, task, engine))
    if index not in sheet.left or (work and work.waits) or "?" in text:
        return False
    if await context.services.care.worry(text):  # which is not for the teacher to read
        return False
    if not (task.by_hand or (task.by_teacher and len(text.split()) <= ANSWER_WORDS)):
        return False
    return not (_INSTRUCTION.match(text) and isinstance(await engine.solve(Question(text)), Solved))


async def _sheet(context: EventContext, assignment_id: str) -> Sheet | None:
    return next((s for s in await sheets_of(context) if s.assignment.id == assignment_id), None)
