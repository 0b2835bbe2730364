"""Arithmetic, geometric and quadratic sequences, given by their first terms."""

from dataclasses import dataclass, replace
from itertools import pairwise

import sympy as sp

from core.maths.build import ONE, product_with_signs, unused_letter
from core.maths.errors import CannotSolve
from core.maths.steps import Claim, Rule, Solution, Trail
from core.maths.task import Task
from core.maths.topics.calculus.confirming import confirm_equal
from core.maths.topics.calculus.lines import value_of, words, written
from core.maths.topics.calculus.reals import standard
from core.maths.topics.calculus.rules import PUT_IN, TIDY
from core.maths.topics.calculus.series import rules
from core.maths.topics.calculus.series.sums import geometric_sum, provided_small
from core.maths.tree import (
    Add,
    Div,
    Group,
    Neg,
    Node,
    Num,
    Pow,
    Sum,
    Var,
    equation,
    substitute,
    variables,
)

FEWEST_TERMS = 3
TWO = Num("2")


@dataclass(frozen=True)
class Pattern:
    """The rule that a sequence follows."""

    rule: Rule
    first: sp.Expr
    step: sp.Expr  # the common difference, the common ratio or the second difference
    n: Var
    formula: Node  # for the nth term

    def term(self, place: Node) -> Node:
        return substitute(self.formula, {self.n: place})


def nth_term(task: Task) -> Solution:
    """Find the formula for the nth term, or one term."""
    trail = Trail(Group("list", task.slots("terms")))
    pattern = _recognise(trail, task)
    trail.go(pattern.rule, FORMULAE[pattern.rule], pattern.formula, Claim.ASIDE)
    if (place := task.optional("count")) and place != pattern.n:
        _whole_count(place)
        say = words("Put in {} = {}", pattern.n, place)
        trail.go(PUT_IN, say, pattern.term(place), Claim.ASIDE)
    line, value = trail.line, value_of(trail.line)
    if pattern.rule != rules.GEOMETRIC or not value.has(value_of(pattern.n)):
        trail.go(TIDY, "Simplify", written(sp.expand(value)), Claim.EQUAL)
    checks = [_fits(pattern, task), confirm_equal(line, trail.line)]
    return _solution(trail, "testing the formula on the given terms" if all(checks) else None)


def series_sum(task: Task) -> Solution:
    """Add a number of terms, all of them, or those up to a last one."""
    trail = Trail(Group("list", task.slots("terms")))
    pattern = _recognise(trail, task)
    if pattern.rule == rules.QUADRATIC:
        raise CannotSolve("I can only add up arithmetic and geometric progressions.")
    count = _count(trail, pattern, task)
    k = unused_letter("kj", written(count), *task.slots("terms"))
    trail.line = in_full = Sum(pattern.term(k), k, ONE, written(count))
    if pattern.rule == rules.GEOMETRIC:
        value = geometric_sum(trail, pattern.first, pattern.step, count)
    else:
        value = _arithmetic_sum(trail, pattern, count)
    trail.go(TIDY, "Work it out", written(value), Claim.EQUAL)
    if value is sp.nan or value.is_infinite:
        return replace(_solution(trail, None), answer_words="The series diverges")
    trial: dict[Node, Node] = dict.fromkeys(variables(written(count)), Num("13"))
    added = confirm_equal(substitute(in_full, trial), substitute(trail.line, trial))
    solution = _solution(trail, "adding the terms" if added and _fits(pattern, task) else None)
    return provided_small(solution, pattern.step, count)


FORMULAE = {
    rules.ARITHMETIC: "The nth term is a + (n − 1)d",
    rules.GEOMETRIC: "The nth term is arⁿ⁻¹",
    rules.QUADRATIC: "Halve it for the squared term; what is left is a linear sequence",
}


def _solution(trail: Trail, confirmed_by: str | None) -> Solution:
    answer = standard(value_of(trail.line))
    return Solution(answer, trail.line, tuple(trail.steps), "progressions", confirmed_by)


def _fits(pattern: Pattern, task: Task) -> bool:
    places = enumerate(task.slots("terms"), start=1)
    return all(confirm_equal(pattern.term(Num(str(place))), term) for place, term in places)


def _recognise(trail: Trail, task: Task) -> Pattern:
    if len(task.slots("terms")) < FEWEST_TERMS:
        raise CannotSolve("I need at least three terms to see the pattern.")
    terms, n = (
        [value_of(term) for term in task.slots("terms")],
        unused_letter("nm", *task.slots("terms")),
    )
    (one, two), first = task.slots("terms")[:2], terms[0]
    gaps, earlier = [b - a for a, b in pairwise(terms)], Add((n, Neg(ONE)))
    if (d := _common(gaps)) is not None:
        say = words("The differences are equal, so it is arithmetic, with a = {}. Find d", one)
        trail.note(rules.ARITHMETIC, say, equation(Add((two, Neg(one))), written(d)))
        return Pattern(
            rules.ARITHMETIC, first, d, n, Add((one, product_with_signs(earlier, written(d))))
        )
    if 0 not in terms and (r := _common([b / a for a, b in pairwise(terms)])) is not None:
        say = words("The ratios are equal, so it is geometric, with a = {}. Find r", one)
        trail.note(rules.GEOMETRIC, say, equation(Div(two, one), written(r)))
        return Pattern(
            rules.GEOMETRIC, first, r, n, product_with_signs(one, Pow(written(r), earlier))
        )
    if len(gaps) > 2 and (second := _common([b - a for a, b in pairwise(gaps)])) is not None:
        say = words(
            "The differences are {}, so the second difference is constant",
            Group("list", tuple(map(written, gaps))),
        )
        trail.note(
            rules.QUADRATIC,
            say,
            equation(Add((written(gaps[1]), Neg(written(gaps[0])))), written(second)),
        )
        formula = sp.interpolate(terms[:3], value_of(n))
        return Pattern(rules.QUADRATIC, first, second, n, written(sp.expand(formula)))
    raise CannotSolve("Those terms aren't arithmetic, geometric or quadratic.")


def _common(values: list[sp.Expr]) -> sp.Expr | None:
    same = all(sp.simplify(value - values[0]) == 0 for value in values[1:])
    return sp.simplify(values[0]) if same else None


def _whole_count(count: Node) -> sp.Expr:
    value = value_of(count)
    if value.is_number and not (value.is_Integer and value > 0):
        raise CannotSolve("The number of a term must be a positive whole number.")
    return value


def _count(trail: Trail, pattern: Pattern, task: Task) -> sp.Expr:
    asked, end = task.optional("count"), task.optional("last")
    if end is None:
        if asked is None:
            return value_of(pattern.n)
        return sp.oo if value_of(asked) == sp.oo else _whole_count(asked)
    last = value_of(end)
    if pattern.rule == rules.ARITHMETIC:
        count = sp.expand((last - pattern.first) / pattern.step + 1)
    else:
        count = sp.simplify(sp.log(abs(last / pattern.first), abs(pattern.step)) + 1)
    is_place = (count.is_Integer and count > 0) or (count.free_symbols and count.is_polynomial())
    if not is_place or sp.simplify(value_of(pattern.term(written(count))) - last) != 0:
        raise CannotSolve("That last number isn't a term of the progression.")
    if asked is not None and value_of(asked) != count:
        raise CannotSolve("The last term doesn't match the number of terms.")
    say = words("Solve {} to count the terms: there are {}", equation(pattern.formula, end), count)
    trail.note(pattern.rule, say, equation(pattern.term(written(count)), end))
    return count


def _arithmetic_sum(trail: Trail, pattern: Pattern, count: sp.Expr) -> sp.Expr:
    if count == sp.oo:
        raise CannotSolve("An arithmetic series has no sum to infinity.")
    a, d, n = map(written, (pattern.first, pattern.step, count))
    line = product_with_signs(
        Div(n, TWO), Add((product_with_signs(TWO, a), product_with_signs(Add((n, Neg(ONE))), d)))
    )
    trail.go(rules.ARITHMETIC, "The sum of n terms is (n/2)(2a + (n − 1)d)", line, Claim.EQUAL)
    return sp.factor(value_of(line))
