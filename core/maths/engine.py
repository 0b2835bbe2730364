"""The engine's front door: a question as typed goes in, and plain data comes out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import sympy as sp

from core.maths import notation
from core.maths.amounts import as_amount
from core.maths.budget import OutOfTime, budget
from core.maths.checking import check_step
from core.maths.errors import CannotSolve, NotMaths, TooBig
from core.maths.goals import presented, solution_of
from core.maths.hints import ladder, lesson
from core.maths.options import TEST_OPTIONS, Option, Options, with_option
from core.maths.parted import PARTS
from core.maths.plottable import plottable
from core.maths.requests.assembly import OTHER_METHOD
from core.maths.requests.describing import describe
from core.maths.requests.pieces import BrokenMaths
from core.maths.requests.understanding import Understood, offered, transcribe, understand
from core.maths.results import (
    Ambiguous,
    Answer,
    Broken,
    Declined,
    Hint,
    Lesson,
    Question,
    Reading,
    Refused,
    ShownStep,
    Solved,
    Unread,
)
from core.maths.steps import Solution, Step
from core.maths.task import Task
from core.maths.task_json import from_json, to_json

CHECKING_SECONDS = 2.5
TOO_MUCH = "That is too big for me to work through."
NO_WAY = "I don't have a sure way to answer this one."
_CHANGE_THE_ANSWER = ("sample", "population")

T = TypeVar("T")


@dataclass(frozen=True)
class Worked:
    """A solved question, with its trees still attached."""

    task: Task
    solution: Solution
    reading: Reading
    options: Options | None = None
    option: Option | None = None  # the one that is the answer


def solve(question: Question) -> Solved | Unread:
    """Read a question, solve it, and check the steps."""
    worked = work(question)
    if not isinstance(worked, Worked):
        return worked
    return guarded(lambda: _as_data(worked), worked.reading)


def hints_for(question: Question) -> tuple[Hint, ...]:
    """Give the ladder of hints, which `solve` leaves out where the dialogue will do the asking."""
    worked = work(question)
    if not isinstance(worked, Worked):
        return ()
    found = guarded(lambda: _ladder(worked))
    return found if isinstance(found, tuple) else ()


def typeset(question: Question) -> Reading | Unread:
    """Show how a question reads, without solving it."""
    readings = guarded(lambda: transcribe(question.text, question.conventions))
    if not isinstance(readings, tuple):
        return readings
    return chosen(readings, question) or Ambiguous(readings)


def work(question: Question) -> Worked | Unread:
    """Do as `solve` does, but hand back the task and the solution themselves."""
    if question.task:
        task = guarded(lambda: from_json(question.task))
        return work_task(task) if isinstance(task, Task) else task
    outcome = _work_as_read(question)
    if not (isinstance(outcome, Declined) and outcome.kind == "words"):
        return outcome
    offers = guarded(lambda: offered(question.text, question.conventions))
    if not isinstance(offers, tuple):
        return outcome
    if question.choice not in range(len(offers)):
        return replace(outcome, offers=tuple(offer.reading for offer in offers))
    picked = offers[question.choice or 0]
    return guarded(lambda: _worked(picked), picked.reading)


def _work_as_read(question: Question) -> Worked | Unread:
    options = guarded(lambda: understand(question.text, question.conventions))
    if not isinstance(options, tuple):
        return options
    understood = chosen(options, question)
    if understood is None:
        return Ambiguous(tuple(each.reading for each in options), options[0].is_one_of_several)
    if question.method and understood.task.method is None:
        task = replace(understood.task, method=question.method)
        understood = replace(understood, task=task)
    return guarded(lambda: _worked(understood), understood.reading)


def work_task(task: Task) -> Worked | Unread:
    """Solve a task, wherever it came from."""
    reading = guarded(lambda: describe(task))
    if not isinstance(reading, Reading):
        return reading
    return guarded(lambda: _worked(Understood(task, reading)), reading)


def chosen(options: Sequence[T], question: Question) -> T | None:
    """Pick the only option, or the one that the student chose; None if we must ask."""
    choice = 0 if len(options) == 1 else question.choice
    return options[choice] if choice is not None and 0 <= choice < len(options) else None


def guarded(attempt: Callable[[], T], reading: Reading | None = None) -> T | Unread:
    """Turn each way of stopping short into its outcome."""
    try:
        return attempt()
    except BrokenMaths as broken:
        return Broken(str(broken), broken.excerpt)
    except NotMaths as words:
        return Declined("words", str(words))
    except TooBig as limit:
        return Refused(str(limit))
    except (MemoryError, RecursionError):
        return Refused(TOO_MUCH)
    except CannotSolve as unsolved:
        return Declined("unsolved", str(unsolved), reading)
    except Exception:  # SymPy gives up with errors of almost every type
        return Declined("unsolved", NO_WAY, reading)


def _worked(understood: Understood) -> Worked:
    task, solution = _by_some_method(understood.task)
    solution = presented(task, solution)
    assumed = dict.fromkeys((*understood.reading.assumed, *solution.assumed))
    reading = replace(understood.reading, assumed=tuple(assumed))
    solution, option = _checked(task, solution), None
    if understood.options:
        solution, option = with_option(task, solution, understood.options)
    return Worked(task, solution, reading, understood.options, option)


def _by_some_method(task: Task) -> tuple[Task, Solution]:
    """Use the method asked for. If that cannot do it, use another and say so."""
    try:
        return task, solution_of(task)
    except CannotSolve:
        if task.method is None or task.method in _CHANGE_THE_ANSWER:
            raise
    task = replace(task, method=None)
    solution = solution_of(task)
    return task, replace(solution, assumed=(*solution.assumed, OTHER_METHOD))


def _checked(task: Task, solution: Solution) -> Solution:
    """Drop the steps, and the claim to be verified, if any step is false."""
    task = replace(task, conditions=task.conditions + solution.conditions)
    try:
        with budget(CHECKING_SECONDS):
            is_sound = not any(check_step(step, task) is False for step in solution.steps)
    except OutOfTime:  # no step has failed, as when a check cannot tell
        return solution
    return solution if is_sound else replace(solution, steps=(), confirmed_by=None)


def _answer(worked: Worked) -> Answer:
    solution = worked.solution
    words = (not worked.option and as_amount(worked.task, solution)) or solution.answer_words
    letters = (worked.option.letter,) if worked.option else ()
    return Answer(notation.formula(solution.shown), sp.srepr(solution.answer), words, letters)


def _ladder(worked: Worked) -> tuple[Hint, ...]:
    return ladder(worked.solution, _answer(worked), worked.reading.maths.text)


def _as_data(worked: Worked) -> Solved:
    solution = worked.solution
    return Solved(
        reading=worked.reading,
        steps=tuple(map(_shown, solution.steps)),
        answer=_answer(worked),
        skill=solution.skill,
        confirmed_by=solution.confirmed_by,
        hints=() if solution.steps and solution.confirmed_by else _ladder(worked),
        lesson=_lesson(worked),
        plottable=plottable(worked.task),
        task=to_json(worked.task),
        diagram=solution.diagram,
    )


def _lesson(worked: Worked) -> Lesson:
    """One part's approach and usual mistake would mislead about the others."""
    whole = lesson(worked.solution)
    is_mixed = worked.task.goal in (PARTS, TEST_OPTIONS)
    return Lesson("", "", whole.difficulty) if is_mixed else whole


def _shown(step: Step) -> ShownStep:
    detail = tuple(map(_shown, step.detail))
    return ShownStep(step.say, notation.formula(step.after), step.rule.name, step.rule.why, detail)
