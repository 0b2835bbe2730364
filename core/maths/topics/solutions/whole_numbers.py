"""The whole numbers that satisfy an inequality, or the greatest or least of them."""

from itertools import product

import sympy as sp

from core.maths.build import both, either, numeral
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.numeric import holds_at
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.solutions import rules
from core.maths.tree import Group, Node, Var, equation, substitute, variables

MOST_LISTED = 60
MARGIN = 25  # how far past the answer the second method tries numbers
LOWEST = {"integer": -sp.oo, "positive integer": 1, "whole number": 0}
SKILL, TRIED = "whole_number_solutions", "trying each whole number"


def say(task: Task) -> str:
    kind, pick = task.choice("among") or "integer", task.choice("pick")
    if pick in ("greatest", "least"):
        return f"Find the {pick} {kind} that satisfies this"
    return f"{'Count' if pick else 'List'} the {kind}s that satisfy this"


def whole_solutions(task: Task) -> Solution:
    statement, working = both(task.given), Working()
    lowest, pick = LOWEST[task.choice("among") or "integer"], task.choice("pick")
    letters = variables(statement)
    if len(letters) == 2 and len(task.given) == 1 and lowest != -sp.oo and pick in (None, "count"):
        return _pairs(statement, letters, int(lowest), counted=bool(pick))
    if len(letters) != 1:
        raise CannotSolve("I need a statement in one letter.")
    solved = working.solve(task.given, ())
    allowed = solved.answer & sp.Interval(lowest, sp.oo)
    low, high = (allowed.inf, allowed.sup) if allowed else (sp.S.Zero, sp.S.Zero)
    if pick == "greatest":
        low = sp.Max(low, high - MARGIN)
    elif pick == "least":
        high = sp.Min(high, low + MARGIN)
    if not (low.is_finite and high.is_finite) or high - low > MOST_LISTED:
        raise CannotSolve("There are too many whole numbers in that range to list.")
    span = range(int(max(lowest, sp.floor(low) - MARGIN)), int(high) + MARGIN)
    found = [n for n in span if allowed.contains(n) is sp.true]
    tried = [n for n in span if holds_at(substitute(statement, {letters[0]: numeral(n)}), {})]
    if pick and pick != "count" and not found:
        raise CannotSolve("No whole number satisfies that.")
    shown: Node = Group("set", tuple(map(numeral, found)))
    answer = sp.FiniteSet(*found)
    if pick != "greatest" and pick != "least":
        working.write(rules.WHOLE_NUMBERS, "List those in the range", shown)
    if pick:
        value = len(found) if pick == "count" else found[-1 if pick == "greatest" else 0]
        answer, shown = sp.S(value), numeral(value)
        told = "Count them" if pick == "count" else f"Take the {pick} in the range"
        working.write(rules.WHOLE_NUMBERS, told, shown)
    words = "" if found or pick else "There are none"
    return working.finish(
        answer, shown, SKILL, found == tried, TRIED, answer_words=words, diagram=solved.diagram
    )


def _pairs(statement: Node, letters: list[Var], lowest: int, *, counted: bool) -> Solution:
    """Solve ax + by = c, where all three are positive and so the search has an end."""
    stated, (x, y), working = to_sympy(statement), map(to_sympy, letters), Working()
    line = (stated.lhs - stated.rhs).as_poly(x, y) if isinstance(stated, sp.Eq) else None
    if line is None or not line.is_linear:
        raise CannotSolve("With two letters, I need a linear equation.")
    a, b, c = (line.coeff_monomial(term) * sp.sign(line.LC()) for term in (x, y, 1))
    if min(a, b, -c) <= 0 or c * c / (a * b) > MOST_LISTED**2:
        raise CannotSolve("There are too many pairs to try.")
    working.solve([statement], letters[1:])
    across, up = (range(lowest, int(-c / size) + 1) for size in (a, b))
    found = [(m, int(n)) for m in across if (n := (-c - a * m) / b).is_Integer and n >= lowest]
    cases: dict[tuple[int, int], dict[Node, Node]] = {
        pair: dict(zip(letters, map(numeral, pair), strict=True)) for pair in product(across, up)
    }
    tried = [pair for pair, at in cases.items() if holds_at(substitute(statement, at), {})]
    shown: Node = Group("set", ())
    if found:
        shown = either(both(equation(*each) for each in cases[pair].items()) for pair in found)
    told = f"Try each {letters[0].name}, and keep those that make {letters[1].name} whole"
    working.write(rules.WHOLE_NUMBERS, told, shown)
    if counted:
        working.write(rules.WHOLE_NUMBERS, "Count them", shown := numeral(len(found)))
    answer = sp.S(len(found)) if counted else sp.FiniteSet(*found)
    return working.finish(answer, shown, SKILL, found == tried, TRIED)
