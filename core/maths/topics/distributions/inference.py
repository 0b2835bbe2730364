"""Confidence intervals, and tests of a mean or a proportion."""

import math
from dataclasses import dataclass, replace
from statistics import NormalDist

import mpmath
import sympy as sp

from core.maths.build import ONE, compare, root, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.presenting import rounded
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.distributions import rules
from core.maths.topics.distributions.normal import (
    BY_INTEGRATING,
    PLACES,
    about,
    area,
    decimal,
    finish,
)
from core.maths.topics.probability.counting import whole
from core.maths.tree import Add, Div, Interval, Neg, Node, PlusMinus, Var

TAILS = ("different from", "less than", "greater than")


@dataclass(frozen=True)
class Curve:
    """The standard normal curve, or Student's with some degrees of freedom."""

    freedom: int | None

    @property
    def letter(self) -> Var:
        return Var("t" if self.freedom else "z")

    def above(self, score: float) -> float:
        if not self.freedom:
            return 1 - NormalDist().cdf(score)
        end = self.freedom / (self.freedom + score**2)
        tail = float(mpmath.betainc(self.freedom / 2, 0.5, 0, end, regularized=True)) / 2
        return tail if score > 0 else 1 - tail

    def integrated(self, score: float) -> float:
        """Find the same area from the curve's own formula."""
        if not (n := self.freedom):
            return area(score, math.inf)
        scale = mpmath.gammaprod([(n + 1) / 2], [n / 2]) / mpmath.sqrt(n * mpmath.pi)
        return 0.5 - float(
            scale * mpmath.quad(lambda t: (1 + t * t / n) ** (-(n + 1) / 2), [0, score])
        )

    def leaving(self, tail: float) -> float:
        """Find the score with this much area above it."""
        return float(
            mpmath.findroot(
                lambda z: self.above(float(z)) - tail,
                (0, 1e3),
                "bisect",
                tol=1e-20,
                maxsteps=80,
                verify=False,
            )
        )


def _size(node: Node) -> float:
    return float(to_sympy(node))


def _estimate(task: Task, working: Working, null: Node | None = None) -> tuple[Node, float, Curve]:
    """Write the sample's estimate and its standard error."""
    size, count = task.slot("size"), whole(task.slot("size"), 2, 10**7)
    mean, spread, successes = map(task.optional, ("mean", "deviation", "successes"))
    if successes and not mean and 0 < _size(successes) < count:
        estimate: Node = Div(successes, size)
        share = null or estimate
        line, curve = root(Div(times(share, Add((ONE, Neg(share)))), size)), Curve(None)
    elif mean and spread and _size(spread) > 0:
        estimate, line = mean, Div(spread, root(size))
        curve = Curve(count - 1 if task.choice("deviation_of") == "sample" else None)
    else:
        raise CannotSolve("I need a mean and a standard deviation, or a number of successes.")
    working.write(
        rules.STANDARD_ERROR,
        "Find the standard error",
        about(line, _size(line), Rounding(5, "figures")),
    )
    return estimate, _size(line), curve


def _named(curve: Curve) -> str:
    return f"t, with {curve.freedom} degrees of freedom" if curve.freedom else "z"


def interval(task: Task) -> Solution:
    level, working = _size(task.slot("level")), Working()
    if not 0.5 <= level <= 0.9999:
        raise CannotSolve("A confidence level is between 50% and 100%.")
    estimate, error, curve = _estimate(task, working)
    critical = curve.leaving((1 - level) / 2)
    working.write(
        rules.CRITICAL, f"Find the critical value of {_named(curve)}", about(curve.letter, critical)
    )
    line = Add(
        (estimate, PlusMinus(times(decimal(critical), decimal(error, Rounding(5, "figures")))))
    )
    working.write(rules.MARGIN, "Go that many standard errors each side of the estimate", line)
    rounding = task.rounding or Rounding(max(2, 2 - math.floor(math.log10(critical * error))))
    low, high = (
        rounded(sp.Rational(_size(estimate) + way * critical * error), rounding) for way in (-1, 1)
    )
    shown = Interval(low, high, low_open=True, high_open=True)
    agreed = math.isclose(curve.integrated(critical), (1 - level) / 2, abs_tol=1e-8)
    return working.finish(to_sympy(shown), shown, "inference", agreed, BY_INTEGRATING)


def significance(task: Task) -> Solution:
    """Give the p-value, and the decision if there is a significance level."""
    null, tail, working = task.slot("null"), task.choice("tail") or TAILS[0], Working()
    estimate, error, curve = _estimate(task, working, null)
    score = (_size(estimate) - _size(null)) / error
    line = Div(Add((estimate, Neg(null))), decimal(error, Rounding(5, "figures")))
    working.write(rules.STANDARDISE, f"Find the test statistic {_named(curve)}", about(line, score))
    start, sides = {TAILS[0]: (abs(score), 2), TAILS[1]: (-score, 1), TAILS[2]: (score, 1)}[tail]
    chance = sides * curve.above(start)
    say = f"Find the area beyond it, in {'both tails' if sides == 2 else 'that one tail'}"
    working.write(rules.AREA, say, about(Var("p"), chance))
    agreed = math.isclose(sides * curve.integrated(start), chance, abs_tol=1e-8)
    usual = PLACES if chance >= 0.001 else Rounding(2, "figures")
    if not (level := task.optional("level")):
        return finish(working, task, chance, usual, "inference", agreed)
    rejects = chance < _size(level)
    compared = compare(decimal(chance), "<" if rejects else ">=", level)
    working.write(rules.DECIDE, "Compare it with the significance level", compared)
    solution = finish(working, task, chance, usual, "inference", agreed)
    verdict = "reject" if rejects else "do not reject"
    return replace(
        solution, answer_words=f"p ≈ {plain(solution.shown)}, so {verdict} the null hypothesis"
    )
