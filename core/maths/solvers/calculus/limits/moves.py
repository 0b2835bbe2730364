"""The ways to turn an indeterminate limit into an easier one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import sympy as sp

from core.maths.solvers.calculus.limits import rules
from core.maths.solvers.calculus.limits.approach import JUMPS, Approach
from core.maths.solvers.calculus.lines import listed, neatest, product, size, words, written
from core.maths.solvers.calculus.reals import slope
from core.maths.solvers.calculus.rules import REWRITE, TIDY
from core.maths.steps import Rule
from core.maths.tree import Div, Node

Line = tuple[Rule, str, Node]


@dataclass(frozen=True)
class Move:
    """Lines to write after "lim", and the function whose limit is then left to find."""

    lines: tuple[Line, ...]
    rest: sp.Expr


def _move(rest: sp.Expr, rule: Rule, say: str, *before: Line) -> Move:
    return Move((*before, (rule, say, written(rest))), rest)


def _over(top: sp.Expr, bottom: sp.Expr) -> Node:
    return written(top) if bottom == 1 else Div(written(top), written(bottom))


def _roots_in(value: sp.Expr, x: sp.Symbol) -> list[sp.Pow]:
    return [p for p in value.atoms(sp.Pow) if p.base.has(x) and not p.exp.is_Integer]


def remove_jumps(f: sp.Expr, to: Approach) -> Move | None:
    """|x|/x -> −x/x on the left of 0."""
    forms = {side.without_jumps(f) for side in to.sides()}
    if len(forms) > 1 or f in forms:
        return None
    jumps = sorted(f.atoms(*JUMPS), key=sp.default_sort_key)
    facts = (words("{} = {}", jump, to.sides()[0].without_jumps(jump)) for jump in jumps)
    return _move(forms.pop(), rules.SIDES, f"Here {listed(facts)}")


def one_fraction(f: sp.Expr, to: Approach) -> Move | None:
    """1/x − 1/sin x -> (sin x − x)/(x sin x)."""
    sums = [factor for factor in sp.Mul.make_args(f) if factor.is_Add]
    if not any(sp.denom(term).has(to.x) for part in sums for term in part.args):
        return None
    top, bottom = sp.fraction(sp.together(f))
    return Move(((REWRITE, "Write it as a single fraction", _over(top, bottom)),), top / bottom)


def cancel(f: sp.Expr, to: Approach) -> Move | None:
    """(x² − 4)/(x − 2) -> x + 2."""
    top, bottom = sp.fraction(f)
    if to.point.is_infinite or to.plainly(top) != 0 or to.plainly(bottom) != 0:
        return None
    above, below = sp.factor(top), sp.factor(bottom)
    rest = above / below
    if _zeros(sp.denom(rest), to) >= _zeros(below, to):
        return None
    lines = []
    if top.is_Add and top != sp.expand(top):
        lines.append((REWRITE, "Multiply out the top", _over(sp.expand(top), bottom)))
    if (above, below) != (top, bottom):
        lines.append((rules.CANCEL, "Substituting gives 0/0, so factorise", _over(above, below)))
    return _move(rest, rules.CANCEL, "Cancel the common factor", *lines)


def _zeros(value: sp.Expr, to: Approach) -> sp.Expr:
    """Count the factors that vanish at the point."""
    powers = (factor.as_base_exp() for factor in sp.Mul.make_args(value))
    return sum(n for base, n in powers if n.is_Rational and to.plainly(base) == 0)


def conjugate(f: sp.Expr, to: Approach) -> Move | None:
    """(√(x + 1) − 1)/x -> 1/(√(x + 1) + 1)."""
    for factor in sp.Mul.make_args(f):
        part, exponent = factor.as_base_exp()
        roots = _roots_in(part, to.x)
        if not (part.is_Add and abs(exponent) == 1 and {r.exp for r in roots} == {sp.S.Half}):
            continue
        end = to.plainly(part)
        if end is not None and end != 0:
            continue
        root = next(term for term in part.args if _roots_in(term, to.x))
        partner = 2 * root - part
        partner = -partner if partner.could_extract_minus_sign() else partner
        cleared = sp.expand(part * partner)
        if _roots_in(cleared, to.x):
            continue
        top, bottom = sp.fraction(f / factor)
        above, below = (cleared, partner) if exponent == 1 else (partner, cleared)
        say = words("Multiply the top and the bottom by the conjugate, {}", partner)
        shown = Div(product(written(top), written(above)), product(written(bottom), written(below)))
        return Move(((rules.CONJUGATE, say, shown),), top * above / (bottom * below))
    return None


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
        ratios.append(_over(*(pair if n > 0 else reversed(pair))))
        quoted.append(words("{} → {}", _over(function, scale), sp.S(limit)))
        rest *= (sign * scale.subs(T, t)) ** n
        worth *= sp.S(limit) ** n
    if not ratios or to.plainly(sp.factor(rest)) is None:
        return None
    shown = (rules.STANDARD, "Make a standard limit appear", product(written(rest), *ratios))
    say = f"As t → 0, {' and '.join(dict.fromkeys(quoted))}"
    return _move(sp.factor(rest) * worth, rules.STANDARD, say, *([] if rest == 1 else [shown]))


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


def addition_formula(f: sp.Expr, to: Approach) -> Move | None:
    """sin(x + h) -> sin x cos h + cos x sin h, as in a derivative from first principles."""
    top, bottom = sp.fraction(f)
    if to.point != 0 or bottom != to.x or len(f.free_symbols) < 2:
        return None
    opened = sp.expand(sp.expand_trig(top)) if top.has(sp.sin, sp.cos) else top
    if opened == top:
        return None
    groups = sp.collect(
        opened, list(opened.atoms(sp.sin, sp.cos) - _varying(opened, to)), sp.factor
    )
    rest = sp.Add(*(term / bottom for term in sp.Add.make_args(groups)))
    first = (REWRITE, "Use the addition formula", _over(opened, bottom))
    return _move(rest, REWRITE, "Group the terms", first)


def _varying(value: sp.Expr, to: Approach) -> set[sp.Expr]:
    return {call for call in value.atoms(sp.Function) if call.has(to.x)}


def term_by_term(f: sp.Expr, to: Approach) -> Move | None:
    """Use standard limits on the terms of a sum, if each then has a finite limit."""
    moves = {term: standard_limits(term, to) for term in f.args} if f.is_Add else {}
    rests = [move.rest if move else term for term, move in moves.items()]
    ends = [to.plainly(rest) for rest in rests]
    if not any(moves.values()) or not all(end is not None and end.is_finite for end in ends):
        return None
    says = dict.fromkeys(move.lines[-1][1] for move in moves.values() if move)
    return _move(sp.Add(*rests), rules.STANDARD, ". ".join(says))


def squeeze(f: sp.Expr, to: Approach) -> Move | None:
    """x sin(1/x) -> 0."""
    for term in sp.Add.make_args(f):
        for wave in term.atoms(sp.sin, sp.cos):
            size_of = term.subs(wave, 1)
            if to.plainly(wave) is None and term == wave * size_of and to.plainly(size_of) == 0:
                say = words("{} stays between −1 and 1 while {} → 0, so", wave, size_of)
                return _move(f - term, rules.SQUEEZE, words(say + " {} is squeezed to 0", term))
    return None


def dominant_term(f: sp.Expr, to: Approach) -> Move | None:
    """(2x² + 1)/(x² − x) -> (2 + 1/x²)/(1 − 1/x)."""
    if not to.point.is_infinite:
        return None
    top, bottom = (sp.expand(part) for part in sp.fraction(f))
    is_fraction = bottom.has(to.x)
    biggest = _fastest(bottom if is_fraction else top, to)
    if biggest is None or not (top.is_Add or bottom.is_Add):
        return None
    above, below = _divided(top, biggest, to), _divided(bottom, biggest, to)
    if is_fraction:
        say = words("Divide the top and the bottom by {}", biggest)
        if to.point < 0 and _roots_in(f, to.x):
            say += words(
                " (as {0} is negative, {1} = −{0})",
                to.x,
                sp.Pow(to.x**2, sp.S.Half, evaluate=False),
            )
        move = Move(((rules.DOMINANT, say, _over(above, below)),), above / below)
    else:
        move = _move(biggest * above / bottom, rules.DOMINANT, words("Take out {}", biggest))
    settles = to.plainly(move.rest) is not None or squeeze(move.rest, to)
    return move if settles else None


def _fastest(value: sp.Expr, to: Approach) -> sp.Expr | None:
    """Find the power of x, or the exponential, that sets the size of a sum."""
    scales = {_scale(term, to.x) for term in sp.Add.make_args(value)}
    growing = [s for s in scales if s is not None and (to.plainly(s) or sp.S.Zero).is_infinite]
    sizes = {scale: abs(to.nearby(scale)) for scale in growing}
    if not sizes or not all(near.is_comparable for near in sizes.values()):
        return None
    return max(sizes, key=sizes.__getitem__)


def _scale(term: sp.Expr, x: sp.Symbol) -> sp.Expr | None:
    varying = term.as_independent(x, as_Add=False)[1]
    base, exponent = varying.as_base_exp()
    if not base.has(x):
        return varying
    return x ** (sp.degree(base, x) * exponent) if base.is_polynomial(x) else None


def _divided(value: sp.Expr, scale: sp.Expr, to: Approach) -> sp.Expr:
    """Divide each term, going inside a square root."""

    def divide(term: sp.Expr) -> sp.Expr:
        constant, varying = term.as_independent(to.x, as_Add=False)
        if varying.is_Pow and varying.exp == sp.S.Half and varying.base.is_Add:
            inside = sp.expand(varying.base / scale**2)
            return constant * sp.sign(to.nearby(scale)) * sp.sqrt(inside)
        return sp.powsimp(term / scale)

    return sp.Add(*map(divide, sp.Add.make_args(value)))


def lhopital(f: sp.Expr, to: Approach) -> Move | None:
    """Differentiate the top and the bottom of 0/0 or ∞/∞, or of 0 × ∞ made into one."""
    top, bottom = sp.fraction(f)
    lines: list[Line] = []
    if not _form(top, bottom, to):
        top, bottom = _as_quotient(f, to)
        lines.append((REWRITE, "Write the product as a fraction", _over(top, bottom)))
    if not (form := _form(top, bottom, to)):
        return None
    above, below = slope(top, to.x), slope(bottom, to.x)
    say = f"This has the form {form}, so use L’Hôpital’s rule: differentiate the top and the bottom"
    lines.append((rules.LHOPITAL, say, Div(written(above), written(below))))
    rest = neatest(above / below)
    if to.plainly(above / below) is not None or size(rest) + 2 >= size(above) + size(below):
        return Move(tuple(lines), above / below)
    return _move(rest, TIDY, "Simplify", *lines)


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


Method = Callable[[sp.Expr, Approach], Move | None]
METHODS: tuple[Method, ...] = (
    remove_jumps,
    squeeze,
    dominant_term,
    standard_limits,
    term_by_term,
    one_fraction,
    cancel,
    conjugate,
    addition_formula,
    lhopital,
)
