"""Sums in sigma notation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import sympy as sp

from core.maths.build import ONE, product_with_signs, total
from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.numeric import agree
from core.maths.steps import Claim, Solution, Trail
from core.maths.task import Task
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.calculus.confirming import Parameters, confirm_equal
from core.maths.topics.calculus.lines import neatest, value_of, words, written
from core.maths.topics.calculus.reals import put, standard
from core.maths.topics.calculus.rules import PARTIAL_FRACTIONS, REWRITE, TIDY
from core.maths.topics.calculus.series import rules
from core.maths.tree import (
    Add,
    Call,
    Div,
    Neg,
    Node,
    Num,
    Pow,
    Relation,
    Sum,
    Var,
    substitute,
    variables,
)

FEW_TERMS = 6
MOST_TERMS_WRITTEN = 12
MAX_SHIFT = 4
TRIAL_COUNTS = (13, 14, 27)
SYMPY_SECONDS = 3.0
N = sp.Symbol("n", real=True)
POWER_SUMS = (
    N,
    N * (N + 1) / 2,
    N * (N + 1) * (2 * N + 1) / 6,
    N**2 * (N + 1) ** 2 / 4,
    N * (N + 1) * (2 * N + 1) * (3 * N**2 + 3 * N - 1) / 30,
)


@dataclass(frozen=True)
class Series:
    question: Sum
    term: sp.Expr
    k: sp.Symbol
    low: sp.Expr
    high: sp.Expr

    @property
    def count(self) -> sp.Expr:
        return self.high - self.low + 1

    @cached_property
    def ratio(self) -> sp.Expr | None:
        """Give the common ratio, if the series is geometric."""
        ratio = sp.simplify(self.at(self.k + 1) / self.term)
        return None if ratio.has(self.k, sp.nan) or ratio == 1 else ratio

    def at(self, place: sp.Expr) -> sp.Expr:
        return put(self.term, {self.k: place})

    def of(self, term: sp.Expr) -> Sum:
        return replace(self.question, body=written(term))


def add_up(question: Sum, task: Task) -> Solution:
    """Find a finite or infinite sum. One that diverges is ±∞, or nan if it swings."""
    parameters = Parameters.of(question, question.variable, task)
    term, low, high = map(parameters.value, (question.body, question.low, question.high))
    series = Series(question, term, value_of(question.variable), low, high)
    _check_range(series, task)
    for method in METHODS:
        trail = Trail(question)
        if (value := method(trail, series)) is not None:
            break
    else:
        trail, value = Trail(question), _by_sympy(series)
    if trail.steps:
        trail.go(TIDY, "Work it out", written(value), Claim.EQUAL)
    solution = Solution(standard(value), written(value), tuple(trail.steps), "series", None)
    if value is sp.nan or value.is_infinite:
        ending = "" if value is sp.nan else words(" to {}", value)
        return replace(solution, answer_words=f"The series diverges{ending}")
    small = provided_small(solution, series.ratio if high == sp.oo else None, high)
    if small.conditions:
        is_right = confirm_equal(question, small.shown, (*task.conditions, *small.conditions))
        return replace(small, confirmed_by="adding the terms" if is_right else None)
    return _confirmed(solution, series, parameters)


def _confirmed(solution: Solution, series: Series, parameters: Parameters) -> Solution:
    question, counters = series.question, variables(series.question.high)

    def check(conditions: Sequence[Node]) -> bool | None:
        # Chance seldom picks whole numbers, so a symbolic number of terms is tried at a few.
        trials: list[dict[Node, Node]] = (
            [dict.fromkeys(counters, Num(str(n))) for n in TRIAL_COUNTS] if counters else [{}]
        )
        verdicts = {
            agree(substitute(question, at), substitute(solution.shown, at), conditions=conditions)
            for at in trials
        }
        return False if False in verdicts else None if None in verdicts else True

    others = tuple(letter for letter in parameters.letters if letter not in counters)
    return replace(parameters, letters=others).confirm(solution, check, "adding the terms")


def _check_range(series: Series, task: Task) -> None:
    ends = (series.low, series.high)
    if task.method or any(end.is_number and not end.is_Integer and end != sp.oo for end in ends):
        raise CannotSolve("I need a sum that runs between whole numbers.")
    if series.count.is_extended_nonpositive:
        raise CannotSolve("The upper limit of that sum is below the lower one.")
    zeros = sp.solveset(sp.denom(sp.together(series.term)), series.k, sp.S.Reals)
    places = [series.low, *(zeros if isinstance(zeros, sp.FiniteSet) else ())]
    inside = (p for p in places if p.is_Integer and (p - series.low).is_nonnegative)
    if any(series.at(p) is sp.nan and not (p - series.high).is_positive for p in inside):
        raise CannotSolve("One of the terms of that sum is undefined.")


def _write_out(trail: Trail, series: Series, most: int) -> sp.Expr | None:
    if not (series.count.is_Integer and series.count <= most):
        return None
    body, k = series.question.body, series.question.variable
    places = [series.low + step for step in range(series.count)]
    terms = tuple(substitute(body, {k: written(place)}) for place in places)
    line = Add(terms) if terms[1:] else terms[0]
    trail.go(rules.WRITE_OUT, words("Write a term for each value of {}", k), line, Claim.EQUAL)
    values = [value_of(term) for term in terms]
    trail.go(TIDY, "Work out each term", total(map(written, values)), Claim.EQUAL)
    return neatest(sp.Add(*values))


def _polynomial(trail: Trail, series: Series) -> sp.Expr | None:
    k, low = series.k, series.low
    if series.high == sp.oo or not series.term.is_polynomial(k) or series.term == 0:
        return None
    terms = [(n, times) for (n,), times in sp.Poly(series.term, k).terms()]
    if terms[0][0] >= len(POWER_SUMS) or ((low - 1).is_negative and low != 0):
        return None
    if series.term != sp.expand(series.term):
        trail.go(REWRITE, "Multiply out", series.of(sp.expand(series.term)), Claim.EQUAL)
    split = total(product_with_signs(written(times), series.of(k**n)) for n, times in terms)
    trail.go(rules.SPLIT, "Split it into standard sums", split, Claim.EQUAL)

    def formula(n: int) -> Node:
        if n == 0:
            return written(series.count)
        upto = [substitute(written(POWER_SUMS[n]), {Var("n"): written(end)}) for end in ends]
        return Add((upto[0], Neg(upto[1]))) if upto[1:] else upto[0]

    ends = [series.high] if low in (0, 1) else [series.high, low - 1]
    quoted = (words("Σ{} = {}", k**n, POWER_SUMS[n]) for n, _ in terms)
    say = f"Use {in_words(quoted)}" + (
        ", taking away the terms before the first" if ends[1:] else ""
    )
    line = total(product_with_signs(written(times), formula(n)) for n, times in terms)
    trail.go(rules.POWER_SUMS, say, line, Claim.EQUAL)
    return sp.factor(value_of(line))


def _geometric(trail: Trail, series: Series) -> sp.Expr | None:
    ratio = series.ratio
    return (
        None if ratio is None else geometric_sum(trail, series.at(series.low), ratio, series.count)
    )


def provided_small(solution: Solution, ratio: sp.Expr | None, count: sp.Expr) -> Solution:
    """Name what an infinite geometric series needs of a ratio that holds a letter."""
    if ratio is None or count != sp.oo or ratio.is_comparable:
        return solution
    small = Relation((Call("abs", (written(ratio),)), ONE), ("<",))
    note = words("I assumed that {}, or the series would diverge.", small)
    return replace(solution, assumed=(note,), conditions=(small,))


def geometric_sum(trail: Trail, first: sp.Expr, ratio: sp.Expr, count: sp.Expr) -> sp.Expr:
    """Sum a geometric series, on a trail that stands at it."""
    a, r = written(first), written(ratio)
    say = words("It is geometric, with a = {} and r = {}", a, r)
    if count != sp.oo:
        line = Div(
            product_with_signs(a, Add((ONE, Neg(Pow(r, written(count)))))), Add((ONE, Neg(r)))
        )
        trail.go(rules.GEOMETRIC, f"{say}, so use a(1 − rⁿ)/(1 − r)", line, Claim.EQUAL)
    elif not ratio.is_comparable or abs(ratio) < 1:
        line = Div(a, Add((ONE, Neg(r))))
        trail.go(rules.GEOMETRIC, f"{say}. As |r| < 1, use a/(1 − r)", line, Claim.EQUAL)
    else:
        value = sp.sign(first) * sp.oo if ratio > 0 else sp.nan
        trail.go(rules.DIVERGES, f"{say}. As |r| ≥ 1, it diverges", written(value), Claim.ASIDE)
        return value
    return neatest(value_of(line))


def _telescoping(trail: Trail, series: Series) -> sp.Expr | None:
    k, term = series.k, series.term
    split = sp.apart(term, k) if term.is_rational_function(k) else sp.expand_log(term, force=True)
    pieces = sp.Add.make_args(split)
    if len(pieces) != 2:
        return None
    for g, other in (pieces, pieces[::-1]):
        for shift in range(1, MAX_SHIFT + 1):
            if sp.simplify(g.subs(k, k + shift) + other) != 0:
                continue
            if split != term:
                rule = PARTIAL_FRACTIONS if term.is_rational_function(k) else REWRITE
                trail.go(rule, "Write the term as a difference", series.of(split), Claim.EQUAL)
            return _ends_left(trail, series, g, shift)
    return None


def _ends_left(trail: Trail, series: Series, g: sp.Expr, shift: int) -> sp.Expr | None:
    """Sum g(k) − g(k + shift)."""
    kept = [g.subs(series.k, series.low + step) for step in range(shift)]
    say = "Each part cancels with one in a later term, which leaves only the ends"
    if series.high != sp.oo:
        kept += [-g.subs(series.k, series.high + 1 + step) for step in range(shift)]
    elif sp.limit(g, series.k, sp.oo) == 0:
        say += "; the far end shrinks to 0"
    else:
        return None
    trail.go(rules.TELESCOPE, say, total(map(written, kept)), Claim.EQUAL)
    return neatest(sp.Add(*kept))


def _diverging(trail: Trail, series: Series) -> sp.Expr | None:
    """Spot an infinite series whose terms shrink no faster than 1/k."""
    k, term = series.k, series.term
    if series.high != sp.oo or term.free_symbols - {k} or term.has(sp.sin, sp.cos):
        return None
    if any(p.base.is_negative for p in term.atoms(sp.Pow)):
        return None
    end = sp.limit(k * term, k, sp.oo)
    if not end.is_extended_nonzero:
        return None
    if sp.limit(term, k, sp.oo) != 0:
        say = "The terms don't shrink to 0, so the series diverges"
    else:
        say = words("The terms shrink no faster than those of Σ{}, which diverges", 1 / k)
    trail.go(rules.DIVERGES, say, written(sp.sign(end) * sp.oo), Claim.ASIDE)
    return sp.sign(end) * sp.oo


def _by_sympy(series: Series) -> sp.Expr:
    k = sp.Dummy("k", integer=True)
    span = (k, series.low, series.high)
    value = attempt(SYMPY_SECONDS, sp.summation, series.term.xreplace({series.k: k}), span)
    if value is None or value.has(sp.Sum, sp.Piecewise, sp.I, sp.nan, sp.zoo, sp.oo, -sp.oo):
        raise CannotSolve("I couldn't find an exact value for that sum.")
    return neatest(value)


METHODS: tuple[Callable[[Trail, Series], sp.Expr | None], ...] = (
    partial(_write_out, most=FEW_TERMS),
    _polynomial,
    _geometric,
    _telescoping,
    partial(_write_out, most=MOST_TERMS_WRITTEN),
    _diverging,
)
