"""Simplifying a ratio, sharing in one, and scaling by the unitary method."""

import math
from fractions import Fraction

import sympy as sp

from core.maths.build import numeral, times, total
from core.maths.composing import Working
from core.maths.diagrams import Diagram, Label, Stroke
from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.situations.values import as_answer
from core.maths.steps import Ask, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.ratio import rules
from core.maths.tree import Div, Group, Node
from core.maths.units import unit_named

MOST_BOXES = 12
CROSS_MULTIPLYING = "cross-multiplying"


def _sizes(nodes: tuple[Node, ...]) -> list[Fraction]:
    values = list(map(to_sympy, nodes))
    if not all(isinstance(value, sp.Rational) and value > 0 for value in values):
        raise CannotSolve("I need plain numbers above 0 for that.")
    return list(map(Fraction, values))


def _in_proportion(first: list[Fraction], second: list[Fraction]) -> bool:
    return all(a * second[0] == b * first[0] for a, b in zip(first, second, strict=True))


def _listed(values: list[Fraction]) -> Node:
    return Group("list", tuple(numeral(value, decimal=True) for value in values))


def simplify_parts(task: Task) -> Solution:
    """Simplify a ratio of three or more parts."""
    parts, working = _sizes(task.given), Working()
    scale = math.lcm(*(part.denominator for part in parts))
    whole = [part * scale for part in parts]
    if scale > 1:
        working.write(rules.WHOLE_PARTS, f"Multiply every part by {scale}", _listed(whole))
    shared = math.gcd(*map(int, whole))
    lowest = [part / shared for part in whole]
    say = f"Divide every part by {shared}" if shared > 1 else "The parts have no factor in common"
    ask = Ask("What is the biggest number that divides every part?", (numeral(shared),))
    working.write(rules.CANCEL, say, _listed(lowest), ask=ask)
    words = " : ".join(map(str, lowest))
    agreed = _in_proportion(parts, lowest)
    return working.finish(
        sp.Tuple(*lowest),
        _listed(lowest),
        "ratio",
        agreed,
        CROSS_MULTIPLYING,
        answer_words=words,
        units=("",) * len(parts),
    )


def share(task: Task) -> Solution:
    amount, parts, working = task.slot("amount"), task.slots("parts"), Working()
    sizes, unit = _sizes(parts), unit_named(task.unit)
    if len(parts) < 2:
        raise CannotSolve("A ratio needs at least two parts.")
    ask = Ask("How many equal parts are there altogether?", (numeral(sum(sizes)),))
    count = working.work_out(rules.PARTS, "Add the parts", total(parts), ask=ask)
    line = Div(amount, count.shown, "÷")
    one = working.work_out(
        rules.ONE_PART, "Find one part", line, ask=Ask("What is one part worth?", (line,))
    )
    line_of_shares = Group("list", tuple(times(part, one.shown) for part in parts))
    working.write(rules.SCALE_UP, "Multiply to get each share", line_of_shares)
    values = [one.answer * size for size in sizes]
    shown, words = zip(*(as_answer(value, unit, task.rounding) for value in values), strict=True)
    agreed = sum(values) == to_sympy(amount) and _in_proportion(sizes, list(map(Fraction, values)))
    return working.finish(
        sp.Tuple(*(map(to_sympy, shown) if task.rounding else values)),
        Group("list", shown),
        "sharing_in_a_ratio",
        agreed,
        "adding the shares back up",
        answer_words=in_words(words),
        units=(task.unit,) * len(parts),
        diagram=_bars(sizes),
    )


def so_many_parts(task: Task) -> Solution:
    """The amount is a known number of the ratio's parts, and some other number is wanted."""
    amount, known, wanted = map(task.slot, ("amount", "known", "wanted"))
    sizes, unit, working = _sizes(task.slots("parts")), unit_named(task.unit), Working()
    line = Div(amount, known, "÷")
    say = f"The amount stands for {plain(known)} of the parts, so find one part"
    one = working.work_out(rules.ONE_PART, say, line, ask=Ask("What is one part worth?", (line,)))
    say = f"What is asked for is {plain(wanted)} of the parts"
    value = working.work_out(rules.SCALE_UP, say, times(wanted, one.shown)).answer
    shown, words = as_answer(value, unit, task.rounding)
    agreed = _in_proportion(_sizes((known, wanted)), [Fraction(to_sympy(amount)), Fraction(value)])
    return working.finish(
        to_sympy(shown) if task.rounding else value,
        shown,
        "sharing_in_a_ratio",
        agreed,
        "comparing the two ratios",
        answer_words=words,
        units=(task.unit,),
        diagram=_bars(sizes),
    )


def _bars(parts: list[Fraction]) -> Diagram | None:
    """Draw a row of equal boxes for each share."""
    if max(parts) > MOST_BOXES or any(part.denominator > 1 for part in parts):
        return None
    boxes = tuple(
        Stroke(((x, y), (x + 1, y), (x + 1, y + 0.8), (x, y + 0.8), (x, y)), "thin", filled=True)
        for row, part in enumerate(parts)
        for x, y in ((n, -1.1 * row) for n in range(int(part)))
    )
    room = Stroke(((0, 0), (8, 0)), "none")  # so that a few boxes are not drawn huge
    labels = tuple(Label((0, 0.4 - 1.1 * row), str(p), (-1, 0)) for row, p in enumerate(parts))
    described = f"Bars of {in_words(map(str, parts))} equal boxes"
    return Diagram(described, (*boxes, room), labels, shows_answer=False)


def unitary(task: Task) -> Solution:
    """Find what one is worth, and scale up."""
    count, worth, wanted = task.given
    working, sizes = Working(), _sizes(task.given)
    ask = Ask(f"{plain(count)} of them come to {plain(worth)}. What does one come to?")
    one = working.work_out(rules.ONE_PART, "Find one", Div(worth, count, "÷"), ask=ask)
    found = working.work_out(
        rules.SCALE_UP, f"Multiply by {plain(wanted)}", times(one.shown, wanted)
    )
    shown, words = as_answer(found.answer, unit_named(task.unit), task.rounding)
    agreed = _in_proportion(sizes[:2], [sizes[2], Fraction(found.answer)])
    answer = to_sympy(shown) if task.rounding else found.answer
    return working.finish(
        answer,
        shown,
        "proportion",
        agreed,
        CROSS_MULTIPLYING,
        answer_words=words,
        units=(task.unit,),
    )
