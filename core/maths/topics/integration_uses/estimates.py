"""Estimates of an integral from a few heights: rectangles, trapeziums and Simpson's rule."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import sympy as sp

from core.maths.build import integer, numeral, product
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.curves.working import Calculus, decimal, is_near, number_at
from core.maths.topics.integration_uses import rules
from core.maths.tree import (
    Add,
    Apply,
    Div,
    Group,
    Integral,
    Neg,
    Node,
    Relation,
    Var,
    equation,
    substitute,
    variables,
)

MOST_STRIPS = 1000
MOST_LISTED = 13
Height = Callable[[float], float]


@dataclass(frozen=True)
class Estimate:
    name: str
    weights: Callable[[int], list[int]]  # of each height, for so many strips
    share: int  # what the width is divided by
    offset: sp.Rational  # where the first height is, in strips
    panel: Callable[[Height, float, float], float]  # the area of one panel, for the second check


ESTIMATES = {
    "left": Estimate("left endpoints", lambda n: [1] * n, 1, sp.S.Zero, lambda f, a, b: f(a)),
    "right": Estimate("right endpoints", lambda n: [1] * n, 1, sp.S.One, lambda f, a, b: f(b)),
    "midpoint": Estimate(
        "the midpoint rule", lambda n: [1] * n, 1, sp.S.Half, lambda f, a, b: f((a + b) / 2)
    ),
    "trapezium": Estimate(
        "the trapezium rule",
        lambda n: [1, *[2] * (n - 1), 1],
        2,
        sp.S.Zero,
        lambda f, a, b: (f(a) + f(b)) / 2,
    ),
    "simpson": Estimate(
        "Simpson's rule",
        lambda n: [1, *[4, 2] * (n // 2 - 1), 4, 1],
        3,
        sp.S.Zero,
        lambda f, a, b: (f(a) + 4 * f((a + b) / 2) + f(b)) / 6,
    ),
}


def estimate(task: Task) -> Solution:
    work, whole, count = Calculus(), task.slot("integral"), integer(task.slot("strips")) or 0
    rule = ESTIMATES[task.choice("rule") or "trapezium"]
    if not (isinstance(whole, Integral) and whole.low and whole.high) or variables(whole):
        raise CannotSolve("I need an integral with numbers for its limits.")
    if not 0 < count <= MOST_STRIPS:
        raise CannotSolve(f"I can use from 1 to {MOST_STRIPS} strips.")
    if rule.share == 3 and count % 2:
        raise CannotSolve("Simpson's rule needs an even number of strips.")
    x, low, weights = whole.variable, to_sympy(whole.low), rule.weights(count)
    gap = Div(Add((whole.high, Neg(whole.low))), numeral(count))
    width = to_sympy(gap)
    line = Relation((Var("h"), gap, from_sympy(width)), ("=", "="))
    ask = Ask("How wide is each strip?", (from_sympy(width),))
    work.write(rules.WIDTH, "Find the width of a strip", line, ask=ask)
    places = [from_sympy(low + (k + rule.offset) * width) for k in range(len(weights))]
    heights = [to_sympy(substitute(whole.body, {x: place})) for place in places]
    if not all(height.is_real for height in heights):
        raise CannotSolve(f"{plain(whole.body)} has no value at one of the points.")
    value = width / rule.share * sp.Add(*(w * h for w, h in zip(weights, heights, strict=True)))
    is_neat = value.is_Rational and value.q <= 10**5
    written = [from_sympy(h) if is_neat else decimal(h) for h in heights]
    if len(places) <= MOST_LISTED:
        named = (Apply("f", (place,)) for place in places)
        work.write(
            rules.HEIGHTS, "Find the heights", Group("list", tuple(map(equation, named, written)))
        )
        terms: tuple[Node, ...] = tuple(
            map(product, zip(map(numeral, weights), written, strict=True))
        )
        line = equation(Var("I"), product((from_sympy(width / rule.share), Add(terms))))
        work.write(rules.WEIGH, f"Use {rule.name}", Relation(line.sides, ("~",)))
    shown = from_sympy(value) if is_neat else decimal(value, 11 if task.rounding else 7)
    work.write(rules.WEIGH, "Add them up", Relation((Var("I"), shown), ("~",)))
    panels, start = count // (2 if rule.share == 3 else 1), number_at(whole.low)
    marks = [start + k * number_at(gap) * count / panels for k in range(panels + 1)]
    measured = sum(
        (b - a) * rule.panel(lambda at: number_at(whole.body, **{x.name: at}), a, b)
        for a, b in pairwise(marks)
    )
    agreed = is_near(measured, float(value))
    return work.finish(to_sympy(shown), shown, "numerical_integration", agreed, "adding each strip")
