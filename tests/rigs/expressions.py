"""Build tasks from notation, and hold their solutions to what every solver promises."""

import re

from core.maths.checking import check_step
from core.maths.goals import solution_of
from core.maths.notation import parse, plain
from core.maths.presenting import present
from core.maths.task import Task


def read(text):
    """Read notation in which a lone i is the imaginary unit."""
    return parse(text, complex_numbers=bool(re.search(r"(?<![a-z])i(?![a-z])", text)))


def solved(goal, text, **fields):
    """Solve a task whose givens are separated by semicolons, and check every step."""
    task = Task(goal, tuple(map(read, text.split(";"))), **fields)
    solution = present(task, solution_of(task))
    assert [step.say for step in solution.steps if check_step(step, task) is False] == []
    return solution


def answer(goal, text, **fields):
    """Give the answer as it is shown, insisting that a second method confirmed it."""
    solution = solved(goal, text, **fields)
    assert solution.confirmed_by
    return plain(solution.shown)


def lines(steps):
    return [plain(step.after) for step in steps]
