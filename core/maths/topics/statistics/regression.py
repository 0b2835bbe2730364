"""The line of best fit, and the correlation coefficient."""

import math
import statistics
from fractions import Fraction

import sympy as sp

from core.maths.build import product_minus_first, root, times, total_without_zeros
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.presenting import rounded
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.statistics import rules
from core.maths.topics.statistics.tables import exact, written
from core.maths.tree import Add, Div, Group, Neg, Node, Relation, Var, children, equation

FIGURES = Rounding(5, "figures")
X, Y = Var("x"), Var("y")


def _near(value: Fraction | sp.Expr, rounding: Rounding | None = None) -> Node:
    return written(
        Fraction(
            to_sympy(
                rounded(
                    sp.Rational(value) if isinstance(value, Fraction) else value,
                    rounding or FIGURES,
                )
            )
        )
    )


def _about(left: Node, value: Fraction) -> Node:
    return Relation((left, _near(value)), ("=" if exact(_near(value)) == value else "~",))


def regression(task: Task) -> Solution:
    points = [list(map(exact, children(point))) for point in task.slots("points")]
    if len(points) < 3 or {*map(len, points)} != {2}:
        raise CannotSolve("I need at least three pairs of numbers.")
    (xs, ys), working = zip(*points, strict=True), Working()
    x_mean, y_mean = sum(xs) / len(xs), sum(ys) / len(ys)
    working.write(rules.SUMS, "Find the mean point", Group("tuple", (_near(x_mean), _near(y_mean))))
    across, up = [x - x_mean for x in xs], [y - y_mean for y in ys]
    xx, yy, xy = (
        sum((a * b for a, b in zip(*pair, strict=True)), Fraction())
        for pair in ((across, across), (up, up), (across, up))
    )
    if not xx or (not yy and task.goal == "correlation"):
        raise CannotSolve("Those points need to vary.")
    working.write(rules.SUMS, "Add up the squares of the gaps across", _about(Var("S_xx"), xx))
    working.write(
        rules.SUMS, "Add up the products of the gaps across and up", _about(Var("S_xy"), xy)
    )
    sample = [list(map(float, column)) for column in (xs, ys)]
    if task.goal == "correlation":
        working.write(rules.SUMS, "Add up the squares of the gaps up", _about(Var("S_yy"), yy))
        line = Div(_near(xy), root(times(_near(xx), _near(yy))))
        working.write(rules.FIT, "Compare the products with the squares", equation(Var("r"), line))
        value = sp.Rational(xy) / sp.sqrt(sp.Rational(xx * yy))
        shown = rounded(value, task.rounding or Rounding(4))
        agreed = math.isclose(statistics.correlation(*sample), value, abs_tol=1e-9)
        words = "" if task.rounding or to_sympy(shown) == value else f"about {plain(shown)}"
        answer = to_sympy(shown) if task.rounding else value
        return working.finish(
            answer, shown, "regression", agreed, "recalculating", answer_words=words, units=("",)
        )
    slope = xy / xx
    height = y_mean - slope * x_mean
    working.write(
        rules.FIT, "Divide these to get the gradient", _about(Div(_near(xy), _near(xx)), slope)
    )
    through = Add((_near(y_mean), Neg(times(_near(slope), _near(x_mean)))))
    working.write(rules.FIT, "Put the line through the mean point, for its intercept", through)
    again = statistics.linear_regression(*sample)
    agreed = all(
        math.isclose(a, b, rel_tol=1e-7, abs_tol=1e-9)
        for a, b in zip(again, (slope, height), strict=True)
    )
    m, c = (
        _near(
            value, task.rounding if task.rounding and exact(_near(value, task.rounding)) else None
        )
        for value in (slope, height)
    )
    shown = equation(
        Y, total_without_zeros([product_minus_first([m, X]) if slope else c, *[c] * bool(slope)])
    )
    answer = (
        to_sympy(shown)
        if task.rounding
        else sp.Eq(to_sympy(Y), sp.Rational(slope) * to_sympy(X) + sp.Rational(height))
    )
    is_rough = (exact(m), exact(c)) != (slope, height) and not task.rounding
    working.assumed += ["The numbers in the line are to 5 significant figures."] * is_rough
    return working.finish(answer, shown, "regression", agreed, "recalculating")
