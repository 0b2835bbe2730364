"""Motion along a line. Position, velocity and acceleration are each the rate of the one before."""

from itertools import pairwise

import sympy as sp

from core.maths.build import total
from core.maths.errors import CannotSolve
from core.maths.numeric import agree
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.confirming import derivative_of
from core.maths.topics.curves import rules
from core.maths.topics.curves.working import (
    Calculus,
    ends_of,
    is_near,
    line_of,
    number_at,
    only_letter,
)
from core.maths.tree import Call, Group, Integral, Node, Var, equation

S, V, A = Var("s"), Var("v"), Var("a")
BY_MOMENTS = "following the motion moment by moment"
MOMENTS = 400


def motion(task: Task) -> Solution:
    work, formula, wanted = Calculus(), task.slot("formula"), task.choice("wanted")
    t = only_letter(formula)
    velocity = measured = formula
    if task.choice("known") != "velocity":
        velocity = work.derive(formula, t, V, "Velocity is the rate of change of position")
        measured = derivative_of(formula, t)
    if wanted in ("displacement", "distance"):
        return _travel(work, task, velocity)
    name, line = V, velocity
    if wanted == "acceleration":
        name, line = (
            A,
            work.derive(velocity, t, A, "Acceleration is the rate of change of velocity"),
        )
        measured = derivative_of(velocity, t)
    agreed = agree(line, measured)
    if wanted == "rest":
        times = [each for each in work.zeros(rules.AT_REST, line, t, task.conditions) if each >= 0]
        work.assumed.append("I left out any time before 0.")
        shown = Group("list" if times else "set", tuple(equation(t, line_of(x)) for x in times))
        words = "" if times else "It is never at rest"
        found = sp.FiniteSet(*times)
        return work.finish(found, shown, "motion", agreed, BY_MOMENTS, answer_words=words)
    line = Call("abs", (line,)) if wanted == "speed" else line
    at = {each.sides[0]: each.sides[1] for each in task.at}
    answer = (
        work.put(rules.AT_TIME, Call("abs", (V,)) if wanted == "speed" else name, line, at)
        if at
        else to_sympy(line)
    )
    return work.finish(answer, from_sympy(answer) if at else line, "motion", agreed, BY_MOMENTS)


def _travel(work: Calculus, task: Task, velocity: Node) -> Solution:
    """Integrate the velocity. For distance, a stretch that goes backwards counts as positive."""
    (t, low, high), is_distance = ends_of(task), task.choice("wanted") == "distance"
    turns = work.zeros(rules.AT_REST, velocity, t, task.conditions) if is_distance else []
    cuts = sorted({to_sympy(low), *turns, to_sympy(high)}, key=float)
    if not all(cut.is_finite for cut in cuts):
        raise CannotSolve("I need a time to start and a time to stop.")
    pieces = []
    for start, end in pairwise(cuts):
        goes_back = is_distance and number_at(velocity, **{t.name: float(start + end) / 2}) < 0
        speed = from_sympy(-to_sympy(velocity)) if goes_back else velocity
        pieces.append(Integral(speed, t, line_of(start), line_of(end)))
    say = "Integrate the speed, one stretch at a time" if is_distance else "Integrate the velocity"
    found = work.integrate(rules.TRAVEL, say, Var("d") if is_distance else S, total(pieces))
    tick = float(cuts[-1] - cuts[0]) / MOMENTS
    times = (float(cuts[0]) + (k + 0.5) * tick for k in range(MOMENTS))
    moves = [tick * number_at(velocity, **{t.name: time}) for time in times]
    spare = sum(map(abs, moves))  # so that a displacement of zero can be compared too
    agreed = is_near(spare + (spare if is_distance else sum(moves)), spare + found.answer, 2e-3)
    return work.finish(found.answer, found.shown, "motion", agreed, BY_MOMENTS)
