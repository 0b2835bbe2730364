"""A study is worked as a run of named results, and a question may ask for any one of them."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

import sympy as sp

from core.maths import notation
from core.maths.build import compare
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.presenting import rounded
from core.maths.situations.links import with_numbers
from core.maths.steps import Rule, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Rounding, Task
from core.maths.topics.distributions.normal import BY_INTEGRATING, PLACES, about, decimal
from core.maths.topics.inference import rules
from core.maths.topics.inference.curves import Curve
from core.maths.tree import Node, Var

TAILS = ("different from", "less than", "greater than")
FREEDOM, ERROR, STATISTIC, CHANCE = (
    "degrees of freedom",
    "standard error",
    "test statistic",
    "p-value",
)
CARRIED = Rounding(6, "figures")
CLOSE = 2e-3  # between a result and its written line, whose numbers are rounded


@dataclass(frozen=True)
class Result:
    name: str
    rule: Rule
    say: str
    line: Node  # the calculation as written, or the letter of a value that is looked up
    size: float  # found by some other way than working out the line
    uses: tuple[str, ...] = ()
    is_confirmed: bool | None = None  # for a value that is looked up

    @property
    def carried(self) -> Node:
        return decimal(self.size, CARRIED)

    def holds(self) -> bool:
        if self.is_confirmed is not None:
            return self.is_confirmed
        return math.isclose(size_of(self.line), self.size, rel_tol=CLOSE, abs_tol=CLOSE / 100)


Study = Callable[[Task], Iterator[Result]]


def size_of(node: Node) -> float:
    return float(to_sympy(node))


def line(formula: str, **numbers: Node | float) -> Node:
    """Write a formula with its numbers in."""
    nodes = {Var(x): n if isinstance(n, Node) else decimal(n, CARRIED) for x, n in numbers.items()}
    return with_numbers(notation.parse(formula), dict(nodes.items()))


def chance_of(task: Task, curve: Curve, score: float, *, one_way: bool = False) -> Result:
    """Give the p-value. With `one_way`, only a large score counts against the null hypothesis."""
    tail = TAILS[2] if one_way else task.choice("tail") or TAILS[0]

    def beyond(above: float) -> float:
        return {TAILS[0]: 2 * min(above, 1 - above), TAILS[1]: 1 - above, TAILS[2]: above}[tail]

    size = beyond(curve.above(score))
    say = f"Find the area beyond it, in {'both tails' if tail == TAILS[0] else 'that one tail'}"
    agreed = math.isclose(size, beyond(curve.integrated(score)), abs_tol=1e-7)
    return Result(CHANCE, rules.BEYOND, say, Var("p"), size, (FREEDOM, STATISTIC), agreed)


def written(results: Iterable[Result], wanted: str, working: Working) -> tuple[Result, bool]:
    """Write the result that is wanted, after those that it uses, and say if they all hold."""
    found: dict[str, Result] = {}
    for result in results:
        found[result.name] = result
        if result.name == wanted:
            break
    else:
        raise CannotSolve(f"I need to know more to find the {wanted}.")
    needed = {wanted}
    for result in reversed(found.values()):
        needed.update(result.uses if result.name in needed else ())
    used = [result for result in found.values() if result.name in needed]
    for result in used:
        is_plain = result.line == result.carried
        shown = result.line if is_plain else about(result.line, result.size, CARRIED)
        working.write(result.rule, result.say, shown)
    return found[wanted], all(result.holds() for result in used)


def answer(study: Study, skill: str, task: Task) -> Solution:
    """Give one result. A p-value comes with its verdict, if there is a significance level."""
    working = Working()
    result, agreed = written(study(task), task.choice("measure") or CHANCE, working)
    usual = PLACES if abs(result.size) >= 0.001 else Rounding(2, "figures")
    exact = Fraction(result.size).limit_denominator(10**4)
    is_exact = result.is_confirmed is None and math.isclose(exact, result.size, rel_tol=1e-12)
    value = sp.Rational(exact) if is_exact else sp.Float(result.size, 12)
    shown = rounded(sp.Rational(value), task.rounding) if task.rounding else decimal(value, usual)
    is_whole_story = task.rounding or to_sympy(shown) == value
    words = "" if is_whole_story else f"about {plain(shown)}"
    if result.name == CHANCE and not task.rounding:
        words = f"p {'=' if is_whole_story else '≈'} {plain(shown)}"
    if result.name == CHANCE and (level := task.optional("level")):
        rejects = result.size < size_of(level)
        compared = compare(shown, "<" if rejects else ">=", level)
        working.write(rules.DECIDE, "Compare it with the significance level", compared)
        words = f"p ≈ {plain(shown)}, so {'do not ' * (not rejects)}reject the null hypothesis"
    method = "recalculating" if result.is_confirmed is None else BY_INTEGRATING
    value = to_sympy(shown) if task.rounding else value
    solution = working.finish(value, shown, skill, agreed, method, units=("",))
    return replace(solution, answer_words=words)
