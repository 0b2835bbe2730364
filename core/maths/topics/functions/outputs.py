"""The range of a function: its graph is followed between its turns, gaps and ends."""

from dataclasses import replace
from itertools import pairwise

import sympy as sp

from core.maths.build import ZERO, unused_letter
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Claim, Solution, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.curves import rules
from core.maths.topics.curves.curve import Curve
from core.maths.topics.equations.lines import calls, degree
from core.maths.topics.equations.ranges import WHOLE_LINE, statement_of
from core.maths.topics.equations.trigonometric import TRIG
from core.maths.topics.equations.work import Setting, Work
from core.maths.tree import Limit, Node, Relation, Var, equation, variables

NO_WAY = "I don't have a sure way to find that range."


def function_range(task: Task) -> Solution:
    """Find every value that a function takes."""
    curve, trail = Curve.of(task), Trail(task.given[0])
    y = unused_letter("yw", curve.formula)
    if not task.conditions and calls(curve.formula, TRIG, curve.x):
        curve = _one_period(curve, trail)
    domain = curve.domain(curve.formula)
    if domain.answer != WHOLE_LINE and not curve.conditions:
        trail.note(rules.INPUTS, "Start from the domain", domain.shown, Claim.ASIDE)
    marks = sorted({*_turns(curve, domain.answer, trail), *domain.answer.boundary}, key=float)
    reached = [_height(curve, mark, y, trail) for mark in marks if mark in domain.answer]
    for low, high in pairwise(dict.fromkeys([-sp.oo, *marks, sp.oo])):
        stretch = sp.Interval.open(low, high)
        if (stretch & domain.answer).measure:
            reached.append(_followed(curve, stretch, y, trail))
    found = sp.Union(*reached)
    shown = _described(found, y)
    trail.note(rules.OUTPUTS, "Put all the values together", shown, Claim.ASIDE)
    steps = trail.steps[:-1] if len(reached) == 1 else trail.steps
    words = "All real numbers" if found == WHOLE_LINE else ""
    return Solution(found, shown, tuple(steps), "functions", curve.confirmed_by, (), words)


def _described(found: sp.Set, letter: Var) -> Node:
    return statement_of(Work(letter, letter, Setting(turns=Var("n"))), found)


def _one_period(curve: Curve, trail: Trail) -> Curve:
    period = sp.periodicity(to_sympy(curve.formula), to_sympy(curve.x))
    if not period:
        raise CannotSolve(NO_WAY)
    window = Relation((ZERO, curve.x, from_sympy(period)), ("<=", "<="))
    trail.note(rules.INPUTS, "The graph repeats, so one period is enough", window, Claim.ASIDE)
    return replace(curve, conditions=(window,))


def _turns(curve: Curve, domain: sp.Set, trail: Trail) -> list[sp.Expr]:
    """Find where the graph is level or has a corner: in between, it only rises or only falls."""
    gradient = curve.gradient().shown
    level = curve.meeting(gradient, ZERO)[0] if variables(gradient) else []
    corners = [p for p in curve.domain(gradient).answer.boundary if p in domain.interior]
    for modulus in calls(curve.formula, ["abs"], curve.x):
        corners += curve.meeting(modulus.args[0], ZERO)[0]
    places = [place for place in (*level, *corners) if place in domain]
    if degree(curve.formula, curve.x) == 2:
        square = curve.ask(Task("complete_square", (curve.formula,))).shown
        trail.go(rules.OUTPUTS, "Complete the square to find the vertex", square, Claim.EQUAL)
    elif places:
        where = _described(sp.FiniteSet(*places), curve.x)
        trail.note(rules.LEVEL, "Find where it is level or has a corner", where, Claim.ASIDE)
    return places


def _height(curve: Curve, place: sp.Expr, y: Var, trail: Trail) -> sp.Set:
    height = curve.value(curve.formula, place).answer
    say = f"At {plain(equation(curve.x, from_sympy(place)))}"
    trail.note(rules.HEIGHT, say, equation(y, from_sympy(height)), Claim.ASIDE)
    return sp.FiniteSet(height)


def _followed(curve: Curve, stretch: sp.Interval, y: Var, trail: Trail) -> sp.Set:
    """Find the heights on a stretch with no turn in it, from the limits at its two ends."""
    ends = (
        Limit(curve.formula, curve.x, from_sympy(stretch.start), "+"),
        Limit(curve.formula, curve.x, from_sympy(stretch.end), "-"),
    )
    first, last = (curve.ask(Task("limit", (end,))).answer for end in ends)
    if not (first.is_extended_real and last.is_extended_real) or first == last:
        raise CannotSolve(NO_WAY)
    heights = sp.Interval.open(min(first, last), max(first, last))
    where = "" if stretch == WHOLE_LINE else f"For {plain(_described(stretch, curve.x))} "
    way = "rises" if first < last else "falls"
    say = f"{where}the graph {way} from {plain(from_sympy(first))} to {plain(from_sympy(last))}"
    trail.note(rules.OUTPUTS, say[0].upper() + say[1:], _described(heights, y), Claim.ASIDE)
    return heights


def end_of_range(task: Task) -> Solution:
    """Read a greatest or a least value off the range, if the function reaches it."""
    working, is_top = Working(), task.choice("wanted") == "maximum value"
    found = working.show(Task("function_range", task.given))
    end = found.answer.sup if is_top else found.answer.inf
    if end not in found.answer:
        raise CannotSolve(f"It has no {task.choice('wanted')}.")
    shown = from_sympy(end)
    working.write(rules.OUTPUTS, f"Take the {'top' if is_top else 'bottom'} of the range", shown)
    agreed = True if found.confirmed_by else None
    return working.finish(end, shown, "functions", agreed, found.confirmed_by or "")
