"""Areas under a normal curve, and the values that cut them off."""

import math
from fractions import Fraction
from statistics import NormalDist
from typing import Any

import mpmath
import sympy as sp

from core.maths.build import ONE, numeral, times
from core.maths.composing import Working
from core.maths.diagrams import Diagram, Label, Stroke
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.presenting import rounded
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.distributions import rules
from core.maths.topics.probability.sentences import X
from core.maths.tree import Add, Div, Neg, Node, Relation, Var, variables

PLACES = Rounding(4)
REACH, HEIGHT = 3.5, 3.0  # of the drawn curve, in standard deviations
BY_INTEGRATING = "integrating the curve"
Z = Var("z")


def decimal(size: float, rounding: Rounding = PLACES) -> Node:
    """Round, without the zeros that only fill up the places."""
    near = rounded(sp.Rational(size), rounding)
    return numeral(Fraction(to_sympy(near)), decimal=True)


def about(left: Node, size: float, rounding: Rounding = PLACES) -> Relation:
    right = decimal(size, rounding)
    return Relation(
        (left, right), ("=" if math.isclose(to_sympy(right), size, rel_tol=1e-12) else "~",)
    )


def finish(
    working: Working,
    task: Task,
    size: float,
    usual: Rounding,
    skill: str,
    agreed: bool,
    **more: Any,
) -> Solution:
    """Give a number that can only be written roughly."""
    shown = rounded(sp.Rational(size), task.rounding or usual)
    answer = to_sympy(shown) if task.rounding else sp.Float(size, 12)
    words = "" if task.rounding else f"about {plain(shown)}"
    return working.finish(
        answer, shown, skill, agreed, BY_INTEGRATING, answer_words=words, units=("",), **more
    )


def area(low: float, high: float) -> float:
    """Integrate the standard curve, for the second check."""
    ends = [max(low, -40), min(high, 40)]
    return float(
        mpmath.quad(mpmath.npdf, sorted({*ends, *(z for z in (-4, 0, 4) if ends[0] < z < ends[1])}))
    )


def normal(task: Task) -> Solution:
    mean, spread, working = task.slot("mean"), task.slot("deviation"), Working()
    if not to_sympy(spread).is_positive:
        raise CannotSolve("A standard deviation must be above 0.")
    curve = NormalDist(float(to_sympy(mean)), float(to_sympy(spread)))
    if share := task.optional("below"):
        return _value_for(task, curve, share, working)
    low, high = _ends(task.optional("event"))
    scores = []
    for end, endless in ((low, -math.inf), (high, math.inf)):
        scores.append(curve.zscore(float(to_sympy(end))) if end else endless)
        if end:
            line = Div(Add((end, Neg(mean))), spread)
            working.write(
                rules.STANDARDISE,
                f"Find the standard score of {plain(end)}",
                about(line, scores[-1]),
            )
    if scores[0] >= scores[1]:
        raise CannotSolve("The lower end must come first.")
    below = [NormalDist().cdf(score) for score in scores]
    for score, chance in zip(scores, below, strict=True):
        if math.isfinite(score):
            working.write(
                rules.AREA,
                f"Look up the area to the left of {plain(decimal(score))}",
                decimal(chance),
            )
    if low:
        rest = Add((decimal(below[1]) if high else ONE, Neg(decimal(below[0]))))
        working.write(rules.AREA, "Subtract, to leave the area that you want", rest)
    chance = below[1] - below[0]
    marks = {score: plain(end) for score, end in zip(scores, (low, high), strict=True) if end}
    agreed = math.isclose(chance, area(*scores), abs_tol=1e-9)
    usual = PLACES if chance >= 0.001 else Rounding(3, "figures")
    return finish(
        working,
        task,
        chance,
        usual,
        "normal_distribution",
        agreed,
        diagram=_shaded(scores, {0: plain(mean)} | marks),
    )


def _ends(event: Node | None) -> tuple[Node | None, Node | None]:
    match event:
        case Relation(sides, signs) if variables(event) == [X] and X in sides:
            if set(signs) <= {">", ">="}:
                sides = sides[::-1]
            if set(signs) <= {">", ">="} or set(signs) <= {"<", "<="}:
                at = sides.index(X)
                return sides[at - 1] if at else None, sides[at + 1] if sides[at + 1 :] else None
    raise CannotSolve("I need a range such as X < 55: any one exact value has probability 0.")


def _value_for(task: Task, curve: NormalDist, share: Node, working: Working) -> Solution:
    chance = float(to_sympy(share))
    if not 0 < chance < 1 or task.optional("event"):
        raise CannotSolve("I need a probability between 0 and 1.")
    score, value = NormalDist().inv_cdf(chance), curve.inv_cdf(chance)
    working.write(
        rules.CRITICAL,
        f"Find the standard score with an area of {plain(share)} to its left",
        about(Z, score),
    )
    line = Add((task.slot("mean"), times(decimal(score), task.slot("deviation"))))
    working.write(rules.STANDARDISE, "Go that many standard deviations from the mean", line)
    agreed = math.isclose(area(-math.inf, curve.zscore(value)), chance, abs_tol=1e-9)
    usual = Rounding(2) if curve.stdev >= 1 else PLACES
    diagram = _shaded([-math.inf, score], {0: plain(task.slot("mean")), score: "?"})
    return finish(working, task, value, usual, "normal_distribution", agreed, diagram=diagram)


def _shaded(scores: list[float], marks: dict[float, str]) -> Diagram:
    def along(low: float, high: float) -> list[tuple[float, float]]:
        places = (low + (high - low) * n / 40 for n in range(41))
        return [(round(z, 3), round(HEIGHT * math.exp(-z * z / 2), 3)) for z in places]

    low, high = (min(max(score, -REACH), REACH) for score in scores)
    strokes = (
        Stroke(((low, 0), *along(low, high), (high, 0)), "thin", filled=True),
        Stroke(tuple(along(-REACH, REACH))),
        Stroke(((-REACH, 0), (REACH, 0)), "thin"),
        Stroke(((0, 0), (0, HEIGHT)), "dashed"),
    )
    crowded = any(0 < abs(z) < 0.7 for z in marks)
    labels = tuple(
        Label((z, HEIGHT), text, (0, 1))
        if crowded and not z
        else Label((z, 0), text, (0, -1), text == "?")
        for z, text in marks.items()
        if abs(z) <= REACH
    )
    return Diagram("A normal curve, with the area in question shaded", strokes, labels)
