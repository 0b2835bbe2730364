"""Newton's method: slide down the tangent to the axis, again and again."""

from dataclasses import replace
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
MOST_ROOTS = 4
NUDGE = 1e-6


def _from_start(task: Task, start: Node) -> Solution:
    """Take so many steps, or go on until the root settles."""
    work, formula, counted = Calculus(), task.slot("function"), task.optional("steps")
    x, count = only_letter(formula), integer(counted or ZERO)
    if count is None or not 0 <= count <= MOST_STEPS:
        raise CannotSolve(f"I can take up to {MOST_STEPS} steps.")
    rate = work.derive(formula, x, Apply("f", (x,), 1))
    step, last = Add((x, Neg(Div(formula, rate)))), Var(f"{x.name}_n")
    line = equation(Var(f"{x.name}_n+1"), substitute(step, {x: last}))
    work.write(rules.NEWTON, "Write Newton's formula for this function", line)
    places, first = [number_at(start)], int(task.choice("first") or 0)
    say = (
        "Start from the first guess"
        if task.optional("start")
        else "Start near a root, from a sketch"
    )
    work.write(rules.NEWTON, say, equation(Var(f"{x.name}_{first}"), start))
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


def newton(task: Task) -> Solution:
    """Go from the start that is given. With none, find every root from a start near it."""
    if start := task.optional("start"):
        return _from_start(task, start)
    formula = task.slot("function")
    roots = Calculus().zeros(rules.NEWTON, formula, only_letter(formula), task.conditions)
    if not 0 < len(roots) <= MOST_ROOTS:
        raise CannotSolve("Give me a first guess, so that I know which root you want.")
    found = [_from_start(task, decimal(round(float(root) + 0.06, 1))) for root in roots]
    if not all(is_near(float(a.answer), float(b), 1e-4) for a, b in zip(found, roots, strict=True)):
        raise CannotSolve("Those roots are close together. Give me a first guess.")
    if len(found) == 1:
        return found[0]
    return replace(
        found[0],
        answer=sp.FiniteSet(*(each.answer for each in found)),
        shown=Group("list", tuple(each.shown for each in found)),
        steps=(*found[0].steps, *(step for each in found[1:] for step in each.steps[2:])),
    )
