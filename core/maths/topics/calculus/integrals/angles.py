"""Substitutions that go to or from an angle."""

from collections.abc import Iterator
from dataclasses import replace

import sympy as sp

from core.maths.topics.calculus.integrals import rules
from core.maths.topics.calculus.integrals.moves import (
    Change,
    Move,
    Problem,
    gradient,
    square_form,
)
from core.maths.topics.calculus.integrals.substitution import let
from core.maths.topics.calculus.integrals.trigonometry import angles_in, in_sines_and_cosines
from core.maths.topics.calculus.lines import distributed, size, words
from core.maths.topics.calculus.reals import slope

SINE, COSINE = sp.Dummy("s", real=True), sp.Dummy("c", real=True)


def trig_substitution(problem: Problem) -> Iterator[Move]:
    """Clear √(a² − x²), √(a² + x²) or √(x² − a²)."""
    f, x = problem.f, problem.x
    roots = [p for p in f.atoms(sp.Pow) if p.base.has(x) and p.exp.is_Rational and p.exp.q == 2]
    bases = {root.base for root in roots}
    form = square_form(base := bases.pop(), x) if len(bases) == 1 else None
    if form is None:
        return
    a, inside, k = form
    theta = problem.new_letter("theta phi alpha")
    radius, side, root = sp.sqrt(abs(k)), sp.sqrt(abs(a)) * inside, sp.Dummy("root", positive=True)
    # The sides of the right-angled triangle are opposite, adjacent and hypotenuse.
    if a.is_negative and k.is_nonnegative:
        ratio, cleared, sides = sp.sin, sp.cos, (side, root, radius)
        angle = sp.asin(side / radius)
    elif a.is_positive and k.is_nonnegative:
        ratio, cleared, sides = sp.tan, sp.sec, (side, radius, root)
        angle = sp.atan(side / radius)
    elif a.is_positive and k.is_nonpositive:
        # With θ in the first or third quadrant, this holds for negative x too.
        ratio, cleared, sides = sp.sec, sp.tan, (root, radius, side)
        angle = sp.atan(root / radius)
    else:
        return
    old = sp.expand((radius * ratio(theta) - side.subs(x, 0)) / side.diff(x))
    rate, new_root = slope(old, theta), radius * cleared(theta)
    powers = {p: new_root ** (2 * p.exp) for p in f.atoms(sp.Pow) if p.base == base}
    rest = sp.factor_terms(f.xreplace(powers | {angle: theta}).xreplace({x: old}) * rate)
    if not rest.has(sp.Add):
        rest = min(rest, in_sines_and_cosines(rest), key=size)

    def back(value: sp.Expr) -> sp.Expr:
        opposite, adjacent, hypotenuse = sides
        half = {sp.tan(theta / 2): sp.sin(theta) / (1 + sp.cos(theta))}
        opened = in_sines_and_cosines(sp.expand_trig(value.xreplace(half)))
        ratios = {sp.sin(theta): opposite / hypotenuse, sp.cos(theta): adjacent / hypotenuse}
        return distributed(opened.xreplace(ratios | {theta: angle})).xreplace({root: sp.sqrt(base)})

    say = words(
        "Go back to {}, using a right-angled triangle with {} = {}", x, ratio(theta), side / radius
    )
    yield Move(
        rules.TRIG_SUBSTITUTION,
        "Let {0} = {1}, so d{0} = {2} d{3} and {4} = {5}",
        (x, old, rate, theta, sp.sqrt(base), new_root),
        rest=rest,
        change=Change(theta, back, say),
        facts=((f"Differentiate {x}", sp.Derivative(old, theta), rate),),
    )


def _in_one_angle(problem: Problem) -> tuple[sp.Expr, sp.Expr] | None:
    """Write f dx as a function of one angle's SINE and COSINE, times that angle's differential."""
    f, x = problem.f, problem.x
    angles = angles_in(f, x)
    if not angles or any(gradient(angle, x) is None for angle in angles):
        return None
    angle = min(angles, key=lambda a: (size(a), abs(a.diff(x)).as_coeff_Mul()[0]))
    angle = next((a for a in angles if all((b / a).is_Integer for b in angles)), angle)
    t = sp.Dummy("t", real=True)
    moved = f.xreplace({x: (t - angle.subs(x, 0)) / angle.diff(x)})
    opened = sp.expand_trig(in_sines_and_cosines(moved))
    g = opened.xreplace({sp.sin(t): SINE, sp.cos(t): COSINE}) / angle.diff(x)
    return None if g.has(t) else (g, angle)


def by_symmetry(problem: Problem) -> Iterator[Move]:
    """Let u be the sine, cosine or tangent, if an identity then removes the other functions."""
    if (found := _in_one_angle(problem)) is None:
        return
    g, angle = found
    u = problem.new_letter()
    choices = (
        (sp.sin, g.subs(SINE, u) / COSINE, COSINE, 1 - u**2),
        (sp.cos, -g.subs(COSINE, u) / SINE, SINE, 1 - u**2),
        (sp.tan, g.subs(SINE, u * COSINE) * COSINE**2, COSINE, 1 / (1 + u**2)),
    )
    moves = []
    for function, quotient, other, square in choices:
        top, bottom = sp.fraction(sp.cancel(quotient))
        rest = (top / bottom).subs(other**2, square)
        if not rest.has(other):
            moves.append(let(problem, u, function(angle), sp.factor(rest)))
    yield from sorted(moves, key=lambda move: size(move.rest))


def half_angle(problem: Problem) -> Iterator[Move]:
    """Let t = tan(x/2), which turns any fraction in sines and cosines into an algebraic one."""
    if (found := _in_one_angle(problem)) is None or not found[0].is_rational_function(SINE, COSINE):
        return
    g, angle = found
    t = problem.new_letter("t u w")
    sine, cosine = 2 * t / (1 + t**2), (1 - t**2) / (1 + t**2)
    rest = sp.factor(g.xreplace({SINE: sine, COSINE: cosine}) * 2 / (1 + t**2))
    move = let(problem, t, sp.tan(angle / 2), rest)
    rate = 2 / (angle.diff(problem.x) * (1 + t**2))
    yield replace(
        move,
        say=f"Let {t} = {{}}, so {{}} = {{}}, {{}} = {{}} and d{problem.x} = {{}} d{t}",
        about=(sp.tan(angle / 2), sp.sin(angle), sine, sp.cos(angle), cosine, rate),
    )
