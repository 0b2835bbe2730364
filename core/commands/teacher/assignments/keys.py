"""Work out each question's answer, and hold the teacher's own against it."""

from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.records import Task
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


async def make_task(
    written: Item,
    conventions: Conventions,
    context: EventContext,
    worked: Solution | None = None,
) -> Task:
    """Solve a question, unless a model has `worked` it already, and compare the keys."""
    question, keys = Question(written.in_full, None, conventions), written.keys
    outcome = await context.services.engine.solve(question)
    task = Task(label=written.label, text=written.in_full, key=keys[0] if keys else "")
    if isinstance(outcome, Solved):
        solution = Solution.from_engine(outcome)
        remarks = [*solution.assumed, "" if outcome.confirmed_by else UNCONFIRMED]
        task = task.but(read=solution.question, reading=solution.reading)
    elif isinstance(outcome, Declined) and (
        found := worked or await propose(context, written.in_full)
    ):
        solution, remarks, task = found, [BY_A_MODEL], task.but(worked=found)
    else:
        remark = f"{_why_not(outcome)} {_other_reading(keys)}".strip()
        return task.but(remark=remark, likeness=Likeness.of(written.question, None, task.key))

    assert solution.answer
    marks = {key: await _mark(key, question, solution, context.services.engine) for key in keys}
    if agreed := next((key for key, mark in marks.items() if mark.credit), None):
        task = task.but(key=agreed)
    elif keys:
        difference = _difference(marks[task.key])
        task = task.but(differs=True, both=difference in (ROUNDING, UNFINISHED))
        remarks += [difference, _other_reading(keys)]
    return task.but(
        answer=answer_text(solution.answer),
        skill=solution.skill,
        likeness=Likeness.of(written.question, solution),
        remark=" ".join(filter(None, remarks)),
    )


def answer_text(answer: Answer) -> str:
    return answer.words or answer.maths.text


async def _mark(key: str, question: Question, solution: Solution, engine: Engine) -> Mark:
    assert solution.answer
    mark = await engine.attempt(question, key) if solution.by == "engine" else None
    return mark or await engine.mark(key, solution.answer.maths.text)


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
