"""Newton's method: slide down the tangent to the axis, again and again."""

from itertools import pairwise
from math import isfinite

import sympy as sp

from core.maths.build import ZERO, integer
from core.maths.errors import CannotSolve
from core.maths.steps import Ask, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.curves import rules
from core.maths.topics.curves.working import Calculus, decimal, is_near, number_at, only_letter
from core.maths.tree import Add, Apply, Div, Group, Neg, Node, Relation, Var, equation, substitute

MOST_STEPS = 30
FIGURES = 10
NUDGE = 1e-6


def newton(task: Task) -> Solution:
    """Take so many steps, or go on until the root settles."""
    work, formula, counted = Calculus(), task.slot("function"), task.optional("steps")
    x, count = only_letter(formula), integer(counted or ZERO)
    if count is None or not 0 <= count <= MOST_STEPS:
        raise CannotSolve(f"I can take up to {MOST_STEPS} steps.")
    start = task.optional("start") or _start(work, formula, x, task)
    rate = work.derive(formula, x, Apply("f", (x,), 1))
    step, last = Add((x, Neg(Div(formula, rate)))), Var(f"{x.name}_n")
    line = equation(Var(f"{x.name}_n+1"), substitute(step, {x: last}))
    work.write(rules.NEWTON, "Write Newton's formula for this function", line)
    places, first = [number_at(start)], int(task.choice("first") or 0)
    while len(places) <= (count or MOST_STEPS):
        places.append(number_at(step, **{x.name: places[-1]}))
        if not isfinite(places[-1]):
            raise CannotSolve("The method breaks down from that start: a tangent misses the axis.")
        name = Var(f"{x.name}_{first + len(places) - 1}")
        line, ask = Relation((name, decimal(places[-1], FIGURES)), ("~",)), "What comes next?"
        work.write(rules.NEWTON, "Put the last value in", line, ask=Ask(ask, line.sides[1:]))
        if not count and abs(places[-1] - places[-2]) < 1e-9:
            break
    else:
        if not count:
            raise CannotSolve("The values don't settle from that start. Try one nearer a root.")

    def height(place: float) -> float:
        return number_at(formula, **{x.name: place})

    agreed = all(
        is_near(a - 2 * NUDGE * height(a) / (height(a + NUDGE) - height(a - NUDGE)), b, 1e-4)
        for a, b in pairwise(places[: (count or 1) + 1])
    ) and bool(count or abs(height(places[-1])) < 1e-6)
    wanted = places[1:] if task.choice("give") == "each" else places[-1:]
    values = tuple(decimal(round(each, 12), FIGURES if task.rounding else 7) for each in wanted)
    shown = values[0] if len(values) == 1 else Group("list", values)
    return work.finish(to_sympy(shown), shown, "newtons_method", agreed, "following short chords")


def _start(work: Calculus, formula: Node, x: Var, task: Task) -> Node:
    """Choose a first guess, where there is only one root to find."""
    roots: list[sp.Expr] = Calculus().zeros(rules.NEWTON, formula, x, task.conditions)
    if len(roots) != 1:
        raise CannotSolve("Give me a first guess, so that I know which root you want.")
    start = decimal(round(float(roots[0]) + 0.06, 1))
    say = "A sketch shows a root near here, so start from it"
    work.write(rules.NEWTON, say, equation(Var(f"{x.name}_0"), start))
    return start
