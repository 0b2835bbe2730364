"""Intervals and tests from a summary of one sample, or of two."""

import math
from collections.abc import Iterator

import sympy as sp

from core.maths.build import numeral
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.presenting import rounded
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.distributions.normal import BY_INTEGRATING, decimal
from core.maths.topics.inference import rules
from core.maths.topics.inference.curves import Curve, Fisher, Normal, Student
from core.maths.topics.inference.results import (
    ERROR,
    FREEDOM,
    STATISTIC,
    Result,
    answer,
    chance_of,
    line,
    size_of,
    written,
)
from core.maths.topics.probability.counting import whole
from core.maths.tree import Add, Interval, Node, PlusMinus, Var

SKILL = "inference"
SHARE, TAIL, CRITICAL, MARGIN = (
    "sample proportion",
    "area in each tail",
    "critical value",
    "margin of error",
)
MOST = 10**7
NOT_ENOUGH = "I need a mean and a standard deviation, or a number of successes."


def _one_sample(task: Task, null: Node | None = None) -> tuple[list[Result], Node, Curve]:
    """Give the results up to the standard error, the estimate, and the curve that it follows."""
    n = whole(task.slot("size"), 2, MOST)
    mean, spread, successes = map(task.optional, ("mean", "deviation", "successes"))
    results: list[Result] = []
    curve: Curve = Normal()
    if successes and not mean and 0 < (x := size_of(successes)) < n:
        say = "Find the sample's proportion"
        results.append(Result(SHARE, rules.SHARE, say, line("x/n", x=successes, n=n), x / n))
        estimate, p = results[0].carried, size_of(null) if null else x / n
        if not 0 < p < 1:
            raise CannotSolve("A proportion is between 0 and 1.")
        error = line("sqrt((p*(1 - p))/n)", p=p, n=n), math.sqrt((p - p * p) / n)
    elif mean and spread and size_of(spread) > 0:
        estimate, error = mean, (line("s/sqrt(n)", s=spread, n=n), size_of(spread) * n**-0.5)
        if task.choice("deviation_of") == "sample":
            say = "The spread comes from the sample, so use t, and find its degrees of freedom"
            results.append(Result(FREEDOM, rules.FREEDOM, say, line("n - 1", n=n), n - 1))
            curve = Student(n - 1)
    else:
        raise CannotSolve(NOT_ENOUGH)
    results.append(Result(ERROR, rules.ERROR, "Find the standard error", *error, (SHARE,)))
    return results, estimate, curve


def _tail(task: Task) -> Result:
    level = size_of(task.slot("level"))
    if not 0.5 <= level <= 0.9999:
        raise CannotSolve("A confidence level is between 50% and 100%.")
    say = "Share what is left over between the two tails"
    return Result(TAIL, rules.TAILS, say, line("(1 - c)/2", c=level), 0.5 - level / 2)


def _critical(curve: Curve, tail: Result) -> Result:
    size, say = curve.leaving(tail.size), f"Find the {curve.letter} that has that area above it"
    agreed = math.isclose(curve.integrated(size), tail.size, abs_tol=1e-8)
    return Result(CRITICAL, rules.CRITICAL, say, Var(curve.letter), size, (FREEDOM, TAIL), agreed)


def _to_the_margin(task: Task) -> Iterator[Result]:
    if task.optional("level"):
        yield _tail(task)
    if not task.optional("size"):
        yield from [_critical(Normal(), _tail(task))] if task.optional("level") else ()
        return
    results, _, curve = _one_sample(task)
    yield from results
    if task.optional("level"):
        yield (critical := _critical(curve, _tail(task)))
        error, say = results[-1].size, "Multiply it by the standard error"
        product = line("z*E", z=critical.size, E=error)
        yield Result(MARGIN, rules.MARGIN, say, product, critical.size * error, (CRITICAL, ERROR))


def interval(task: Task) -> Solution:
    if task.choice("measure"):
        return answer(_to_the_margin, SKILL, task)
    working = Working()
    margin, agreed = written(_to_the_margin(task), MARGIN, working)
    estimate = _one_sample(task)[1]
    say = "Go that far each side of the estimate"
    working.write(rules.MARGIN, say, Add((estimate, PlusMinus(margin.carried))))
    rounding = task.rounding or Rounding(max(2, 2 - math.floor(math.log10(margin.size))))
    low, high = (
        rounded(sp.Rational(size_of(estimate) + way * margin.size), rounding) for way in (-1, 1)
    )
    shown = Interval(low, high, low_open=True, high_open=True)
    return working.finish(to_sympy(shown), shown, SKILL, agreed, BY_INTEGRATING)


def needed_size(task: Task) -> Solution:
    """Find the smallest sample whose margin of error is small enough."""
    working, tail, margin = Working(), _tail(task), task.slot("margin")
    critical, agreed = written((tail, _critical(Normal(), tail)), CRITICAL, working)
    spread, share = task.optional("deviation"), task.optional("share") or decimal(0.5)
    if not task.optional("deviation") and not task.optional("share"):
        working.assumed.append("With no estimate of the proportion, I used 0.5, the safest.")
    square = size_of(spread) ** 2 if spread else size_of(share) * (1 - size_of(share))
    if min(square, size_of(margin)) <= 0:
        raise CannotSolve("The spread and the margin of error must be above 0.")
    formula = "((z*s)/E)^2" if spread else "(z^2*s*(1 - s))/E^2"
    least = line(formula, z=critical.size, s=spread or share, E=margin)
    size = critical.size**2 * square / size_of(margin) ** 2
    say = "Rearrange the margin of error to give the sample's size"
    written([Result("size", rules.SIZE, say, least, size)], "size", working)
    n = math.ceil(size)
    working.write(rules.SIZE, "Round up, since a smaller sample would not do", numeral(n))

    def is_enough(size: int) -> bool:
        return size > 0 and Normal().above(size_of(margin) * math.sqrt(size / square)) <= tail.size

    agreed = agreed and is_enough(n) and not is_enough(n - 1)
    return working.finish(sp.Integer(n), numeral(n), SKILL, agreed, "trying it and one fewer")


def _standardised(estimate: Node, null: Node, error: Result, curve: Curve) -> Result:
    score = (size_of(estimate) - size_of(null)) / error.size
    say = f"Find the test statistic, {curve.letter}"
    formula = line("(a - b)/E", a=estimate, b=null, E=error.size)
    return Result(STATISTIC, rules.STATISTIC, say, formula, score, (ERROR,))


def one_sample(task: Task) -> Iterator[Result]:
    null = task.slot("null")
    results, estimate, curve = _one_sample(task, null)
    yield from results
    exact = results[0].line if results[0].name == SHARE else estimate
    yield (score := _standardised(exact, null, results[-1], curve))
    yield chance_of(task, curve, score.size)


def _two(task: Task, slot: str) -> tuple[float, float]:
    sizes = list(map(size_of, task.slots(slot)))
    if len(sizes) != 2 or (slot != "means" and min(sizes) <= (slot == "sizes")):
        raise CannotSolve("I need two samples, each with a size and a spread.")
    return sizes[0], sizes[1]


def two_means(task: Task) -> Iterator[Result]:
    """Welch's test, which does not take the two spreads to be equal."""
    (m, n), (s, t) = _two(task, "sizes"), _two(task, "deviations")
    a, b = s * s / m, t * t / n
    formula = line("sqrt(s^2/m + t^2/n)", s=s, t=t, m=m, n=n)
    say = "Find the standard error of the difference"
    yield (error := Result(ERROR, rules.ERROR, say, formula, math.sqrt(a + b)))
    curve: Curve = Normal()
    if task.choice("deviation_of") != "population":
        share = a / (a + b)
        curve = Student(1 / (share**2 / (m - 1) + (1 - share) ** 2 / (n - 1)))
        formula = line("(a + b)^2/(a^2/m + b^2/n)", a=a, b=b, m=m - 1, n=n - 1)
        say = "Find the degrees of freedom, by Welch's formula"
        yield Result(FREEDOM, rules.FREEDOM, say, formula, curve.freedom)
    first, second = map(decimal, _two(task, "means"))
    yield (score := _standardised(first, second, error, curve))
    yield chance_of(task, curve, score.size)


def two_variances(task: Task) -> Iterator[Result]:
    first, second = _two(task, "variances")
    say = "Divide the first variance by the second"
    formula = line("a/b", **dict(zip("ab", task.slots("variances"), strict=True)))
    yield Result(STATISTIC, rules.RATIO, say, formula, first / second)
    if task.slots("sizes"):
        m, n = _two(task, "sizes")
        yield chance_of(task, Fisher(int(m) - 1, int(n) - 1), first / second)
