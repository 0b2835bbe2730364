"""Changes a curve's equation between Cartesian, polar and parametric forms."""

from collections.abc import Iterable
from typing import Any

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.steps import Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates.sheet import (
    Sheet,
    X,
    Y,
    as_equation,
    curve,
    filled,
    in_order,
    listed,
    same_as,
    whole,
)
from core.maths.topics.polar import rules
from core.maths.tree import Var, equation, substitute

R, THETA = to_sympy(Var("r")), to_sympy(Var("theta"))
BY_POINTS = "testing points on the curve"
NO_WAY = "I can't find a tidy equation for that curve."
ONE_ROOT = "I took the positive root. The negative one draws the same curve."
PART_ONLY = "The parameter may trace only a part of this curve."
_TRIALS = tuple(sp.Float(n, 30) for n in (0.23, 0.61, 1.13, 1.37, 2.3, 3.7, 5.9, -0.4))


def _passes(value: Any, places: Iterable[tuple[Any, Any]]) -> bool | None:
    """Say whether an expression is zero at each real point; None if there are too few."""
    real = [(x, y) for x, y in places if x.is_real and y.is_real]
    gaps = [value.subs({X: x, Y: y}).evalf(25) for x, y in real]
    return all(abs(gap) < 1e-12 for gap in gaps) if len(real) > 1 else None


def _in_ratios(value: Any, angle: Any, cosine: Any, sine: Any) -> Any:
    """Write every trigonometric function of an angle by what its cosine and sine stand for."""
    ratios = {sp.cos: cosine, sp.sin: sine, sp.tan: sine / cosine}
    ratios |= {sp.sec: 1 / cosine, sp.csc: 1 / sine, sp.cot: cosine / sine}
    return sp.expand_trig(value).subs({wave(angle): ratio for wave, ratio in ratios.items()})


def cartesian_equation(task: Task) -> Solution:
    """Replace the ratios by x/r and y/r, and then r² by x² + y²."""
    sheet, value = Sheet(), curve(task.slot("curve"), (R, THETA))
    if not value.has(R) and len(angles := sp.solve(value, THETA)) == 1:
        cleared = sp.sin(angles[0]) * X - sp.cos(angles[0]) * Y
        places = [(n * sp.cos(angles[0]), n * sp.sin(angles[0])) for n in _TRIALS]
        sheet.state(
            rules.TO_CARTESIAN, "A fixed angle is a line through the origin", same_as(cleared, 0)
        )
    else:
        cleared = sp.numer(sp.cancel(sp.together(_in_ratios(value, THETA, X / R, Y / R))))
        if cleared.has(THETA) or not cleared.is_polynomial(R, X, Y):
            raise CannotSolve(NO_WAY)
        radii = sp.solve(value, R, simplify=False, check=False)
        places = [
            (r.subs(THETA, t) * sp.cos(t), r.subs(THETA, t) * sp.sin(t))
            for r in radii
            if r != 0
            for t in _TRIALS
        ]
        say = "Put x/r for cos θ and y/r for sin θ, and clear the fractions"
        sheet.state(rules.TO_CARTESIAN, say, same_as(cleared, 0))
        reduced = sp.rem(cleared, R**2 - X**2 - Y**2, R)
        even, odd = reduced.coeff(R, 0), reduced.coeff(R)
        cleared = even + odd
        if even and odd:
            sheet.state(
                rules.TO_CARTESIAN, "Get r on one side, ready to square", same_as(odd * R, -even)
            )
            cleared = even**2 - odd**2 * (X**2 + Y**2)
    kept = [factor for factor, _ in sp.factor_list(cleared)[1] if factor != X**2 + Y**2]
    result = whole(sp.Mul(*([f for f in kept if _passes(f, places[:3])] or kept)))
    found = _tidied(result)
    say = "Use r² = x² + y², and tidy" if value.has(R) else "Tidy"
    sheet.state(
        rules.TO_CARTESIAN, say, shown := equation(in_order(found.lhs), in_order(found.rhs))
    )
    return sheet.finish(found, shown, "polar_coordinates", _passes(result, places), BY_POINTS)


def _tidied(value: Any) -> sp.Eq:
    for letter in (Y, X):
        if (size := value.diff(letter)).is_number and size:
            return same_as(letter, sp.expand(letter - value / size))
    number, terms = value.as_independent(X, Y, as_Add=True)
    return same_as(terms, -number)


def polar_equation(task: Task) -> Solution:
    """Put in r cos θ and r sin θ, and make r the subject."""
    sheet, given = Sheet(), as_equation(task.slot("curve"))
    value = curve(given)
    line = substitute(given, {Var("x"): filled("r cos(theta)"), Var("y"): filled("r sin(theta)")})
    sheet.state(rules.TO_POLAR, "Put in x = r cos θ and y = r sin θ", line)
    if not value.is_polynomial(X, Y):
        raise CannotSolve(NO_WAY)
    terms = sp.Poly(value.subs({X: R * sp.cos(THETA), Y: R * sp.sin(THETA)}), R).terms()
    if len(terms) == 1 and terms[0][0] == (1,):
        angle = sp.atan(-value.coeff(X) / value.coeff(Y)) if value.has(Y) else sp.pi / 2
        found, places = (
            same_as(THETA, angle),
            [(n * sp.cos(angle), n * sp.sin(angle)) for n in _TRIALS],
        )
    elif len(terms) == 2:
        ((high,), first), ((low,), second) = terms
        power, size = high - low, _shortest(-second) / _shortest(first)
        if power > 1:
            sheet.state(
                rules.TO_POLAR, "Collect the powers of r, and divide", same_as(R**power, size)
            )
        radius = sp.root(size, power)
        found = same_as(R, radius)
        sheet.assumed += [] if power % 2 else [ONE_ROOT]
        places = [
            (radius.subs(THETA, t) * sp.cos(t), radius.subs(THETA, t) * sp.sin(t)) for t in _TRIALS
        ]
    else:
        raise CannotSolve(NO_WAY)
    sheet.state(rules.TO_POLAR, f"Make {'r' if found.lhs == R else 'θ'} the subject", found)
    return sheet.conclude(found, "polar_coordinates", _passes(value, places), BY_POINTS)


def _shortest(part: sp.Expr) -> sp.Expr:
    return min(sp.factor(part), sp.trigsimp(part), key=sp.count_ops)


def eliminate(task: Task) -> Solution:
    """Solve one equation for the parameter, or else use an identity."""
    sheet, x, y = Sheet(), to_sympy(task.slot("x")), to_sympy(task.slot("y"))
    if len(letters := x.free_symbols | y.free_symbols) != 1 or letters & {X, Y}:
        raise CannotSolve("I need x and y in terms of one other letter.")
    (t,) = letters
    if (found := _by_identity(sheet, x, y, t)) is None:
        found = _by_substitution(sheet, x, y, t)
    is_whole = all(side.is_polynomial(t) for side in (x, y)) and 1 in (
        sp.degree(x, t),
        sp.degree(y, t),
    )
    sheet.assumed += [] if is_whole else [PART_ONLY]
    agreed = _passes(found.lhs - found.rhs, [(x.subs(t, n), y.subs(t, n)) for n in _TRIALS])
    return sheet.conclude(found, "parametric_curves", agreed, BY_POINTS)


# Two functions, and the sign that makes their squares come to 1.
_IDENTITIES = (
    (sp.cos, sp.sin, 1),
    (sp.cosh, sp.sinh, -1),
    (sp.sec, sp.tan, -1),
    (sp.csc, sp.cot, -1),
)


def _by_identity(sheet: Sheet, x: Any, y: Any, t: Any) -> sp.Eq | None:
    waves = [wave for wave in sp.Tuple(x, y).atoms(sp.Function) if wave.has(t)]
    u, v = sp.Dummy(), sp.Dummy()
    for first, second, sign in _IDENTITIES if waves else ():
        pair = first(waves[0].args[0]), second(waves[0].args[0])
        for power in (1, 2) if set(waves) == set(pair) else ():
            names = {pair[0] ** power: u, pair[1] ** power: v}
            gaps = [(X - x).xreplace(names), (Y - y).xreplace(names)]
            if (
                any(gap.has(t) for gap in gaps)
                or len(found := sp.solve(gaps, [u, v], dict=True)) != 1
            ):
                continue
            a, b = (sp.factor(found[0][name]) for name in (u, v))
            alone = [same_as(pair[0] ** power, a), same_as(pair[1] ** power, b)]
            sheet.state(rules.IDENTITY, "Get each function on its own", listed(alone))
            result = same_as(a ** (2 // power) + sign * b ** (2 // power), sp.S.One)
            sheet.state(
                rules.IDENTITY, "Put them into the identity that links their squares", result
            )
            return result
    return None


def _by_substitution(sheet: Sheet, x: Any, y: Any, t: Any) -> sp.Eq:
    ways = [(X, x, Y, y), (Y, y, X, x)]
    ways.sort(key=lambda way: not way[1].diff(t).is_number)
    for letter, formula, other, rest in ways:
        waves = [w for w in formula.atoms(sp.Function) if isinstance(w, sp.sin | sp.cos)]
        inner = waves[0] if len(waves) == 1 else t
        if not formula.has(t) or len(roots := sp.solve(letter - formula, inner, check=False)) != 1:
            continue
        if waves:
            partner = (sp.sin if isinstance(inner, sp.cos) else sp.cos)(*inner.args)
            rest = sp.expand_trig(rest).subs(partner**2, 1 - inner**2)
        if (value := rest.subs(inner, roots[0])).has(t):
            continue
        sheet.state(
            rules.ELIMINATE, f"Rearrange the equation for {letter}", same_as(inner, roots[0])
        )
        result = same_as(other, sp.expand(value) if value.is_polynomial() else sp.simplify(value))
        sheet.state(rules.ELIMINATE, f"Put that into the equation for {other}", result)
        return result
    raise CannotSolve(NO_WAY)
