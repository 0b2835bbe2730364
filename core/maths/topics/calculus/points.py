"""Put given values into a finished result."""

from dataclasses import replace

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.steps import Claim, Solution, Trail
from core.maths.task import Task
from core.maths.topics.calculus.confirming import confirm_equal
from core.maths.topics.calculus.lines import neatest, value_of, words, written
from core.maths.topics.calculus.reals import put, standard
from core.maths.topics.calculus.rules import PUT_IN, TIDY
from core.maths.tree import Node, Var, equation, substitute


def values_in(task: Task) -> dict[Node, Node]:
    """Read the task's x = 3 as a table of values."""
    if not all(isinstance(r.sides[0], Var) and r.signs == ("=",) for r in task.at):
        raise CannotSolve("I need each value in the form x = 3.")
    return {relation.sides[0]: relation.sides[1] for relation in task.at}


def evaluate_at(solution: Solution, point: dict[Node, Node]) -> Solution:
    """Carry a solution on to its value at a point."""
    filled = substitute(solution.shown, point)
    value = put(value_of(solution.shown), {value_of(k): value_of(v) for k, v in point.items()})
    if value is sp.nan:
        raise CannotSolve("The formula that I found has no value at that point.")
    value = neatest(value)
    trail = Trail(solution.shown)
    given = in_words(words("{}", equation(*pair)) for pair in point.items())
    trail.go(PUT_IN, f"Put in {given}", filled, Claim.ASIDE)
    trail.go(TIDY, "Work it out", written(value), Claim.EQUAL)
    return replace(
        solution,
        answer=standard(value),
        shown=trail.line,
        steps=(*solution.steps, *trail.steps) if solution.steps else (),
        confirmed_by=solution.confirmed_by if confirm_equal(filled, trail.line) else None,
    )
