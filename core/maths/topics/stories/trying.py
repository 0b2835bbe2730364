"""Solves a model's translation, and checks all that code can check of it against the text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

import sympy as sp

from core.maths import engine
from core.maths.build import numeral
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.results import Lesson, Question, Solved
from core.maths.task import Task
from core.maths.task_json import to_json
from core.maths.topics.stories.data import SetUp, Tried
from core.maths.topics.stories.dimensions import clash
from core.maths.topics.stories.reading import task_of
from core.maths.topics.stories.solving import Route, measure, route
from core.maths.topics.stories.text import Text
from core.maths.tree import Node, Num, walk
from core.maths.units import units_at

APPROACH = "Name what is unknown, write what the story says as maths, and work it out."
MISTAKE = "Stopping at a number that is only a step on the way. Read the question again at the end."
UNSOLVED = "I could not solve that."
UNUSED = "I did not use {}. Check that the question can do without."
NO_WORKING = "It gives an answer with no calculation."
NOT_WHOLE = "It does not give a whole number, and whole things are being counted."
NEGATIVE = "It gives less than nothing, which does not suit the question."
_SIGNED = re.compile(
    r"temperature|degree|°|below|negative|balance|change|net\b|[-−]\d", re.IGNORECASE
)
_MAY_BE_PART = re.compile(r"\d[./,]\d|average|mean\b|\bper\b|fraction|times|half", re.IGNORECASE)


def try_story(question: str, set_up: SetUp) -> Tried:
    text = Text(question)
    read = engine.guarded(lambda: _routed(task_of(set_up, text)))
    if not isinstance(read, tuple):
        return Tried(None, getattr(read, "reason", UNSOLVED))
    task, way = read
    solved = engine.solve(Question("", task=to_json(task)))
    if not (isinstance(solved, Solved) and solved.steps):
        return Tried(None, UNSOLVED)

    wanted, used = task.slots("wanted"), _numbers(way.lines)
    values = [way.values[letter] for letter in wanted]
    asked = {letter: measure(task.unit) for letter in wanted[:1] if len(wanted) == 1}
    faults = (
        _from_nowhere(used, text),
        NO_WORKING if len(used) < 2 and len(way.lines) == 1 and _is_copied(values, used) else "",
        clash(way.lines, text, {letter: unit for letter, unit in asked.items() if unit}),
        _unsuited(values, set_up.unit.strip(), question),
    )
    left_out = list(_left_out(used, text))
    notes = (UNUSED.format(in_words(left_out)),) if left_out else ()
    solved = replace(
        solved,
        reading=replace(solved.reading, assumed=notes),
        lesson=Lesson(APPROACH, MISTAKE, solved.lesson.difficulty if solved.lesson else "medium"),
    )
    compared = tuple(sorted(map(sp.srepr, values)))
    return Tried(solved, next(filter(None, faults), ""), compared, story=True)


def try_wording(question: Question, command: str) -> Tried:
    """Solve a question as a model has restated it. The student is shown the engine's reading."""
    solved = engine.solve(replace(question, text=command, choice=None))
    if not (isinstance(solved, Solved) and solved.confirmed_by):
        return Tried(None, UNSOLVED)
    text, restated = Text(question.text), Text(command)
    used = [mention.plain for mention in restated.mentions if mention.plain is not None]
    written = {value for mention in restated.mentions for value in mention.values}
    fault = _from_nowhere(used, text)
    if left_out := list(_left_out([*written, Fraction(0), Fraction(1)], text)):
        fault = fault or f"It leaves out {in_words(left_out)}."
    return Tried(solved, fault, (solved.answer.srepr,))


def _routed(task: Task) -> tuple[Task, Route]:
    return task, route(task)


def _numbers(lines: Iterable[Node]) -> list[Fraction]:
    return [Fraction(part.digits) for line in lines for part in walk(line) if isinstance(part, Num)]


def _is_copied(values: Sequence[sp.Expr], used: Sequence[Fraction]) -> bool:
    return all(value in map(sp.Rational, used) for value in values)


def _from_nowhere(used: Iterable[Fraction], text: Text) -> str:
    strangers = [plain(numeral(n, decimal=True)) for n in dict.fromkeys(used) if not text.gives(n)]
    return f"It uses {in_words(strangers)}, which the question does not give." if strangers else ""


def _left_out(used: Sequence[Fraction], text: Text) -> Iterator[str]:
    yield from dict.fromkeys(m.written for m in text.mentions if m.values.isdisjoint(used))


def _unsuited(values: Sequence[sp.Expr], unit: str, question: str) -> str:
    if unit and any(value < 0 for value in values) and not _SIGNED.search(question):
        return NEGATIVE
    counts = bool(re.search(r"how many", question, re.IGNORECASE) or not question.isascii())
    is_a_thing = bool(unit) and not units_at(unit)[0] and not re.search(r"/|\bper\b", unit)
    is_whole = all(value.is_integer for value in values)
    return NOT_WHOLE * (
        counts and is_a_thing and not is_whole and not _MAY_BE_PART.search(question)
    )
