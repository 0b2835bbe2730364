"""Work out each question's answer, and hold the teacher's own against it."""

from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.records import Task
from core.classroom.assignments.written import Written
from core.engine import Engine
from core.maths.results import (
    Ambiguous,
    Answer,
    Broken,
    Conventions,
    Mark,
    Question,
    Refused,
    Solved,
    Unread,
)
from core.memory.records import Solution


async def make_task(written: Written, conventions: Conventions, engine: Engine) -> Task:
    question, keys = Question(written.text, None, conventions), written.keys
    outcome = await engine.solve(question)
    task = Task(label=written.label, text=written.text, key=keys[0] if keys else "")
    if not isinstance(outcome, Solved):
        remark = _why_not(outcome) + _other_reading(keys)
        return task.but(remark=remark, likeness=Likeness.of(written.text, None, task.key))

    solution = Solution.from_engine(outcome)
    remarks = [*solution.assumed]
    if not outcome.confirmed_by:
        remarks.append("I had no second way to check my answer.")
    task = task.but(
        read=solution.question,
        reading=solution.reading,
        answer=answer_text(outcome.answer),
        skill=solution.skill,
        likeness=Likeness.of(written.text, solution),
    )
    marks = {
        key: await engine.attempt(question, key)
        or await engine.mark(key, outcome.answer.maths.text)
        for key in keys
    }
    if agreed := next((key for key, mark in marks.items() if mark.credit), None):
        task = task.but(key=agreed)
    elif keys:
        task = task.but(differs=True)
        remarks.append(_difference(marks[task.key]) + _other_reading(keys))
    return task.but(remark=" ".join(filter(None, remarks)).strip())


def answer_text(answer: Answer) -> str:
    return answer.words or answer.maths.text


def _why_not(outcome: Unread) -> str:
    if isinstance(outcome, Ambiguous):
        return f"It could mean {' or '.join(each.maths.text for each in outcome.readings)}."
    if isinstance(outcome, Broken):
        return outcome.problem
    return outcome.reason if isinstance(outcome, Refused) else ""


def _difference(mark: Mark) -> str:
    if mark.form == "rounded":
        return "Yours is a rounding of mine."
    if mark.correct:
        return "They are equal, but I would call yours unfinished."
    return "I can't compare the two." if mark.correct is None else ""


def _other_reading(keys: tuple[str, ...]) -> str:
    return f" I took your answer as {keys[0]}, and not as {keys[1]}." if len(keys) > 1 else ""
