"""Standard limits, the squeeze theorem and L’Hôpital’s rule."""

from typing import Any

import sympy as sp

from core.maths.build import product_with_signs
from core.maths.topics.calculus.limits import rules
from core.maths.topics.calculus.limits.approach import Approach
from core.maths.topics.calculus.limits.moves import Line, Move, move_to, over
from core.maths.topics.calculus.lines import neatest, size, words, written
from core.maths.topics.calculus.reals import slope
from core.maths.topics.calculus.rules import REWRITE, TIDY
from core.maths.tree import Div

T = sp.Symbol("t", real=True)
# Each function of a small t, the power of t to compare it with, and the limit of their ratio.
STANDARD_LIMITS: tuple[tuple[Any, Any, Any], ...] = (
    (sp.sin(T), T, 1),
    (sp.tan(T), T, 1),
    (sp.asin(T), T, 1),
    (sp.atan(T), T, 1),
    (1 - sp.cos(T), T**2, sp.S.Half),
    (sp.exp(T) - 1, T, 1),
    (sp.log(1 + T), T, 1),
)


def standard_limits(f: sp.Expr, to: Approach) -> Move | None:
    """sin 3x / x -> 3 × sin 3x / 3x -> 3."""
    ratios, quoted, rest, worth = [], [], sp.S.One, sp.S.One
    for factor in sp.Mul.make_args(f):
        base, n = factor.as_base_exp()
        found = _standard_form(base, to) if n.is_Integer else None
        if found is None:
            rest *= factor
            continue
        (function, scale, limit), t, sign = found
        pair = [function.subs(T, t) ** abs(n), scale.subs(T, t) ** abs(n)]
        ratios.append(over(*(pair if n > 0 else reversed(pair))))
        quoted.append(words("{} → {}", over(function, scale), sp.S(limit)))
        rest *= (sign * scale.subs(T, t)) ** n
        worth *= sp.S(limit) ** n
    if not ratios or to.plainly(sp.factor(rest)) is None:
        return None
    shown = (
        rules.STANDARD,
        "Make a standard limit appear",
        product_with_signs(written(rest), *ratios),
    )
    say = f"As t → 0, {' and '.join(dict.fromkeys(quoted))}"
    return move_to(sp.factor(rest) * worth, rules.STANDARD, say, *([] if rest == 1 else [shown]))


def _standard_form(value: sp.Expr, to: Approach) -> tuple[Any, sp.Expr, int] | None:
    for call in value.atoms(sp.Function):
        t = call.args[0] - 1 if isinstance(call, sp.log) else call.args[0]
        if not t.has(to.x) or to.plainly(t) != 0:
            continue
        for entry in STANDARD_LIMITS:
            for sign in (1, -1):
                if value == sign * entry[0].subs(T, t):
                    return entry, t, sign
    return None


def term_by_term(f: sp.Expr, to: Approach) -> Move | None:
    """Use standard limits on the terms of a sum, if each then has a finite limit."""
    moves = {term: standard_limits(term, to) for term in f.args} if f.is_Add else {}
    rests = [move.rest if move else term for term, move in moves.items()]
    ends = [to.plainly(rest) for rest in rests]
    if not any(moves.values()) or not all(end is not None and end.is_finite for end in ends):
        return None
    says = dict.fromkeys(move.lines[-1][1] for move in moves.values() if move)
    return move_to(sp.Add(*rests), rules.STANDARD, ". ".join(says))


def squeeze(f: sp.Expr, to: Approach) -> Move | None:
    """x sin(1/x) -> 0."""
    for term in sp.Add.make_args(f):
        for wave in term.atoms(sp.sin, sp.cos):
            size_of = term.subs(wave, 1)
            if to.plainly(wave) is None and term == wave * size_of and to.plainly(size_of) == 0:
                say = words("{} stays between −1 and 1 while {} → 0, so", wave, size_of)
                return move_to(f - term, rules.SQUEEZE, words(say + " {} is squeezed to 0", term))
    return None


def lhopital(f: sp.Expr, to: Approach) -> Move | None:
    """Differentiate the top and the bottom of 0/0 or ∞/∞, or of 0 × ∞ made into one."""
    top, bottom = sp.fraction(f)
    lines: list[Line] = []
    if not _form(top, bottom, to):
        top, bottom = _as_quotient(f, to)
        lines.append((REWRITE, "Write the product as a fraction", over(top, bottom)))
    if not (form := _form(top, bottom, to)):
        return None
    above, below = slope(top, to.x), slope(bottom, to.x)
    say = f"This has the form {form}, so use L’Hôpital’s rule: differentiate the top and the bottom"
    lines.append((rules.LHOPITAL, say, Div(written(above), written(below))))
    rest = neatest(above / below)
    if to.plainly(above / below) is not None or size(rest) + 2 >= size(above) + size(below):
        return Move(tuple(lines), above / below)
    return move_to(rest, TIDY, "Simplify", *lines)


def _form(top: sp.Expr, bottom: sp.Expr, to: Approach) -> str | None:
    above, below = to.limit(top), to.limit(bottom)
    if above == 0 and below == 0:
        return "0/0"
    return "∞/∞" if {abs(above), abs(below)} == {sp.oo} else None


def _as_quotient(f: sp.Expr, to: Approach) -> tuple[sp.Expr, sp.Expr]:
    """Keep on top the factor that differentiating makes simpler."""
    factors = [factor for factor in sp.Mul.make_args(f) if factor.has(to.x)]
    top = max(factors, key=lambda g: (g.has(sp.log), not g.has(sp.exp, sp.tan, sp.cot), size(g)))
    flipped = {sp.tan: sp.cot, sp.cot: sp.tan, sp.sec: sp.cos, sp.csc: sp.sin}
    other = f / top
    return top, flipped[other.func](*other.args) if other.func in flipped else 1 / other
