"""Chooses the constants that make a function in pieces continuous."""

from itertools import combinations

import sympy as sp

from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.functions import rules
from core.maths.tree import Group, Limit, Node, Var, equation, substitute, variables


def continuous_for(task: Task) -> Solution:
    formulas, places, working = task.slots("formulas"), task.slots("where"), Working()
    letters = variables(Group("list", places))
    constants = [each for each in variables(Group("list", formulas)) if each not in letters]
    if len(letters) != 1 or not constants or len(formulas) != len(places):
        raise CannotSolve("I need pieces in one letter, and a constant to choose.")
    x = letters[0]
    pieces = [(formula, to_sympy(p).as_set()) for formula, p in zip(formulas, places, strict=True)]
    lines, joins = [], []
    for (one, first), (other, second) in combinations(pieces, 2):
        for join in first.closure & second.closure & first.boundary:
            at = from_sympy(join)
            sides = [_near(formula, x, at, working) for formula in (one, other)]
            lines.append(equation(*sides))
            joins.append((one, other, join))
            say = f"The pieces must meet at {plain(equation(x, at))}"
            working.write(rules.JOIN, say, lines[-1])
    if not lines:
        raise CannotSolve("Those pieces do not meet anywhere.")
    found = working.solve([line for line in lines if variables(line)], constants)
    if not isinstance(found.answer, sp.FiniteSet):
        raise CannotSolve("No single choice makes the pieces meet.")
    rows = [each if isinstance(each, sp.Tuple) else (each,) for each in found.answer]
    chosen = [dict[Node, Node](zip(constants, map(from_sympy, row), strict=True)) for row in rows]
    agreed = all_of(_meets(each, x, values) for each in joins for values in chosen)
    return working.finish(
        found.answer, found.shown, "limits", agreed, "trying values very near each join"
    )


def _near(formula: Node, x: Var, at: Node, working: Working) -> Node:
    """Give a piece's value at its end, or its limit if it has none."""
    if to_sympy(formula).subs(to_sympy(x), to_sympy(at)).has(sp.nan, sp.zoo):
        return from_sympy(working.result(Task("limit", (Limit(formula, x, at),))).answer)
    return substitute(formula, {x: at})


def _meets(join: tuple[Node, Node, sp.Expr], x: Var, values: dict[Node, Node]) -> bool | None:
    step, (*formulas, place) = sp.Rational(1, 10**9), join
    heights = [
        [
            value
            for side in (-step, step)
            if (
                value := sp.N(to_sympy(substitute(f, values)).subs(to_sympy(x), place + side), 30)
            ).is_real
        ]
        for f in formulas
    ]
    return bool(abs(heights[0][0] - heights[1][0]) < 1e-3) if all(heights) else None
