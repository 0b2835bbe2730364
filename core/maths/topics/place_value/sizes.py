"""Ordering, estimating and bounds."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import sympy as sp

from core.maths.build import TWO, compare, integer, numeral
from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.numeric import holds_at
from core.maths.presenting import rounded
from core.maths.steps import Ask, Claim, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.numbers.calculating import as_decimal_line
from core.maths.topics.place_value import rules
from core.maths.tree import (
    Add,
    Div,
    Group,
    Neg,
    Node,
    Num,
    Pow,
    Relation,
    Var,
    equation,
    map_children,
)

ONE_FIGURE = Rounding(1, "figures")
BOUNDS = ("lower bound", "upper bound", "lower and upper bounds", "error interval")


def order(task: Task) -> Solution:
    values, working = {node: to_sympy(node) for node in task.given}, Working()
    if len(task.given) < 2 or not all(value.is_real for value in values.values()):
        raise CannotSolve("I need at least two real numbers to put in order.")
    for node, value in values.items():
        if (line := as_decimal_line(node, value)).sides[1] != node:
            working.write(rules.SAME_FORM, "Write it as a decimal", line, Claim.FACT)
    falls = task.choice("first") == "largest"
    ordered = sorted(task.given, key=values.__getitem__, reverse=falls)
    shown = Group("list", tuple(ordered))
    working.write(rules.SAME_FORM, "Put them in order, as they were first written", shown)
    agreed = all_of(
        holds_at(compare(a, ">=" if falls else "<=", b), {}) for a, b in pairwise(ordered)
    )
    return working.finish(
        sp.Tuple(*map(values.get, ordered)), shown, "ordering", agreed, "comparing neighbours"
    )


def _roughly(node: Node) -> Node:
    if isinstance(node, Pow):
        return replace(node, base=_roughly(node.base))
    if isinstance(node, Num):
        return numeral(Fraction(to_sympy(rounded(to_sympy(node), ONE_FIGURE))), decimal=True)
    return map_children(node, _roughly)


def estimate(task: Task) -> Solution:
    sum_, working = task.slot("calculation"), Working()
    found = working.work_out(
        rules.ROUGHLY, "Round each number to 1 significant figure", _roughly(sum_)
    )
    if not found.answer.is_Rational:
        raise CannotSolve("Rounding doesn't make that one easy.")
    working.assumed.append("This is an estimate. Another sensible rounding may give another.")
    return working.finish(found.answer, found.shown, "estimating", True, "recalculating")


def accuracy(task: Task) -> Rounding | None:
    """Give the rounding that a number has already had."""
    places, figures = (
        integer(task.optional(name) or Var("n")) for name in ("to_places", "to_figures")
    )
    if figures:
        return Rounding(figures, "figures")
    return None if places is None else Rounding(places)


def bounds(task: Task) -> Solution:
    number, which, working = task.slot("number"), task.choice("which") or BOUNDS[2], Working()
    value, rounding = to_sympy(number), accuracy(task)
    if (
        not (rounding and value.is_Rational and value > 0)
        or to_sympy(rounded(value, rounding)) != value
    ):
        raise CannotSolve("I need a positive number, and the accuracy that it was rounded to.")
    first = sp.floor(sp.log(value, 10)) + 1 if rounding.kind == "figures" else 0
    unit = Fraction(10) ** int(first - rounding.digits)
    if rounding.kind == "figures" and sp.log(value, 10).is_Integer:
        raise CannotSolve("The columns change at that number, so books differ on its lower bound.")
    line = Div(numeral(unit, decimal=True), TWO, "÷")
    half = numeral(unit / 2, decimal=True)
    working.write(
        rules.HALF_A_UNIT,
        "Halve the unit that it was rounded to",
        equation(line, half),
        Claim.FACT,
        ask=Ask("What is half of the unit that it was rounded to?", (half,)),
    )
    ends = [
        working.work_out(rules.HALF_A_UNIT, say, Add((number, step)))
        for say, step, other in (
            ("Take it off", Neg(half), BOUNDS[1]),
            ("Add it on", half, BOUNDS[0]),
        )
        if which != other
    ]
    nudge = sp.Rational(unit) / 10**6
    agreed = all(
        {to_sympy(rounded(end.answer + way * nudge, rounding)) == value for way in (-1, 1)}
        == {True, False}
        for end in ends
    )
    answer, shown = ends[0].answer, ends[0].shown
    if which == BOUNDS[3]:
        answer = sp.Interval.Ropen(answer, ends[1].answer)
        shown = Relation((shown, Var("x"), ends[1].shown), ("<=", "<"))
    elif ends[1:]:
        answer, shown = sp.Tuple(answer, ends[1].answer), Group("list", (shown, ends[1].shown))
    return working.finish(answer, shown, "bounds", agreed, "rounding just inside and outside it")
