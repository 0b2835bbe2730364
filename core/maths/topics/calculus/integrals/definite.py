"""Definite integrals, including improper ones and those with a break inside the interval."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import sympy as sp

from core.maths.build import total, unused_letter
from core.maths.errors import CannotSolve
from core.maths.numeric import agree
from core.maths.steps import Claim, Solution, Trail
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.calculus.confirming import Parameters
from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.breaks import (
    breaks_in,
    critical_parts,
    on_piece,
    runs_away,
)
from core.maths.topics.calculus.integrals.indefinite import Antiderivative, by_method
from core.maths.topics.calculus.integrals.symmetry import by_reflection
from core.maths.topics.calculus.limits.approach import Approach, Side
from core.maths.topics.calculus.lines import exact, words, written
from core.maths.topics.calculus.reals import put, standard, with_bars
from core.maths.topics.calculus.rules import INSIDE_FIRST, TIDY
from core.maths.tree import Add, Between, Integral, Limit, Neg, Node, substitute

BREAKS_SECONDS = 1.0
METHOD_SECONDS = 2.0
SYMPY_SECONDS = 1.5
ROUTINE = (rules.POWER, rules.STANDARD, rules.TERM_BY_TERM, TIDY)
NO_METHOD = "I couldn't find an exact value for that integral."


@dataclass(frozen=True)
class Area:
    """A definite integral's value, with its working, and the pieces that add up to it."""

    value: sp.Expr
    trail: Trail
    pieces: tuple[tuple[Integral, sp.Expr], ...]


def integrate_between(question: Integral, parameters: Parameters) -> Solution:
    """Find a definite integral. One that diverges is ±∞, or nan if it has no one direction."""
    area = _by_symmetry(question, parameters, easy=True) or _by_antiderivative(question, parameters)
    area = area or _by_symmetry(question, parameters, easy=False)
    area = area or attempt(SYMPY_SECONDS, _by_sympy, question, parameters)
    if area is None:
        raise CannotSolve(NO_METHOD)

    def check(conditions: Sequence[Node]) -> bool | None:
        verdicts = {_has_value(piece, value, conditions) for piece, value in area.pieces}
        return False if False in verdicts else None if None in verdicts else True

    steps = tuple(area.trail.steps)
    solution = Solution(
        standard(area.value), written(area.value), steps, "definite_integrals", None
    )
    # Whether a break lies inside the interval can depend on the signs of the parameters.
    may_break = critical_parts(parameters.value(question.body), parameters.value(question.variable))
    method = "adding up the area numerically"
    solution = parameters.confirm(solution, check, method, signs_matter=bool(may_break))
    # A break that was missed makes the value wrong, and only the numbers would show that.
    if not solution.confirmed_by and area.value.is_finite and not _ends_at_infinity(question):
        raise CannotSolve(NO_METHOD)
    if area.value is sp.nan or area.value.is_infinite:
        ending = "" if area.value is sp.nan else words(" to {}", area.value)
        return replace(solution, answer_words=f"The integral diverges{ending}")
    return solution


def _ends_at_infinity(question: Integral) -> bool:
    return any(end in (written(sp.oo), written(-sp.oo)) for end in (question.low, question.high))


def _has_value(piece: Integral, value: sp.Expr, conditions: Sequence[Node]) -> bool | None:
    if value is sp.nan:
        return None
    if value.is_infinite:
        return True if runs_away(piece) == sp.sign(value) else None
    return agree(piece, written(value), conditions=conditions)


def _ends(question: Integral, parameters: Parameters) -> tuple[sp.Expr, sp.Expr]:
    assert question.low is not None and question.high is not None
    return parameters.value(question.low), parameters.value(question.high)


def _by_symmetry(question: Integral, parameters: Parameters, *, easy: bool) -> Area | None:
    trail = Trail(question)
    rest = attempt(BREAKS_SECONDS, by_reflection, trail, question, parameters, easy)
    if rest is None:
        return None
    if isinstance(rest, Integral):
        area = _by_antiderivative(rest, parameters)
        if area is None or not area.trail.steps:
            return None
        trail.steps += area.trail.steps
        rest = area.value
    return Area(rest, trail, ((question, rest),))


def _by_sympy(question: Integral, parameters: Parameters) -> Area | None:
    f, x = parameters.value(question.body), parameters.value(question.variable)
    f = with_bars(f)
    value = sp.integrate(f, (x, *_ends(question, parameters)))
    if value.has(sp.Integral, sp.I, sp.Piecewise) or not value.is_finite:
        return None
    value = exact(value)
    is_confirmed = agree(question, written(value), conditions=parameters.compared_with_zero(">"))
    return Area(value, Trail(question), ((question, value),)) if is_confirmed else None


def _by_antiderivative(question: Integral, parameters: Parameters) -> Area | None:
    f, x = parameters.value(question.body), parameters.value(question.variable)
    low, high = _ends(question, parameters)
    cuts = attempt(BREAKS_SECONDS, breaks_in, f, x, low, high)
    if cuts is None:
        return None
    if not cuts:
        return _unbroken(question, parameters)
    ends = list(map(written, (low, *cuts, high)))
    pieces = [replace(question, low=a, high=b) for a, b in pairwise(ends)]
    trail = Trail(question)
    places = " and ".join(words("{} = {}", x, cut) for cut in cuts)
    say = f"The function has a break or a corner at {places}, so split the integral there"
    trail.go(rules.SPLIT, say, total(pieces), Claim.ASIDE)
    areas = []
    for piece in pieces:
        if (area := _unbroken(piece, parameters)) is None:
            return None
        areas.append(area)
        line = substitute(trail.line, {piece: written(area.value)})
        say = words("Work out {}", piece) + ("" if area.value.is_finite else ", which diverges")
        trail.go(INSIDE_FIRST, say, line, Claim.ASIDE, tuple(area.trail.steps))
    value = exact(sp.Add(*(area.value for area in areas)))
    say = "Add the pieces" if value.is_finite else "A piece diverges, so the whole integral does"
    trail.go(TIDY, say, written(value), Claim.EQUAL if value.is_finite else Claim.ASIDE)
    return Area(value, trail, tuple(piece for area in areas for piece in area.pieces))


def _unbroken(question: Integral, parameters: Parameters) -> Area | None:
    """Integrate over an interval inside which the function is continuous."""
    f, x = parameters.value(question.body), parameters.value(question.variable)
    low, high = _ends(question, parameters)
    trail, piece = Trail(question), question
    if (smooth := on_piece(f, x, low, high)) != f:
        piece = replace(question, body=written(smooth))
        trail.go(rules.SPLIT, "Write what the function equals on this interval", piece, Claim.EQUAL)
    indefinite = Integral(piece.body, piece.variable)
    found = attempt(METHOD_SECONDS, by_method, indefinite, parameters)
    if found is None:
        return None
    jumps = attempt(BREAKS_SECONDS, breaks_in, found.value, x, low, high) or []
    changes = (_change(found.value, x, a, b) for a, b in pairwise((low, *jumps, high)))
    value = exact(sp.Add(*changes))
    if value.has(sp.I, sp.Limit, sp.zoo):
        return None
    if value == exact(_change(found.value, x, low, high)):
        _tell(trail, piece, found, value, parameters)
        return Area(value, trail, ((question, value),))
    return Area(value, Trail(question), ((question, value),))


def _change(big_f: sp.Expr, x: sp.Symbol, low: sp.Expr, high: sp.Expr) -> sp.Expr:
    """Give F(high) − F(low), closing in on each end from inside the interval."""
    backwards = bool((low - high).is_extended_positive)
    start = Approach(x, low, "-" if backwards else "+")
    end = Approach(x, high, "+" if backwards else "-")
    return _value_at(big_f, end) - _value_at(big_f, start)


def _value_at(big_f: sp.Expr, end: Approach) -> sp.Expr:
    if not _is_awkward(big_f, end.x, end.point):
        return put(big_f, {end.x: end.point})
    value = end.limit(big_f)
    return sp.nan if value.has(sp.AccumBounds) else value


def _is_awkward(g: sp.Expr, x: sp.Symbol, end: sp.Expr) -> bool:
    return bool(end.is_infinite) or put(g, {x: end}) is sp.nan


def _tell(
    trail: Trail, question: Integral, found: Antiderivative, value: sp.Expr, parameters: Parameters
) -> None:
    assert question.low is not None and question.high is not None
    big_f, variable = written(found.value), question.variable
    between = Between(big_f, variable, question.low, question.high)
    claim = Claim.EQUAL if value.is_finite else Claim.ASIDE
    if all(step.rule in ROUTINE for step in found.steps):
        main = [step for step in found.steps if step.rule != TIDY][-1]
        trail.go(main.rule, main.say, between, claim, found.steps if found.steps[1:] else ())
    else:
        start = "First find an antiderivative"
        trail.go(rules.FUNDAMENTAL, start, found.steps[0].before, Claim.ASIDE)
        trail.steps += found.steps
        trail.line = question
        trail.go(rules.FUNDAMENTAL, "Now bring back the limits", between, claim)
    x, (low, high) = parameters.value(variable), _ends(question, parameters)
    letter = unused_letter("tbs", question, variable)

    def at(end: Node, point: sp.Expr, side: Side) -> Node:
        if not _is_awkward(found.value, x, point):
            return substitute(big_f, {variable: end})
        side = "+-" if point.is_infinite else side
        return Limit(substitute(big_f, {variable: letter}), letter, end, side)

    backwards = bool((low - high).is_extended_positive)
    upper = at(question.high, high, "+" if backwards else "-")
    lower = at(question.low, low, "-" if backwards else "+")
    if isinstance(upper, Limit) or isinstance(lower, Limit):
        rule, say = rules.IMPROPER, "An end can't be put straight in, so take a limit there"
    else:
        rule, say = rules.FUNDAMENTAL, "Put in the upper limit, and subtract the value at the lower"
    trail.go(rule, say, Add((upper, Neg(lower))), claim)
    say = "Work it out" if value.is_finite else "There is no finite limit, so the integral diverges"
    trail.go(TIDY, say, written(value), claim)
