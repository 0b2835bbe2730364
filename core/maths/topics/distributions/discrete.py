"""Distributions on the whole numbers: chances, means and variances."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice

import sympy as sp

from core.maths.build import ONE, numeral, root, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import parse, plain
from core.maths.numeric import holds_at
from core.maths.presenting import rounded
from core.maths.situations.links import with_numbers
from core.maths.steps import Claim, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.distributions import rules
from core.maths.topics.probability.sentences import X
from core.maths.tree import Add, Group, Neg, Node, Num, Relation, Var, variables, walk

MOST_VALUES, MOST_WRITTEN, TIDY_DENOMINATOR = 1000, 4, 10_000
FIGURES = Rounding(4, "figures")
MEASURES = ("mean", "variance", "standard deviation")


def _binomial(n: float, p: float) -> Iterator[float]:
    """Play the trials out one at a time."""
    chances = [1.0]
    for _ in range(int(n)):
        chances = [a * (1 - p) + b * p for a, b in zip([*chances, 0], [0, *chances], strict=True)]
    return iter(chances)


def _poisson(mean: float) -> Iterator[float]:
    """Each chance is a multiple of the last. They are scaled to add up to 1, with no use of e."""
    sizes = [1.0]
    for k in range(1, MOST_VALUES + 1):
        sizes.append(sizes[-1] * mean / k)
    whole = math.fsum(sizes)
    return (size / whole for size in sizes)


def _geometric(p: float) -> Iterator[float]:
    """Each try takes its share of what the earlier tries left."""
    yield 0
    left = 1.0
    while True:
        yield left * p
        left -= left * p


@dataclass(frozen=True)
class Family:
    letters: dict[str, str]  # slot -> its letter in the formulas
    requires: str
    mass: str
    mean: str
    variance: str
    first: int
    afresh: Callable[..., Iterator[float]]  # the chances of 0, 1, 2…, by no formula above


FAMILIES = {
    "binomial": Family(
        {"trials": "n", "chance": "p"},
        "0 < p < 1 and 1 <= n <= 1000 and floor(n) = n",
        r"\binom{n}{k} p^k (1 - p)^(n - k)",
        "n p",
        "n p (1 - p)",
        0,
        _binomial,
    ),
    "poisson": Family({"mean": "m"}, "0 < m <= 300", "(e^(-m) m^k)/k!", "m", "m", 0, _poisson),
    "geometric": Family(
        {"chance": "p"}, "0.001 <= p < 1", "(1 - p)^(k - 1) p", "1/p", "(1 - p)/p^2", 1, _geometric
    ),
}


def discrete(task: Task) -> Solution:
    family, working = FAMILIES[task.goal], Working()
    values: dict[Node, Node] = {Var(x): task.slot(slot) for slot, x in family.letters.items()}
    if not holds_at(with_numbers(parse(family.requires), values), {}):
        raise CannotSolve(
            f"Those numbers don't suit a {task.goal} distribution that I can work with."
        )
    afresh = list(
        islice(family.afresh(*(float(to_sympy(v)) for v in values.values())), 40 * MOST_VALUES)
    )
    if event := task.optional("event"):
        answer, shown, again = _chance(family, values, event, afresh, working)
    else:
        measure = task.choice("measure") or "mean"
        formula = parse(family.mean if measure == "mean" else family.variance)
        line = with_numbers(root(formula) if measure == MEASURES[2] else formula, values)
        found = working.work_out(
            rules.MOMENT, f"Use the {measure} of a {task.goal} distribution", line
        )
        mean = math.fsum(k * chance for k, chance in enumerate(afresh))
        variance = math.fsum((k - mean) ** 2 * chance for k, chance in enumerate(afresh))
        answer, shown = found.answer, found.shown
        again = dict(zip(MEASURES, (mean, variance, math.sqrt(variance)), strict=True))[measure]
    agreed = math.isclose(answer, again, rel_tol=1e-7, abs_tol=1e-12)
    if task.rounding:
        shown = rounded(answer, task.rounding)
    words = f"about {plain(shown)}" * (to_sympy(shown) != answer and not task.rounding)
    exact = to_sympy(shown) if task.rounding else answer
    return working.finish(
        exact,
        shown,
        "discrete_distributions",
        agreed,
        "building the distribution afresh",
        answer_words=words,
        units=("",),
    )


def _chance(
    family: Family, values: dict[Node, Node], event: Node, afresh: list[float], working: Working
) -> tuple[sp.Expr, Node, float]:
    limits = [float(part.digits) for part in walk(event) if isinstance(part, Num)]
    if variables(event) != [X] or max(limits, default=0) > MOST_VALUES - 1:
        raise CannotSolve("I need an event such as X ≤ 4.")
    is_finite = Var("n") in values
    reach = range(family.first, len(afresh) if is_finite else int(max(limits, default=0)) + 2)
    inside = [k for k in reach if holds_at(event, {X.name: Fraction(k)})]
    outside = sorted(set(reach) - set(inside))
    by_complement = len(outside) < len(inside) if is_finite else reach[-1] in inside
    listed = outside if by_complement else inside
    terms = [with_numbers(parse(family.mass), values | {Var("k"): numeral(k)}) for k in listed]
    if len(listed) != 1 or by_complement:
        say = (
            "It is quicker to list the values that don't fit"
            if by_complement
            else "List the values that fit"
        )
        working.write(rules.VALUES, say, _span(listed))
    sizes = [to_sympy(term) for term in terms]
    for k, term, size in (
        zip(listed, terms, sizes, strict=True) if len(listed) <= MOST_WRITTEN else ()
    ):
        working.write(rules.MASS, f"Find the chance of {k}", _valued(term, size), Claim.FACT)
    answer = 1 - sp.Add(*sizes) if by_complement else sp.Add(*sizes)
    if len(listed) != 1 or by_complement:
        added = total(map(_tidy, sizes)) if len(listed) <= MOST_WRITTEN else _tidy(sp.Add(*sizes))
        say = "Add their chances" + ", and take that from 1" * by_complement
        working.write(rules.VALUES, say, Add((ONE, Neg(added))) if by_complement else added)
    chosen = math.fsum(afresh[k] for k in listed)
    return answer, _tidy(answer), 1 - chosen if by_complement else chosen


def _span(listed: list[int]) -> Node:
    if len(listed) > MOST_WRITTEN and listed[-1] - listed[0] + 1 == len(listed):
        return Relation((numeral(listed[0]), X, numeral(listed[-1])), ("<=", "<="))
    return Group("set", tuple(map(numeral, listed)))


def _tidy(chance: sp.Expr) -> Node:
    """Write a chance exactly if that is short, and otherwise to four figures."""
    if chance.is_Rational and chance.q <= TIDY_DENOMINATOR:
        return numeral(Fraction(chance), decimal=chance.q % 5 == 0)
    return rounded(chance, FIGURES)


def _valued(term: Node, size: sp.Expr) -> Node:
    return Relation((term, _tidy(size)), ("=" if to_sympy(_tidy(size)) == size else "~",))
