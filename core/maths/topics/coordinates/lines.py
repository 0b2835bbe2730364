"""Gradients and intercepts."""

import sympy as sp

from core.maths.build import ZERO
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.numeric import holds_at
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.coordinates import rules
from core.maths.topics.coordinates.points import constructed, coordinates
from core.maths.topics.coordinates.sheet import BY_GEOMETRY
from core.maths.tree import Add, Div, Neg, Var, equation, substitute, variables

UPRIGHT = "Undefined: the line is vertical"


def gradient(task: Task) -> Solution:
    """Divide the rise by the run."""
    pairs, (first, second), working = coordinates(task), constructed(task), Working()
    if len(pairs) != 2 or first == second:
        raise CannotSolve("A gradient needs two different points in the plane.")
    run, rise = (Add((end, Neg(start))) for start, end in pairs)
    ask = Ask("How much does y change from the first point to the second?", (rise,))
    say = "Divide the change in y by the change in x"
    found = working.work_out(rules.RISE_OVER_RUN, say, Div(rise, run), ask=ask)
    slope = sp.Line(first, second).slope
    is_upright = found.answer is sp.nan
    agreed = slope.is_infinite if is_upright else slope.equals(found.answer)
    words = UPRIGHT * is_upright
    return working.finish(
        found.answer, found.shown, "straight_lines", agreed, BY_GEOMETRY, answer_words=words
    )


def y_intercept(task: Task) -> Solution:
    """Find the height of a graph where it meets the vertical axis."""
    curve, working = task.slot("curve"), Working()
    letters = variables(curve)
    if len(letters) > 1 or Var("y") in letters:
        raise CannotSolve("I need y as a function of one letter for that.")
    x = letters[0] if letters else Var("x")
    ask = Ask(f"What is {x.name} at every point on the y-axis?", (ZERO,))
    line = substitute(curve, {x: ZERO})
    found = working.work_out(rules.ON_THE_AXIS, f"Put in {x.name} = 0", line, ask=ask)
    if not found.answer.is_real:
        raise CannotSolve("That graph doesn't meet the y-axis.")
    agreed = holds_at(equation(line, from_sympy(found.answer)), {})
    return working.finish(found.answer, found.shown, "straight_lines", agreed, "recalculating")
