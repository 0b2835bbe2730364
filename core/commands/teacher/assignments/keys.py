"""Work out each question's answer, and hold the teacher's own against it."""

import re
from dataclasses import replace

from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.task import Task
from core.commands.context import EventContext
from core.commands.teacher.assignments.proposing import propose
from core.engine.client import Engine
from core.maths.results import (
    Ambiguous,
    Answer,
    Broken,
    Conventions,
    Declined,
    Mark,
    Question,
    Refused,
    Solved,
    Unread,
)
from core.media.worksheets import Item
from core.records.problems import Solution

BY_A_MODEL = "A language model set this one up, and I checked its algebra."
UNCONFIRMED = "I had no second way to check my answer."
ROUNDING = "Yours is a rounding of mine."
UNFINISHED = "They are equal, but I would call yours unfinished."
NO_SUCH_OPTION = "My own answer, {}, is not just one of the options."
PICTURE = "[picture]"
_GIVE_OR_TAKE = re.compile(r"(.*?(\d*\.?\d+)) ?(?:±|\+/-|\+-) ?(\d*\.?\d+)( ?[^\d√]*[²³23]?)")


async def make_task(
    written: Item,
    conventions: Conventions,
    context: EventContext,
    worked: Solution | None = None,
) -> Task:
    """Solve a question, unless a model has `worked` it already, and compare the keys."""
    engine, question = context.services.engine, Question(written.question, None, conventions)
    if written.is_open:
        return _as_written(written).but(likeness=Likeness.of(written.question, None))
    outcome = await engine.solve(question)
    solution, remarks = None, list[str]()
    if isinstance(outcome, Solved):
        solution = Solution.from_engine(outcome)
        remarks = [*solution.assumed, "" if outcome.confirmed_by else UNCONFIRMED]
    elif not isinstance(outcome, Declined):
        remarks = [_why_not(outcome)]
    elif not (written.options or written.picture or PICTURE in written.question):
        solution = worked or await propose(context, written.question)
        remarks = [BY_A_MODEL] if solution else []
    if not (
        solution
        and written.keys
        and (await _mark(written.keys[0], question, solution, engine)).credit
    ):
        written = _with_tolerance(written)

    task = _as_written(written).but(remark=" ".join(filter(None, remarks)))
    task = task.but(
        likeness=Likeness.of(written.question, solution, "" if task.options else task.key)
    )
    if solution and solution.by == "engine":
        task = task.but(read=solution.question, reading=solution.reading, skill=solution.skill)
    elif solution:
        task = task.but(worked=solution, skill=solution.skill)
    if task.options:
        return await _as_a_choice(task, question, solution, engine)
    if solution:
        task = await _compared(task, written.keys, question, solution, engine)
    else:
        task = _remarked(task, _other_reading(written.keys))
    why = await engine.why_unmarkable(task.as_key(conventions)) if task.by_teacher else ""
    return _remarked(task, why).but(odd_key=bool(why))


def answer_text(answer: Answer) -> str:
    return answer.words or answer.maths.text


def _as_written(written: Item) -> Task:
    return Task(
        label=written.label,
        text=written.question,
        key=written.keys[0] if written.keys else "",
        part_of=written.part_of,
        marks=1 if written.marks is None else written.marks,
        options=tuple(replace(each, is_right=False) for each in written.options),
        also_right=written.also_right,
        tolerance=written.tolerance or None,
        tries=1 if written.options else None,
        by_hand=written.is_open,
    )


def _with_tolerance(written: Item) -> Item:
    """Read a key of "3.14 ± 0.01". One of "2 ± 3" is two roots."""
    found = _GIVE_OR_TAKE.fullmatch(written.keys[0]) if written.keys else None
    if found is None or written.options or 2 * float(found[3]) >= float(found[2]):
        return written
    return replace(written, keys=(found[1] + found[4],), tolerance=float(found[3]))


async def _compared(
    task: Task, keys: tuple[str, ...], question: Question, solution: Solution, engine: Engine
) -> Task:
    assert solution.answer
    task = task.but(answer=answer_text(solution.answer))
    marks = {key: await _mark(key, question, solution, engine) for key in keys}
    if agreed := next((key for key, mark in marks.items() if mark.credit), None):
        return task.but(key=agreed)
    if not keys:
        return task
    difference = _difference(marks[task.key])
    ours = await engine.mark(task.answer, task.as_key(question.conventions))
    if task.tolerance and (difference == ROUNDING or ours.credit):
        return task.but(both=True)
    task = task.but(differs=True, both=difference in (ROUNDING, UNFINISHED))
    return _remarked(task, difference, _other_reading(keys))


async def _as_a_choice(
    task: Task, question: Question, solution: Solution | None, engine: Engine
) -> Task:
    labels = [each.label for each in task.options]
    if task.key and not set(task.key.split(", ")) <= set(labels):
        raise BadInput(wording.not_an_option(task.label, task.key, labels))
    if solution is None or solution.answer is None:
        return task.but(remark="")
    marks = [await _mark(each.text, question, solution, engine) for each in task.options]
    ours = [label for label, mark in zip(labels, marks, strict=True) if mark.credit]
    if len(ours) != 1:
        task = _remarked(task, NO_SUCH_OPTION.format(answer_text(solution.answer)))
        return task.but(read="", reading=None)
    return task.but(answer=ours[0], differs=bool(task.key) and task.key != ours[0])


async def _mark(key: str, question: Question, solution: Solution, engine: Engine) -> Mark:
    assert solution.answer
    mark = await engine.attempt(question, key) if solution.by == "engine" else None
    return mark or await engine.mark(key, solution.answer.maths.text)


def _remarked(task: Task, *remarks: str) -> Task:
    return task.but(remark=" ".join(filter(None, (task.remark, *remarks))))


def _why_not(outcome: Unread) -> str:
    if isinstance(outcome, Ambiguous):
        return f"It could mean {' or '.join(each.maths.text for each in outcome.readings)}."
    if isinstance(outcome, Broken):
        return outcome.problem
    return outcome.reason if isinstance(outcome, Refused) else ""


def _difference(mark: Mark) -> str:
    if mark.form == "rounded":
        return ROUNDING
    if mark.correct:
        return UNFINISHED
    return "I can't compare the two." if mark.correct is None else ""


def _other_reading(keys: tuple[str, ...]) -> str:
    return f"I took your answer as {keys[0]}, and not as {keys[1]}." if len(keys) > 1 else ""
