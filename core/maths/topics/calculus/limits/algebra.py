"""Algebra that turns an indeterminate limit into a plain one."""

import sympy as sp

from core.maths.build import product_with_signs
from core.maths.lists import in_words
from core.maths.topics.calculus.limits import rules
from core.maths.topics.calculus.limits.approach import JUMPS, Approach
from core.maths.topics.calculus.limits.moves import Move, move_to, over
from core.maths.topics.calculus.limits.theorems import squeeze
from core.maths.topics.calculus.lines import words, written
from core.maths.topics.calculus.rules import REWRITE
from core.maths.tree import Div


def _roots_in(value: sp.Expr, x: sp.Symbol) -> list[sp.Pow]:
    return [p for p in value.atoms(sp.Pow) if p.base.has(x) and not p.exp.is_Integer]


def remove_jumps(f: sp.Expr, to: Approach) -> Move | None:
    """|x|/x -> −x/x on the left of 0."""
    forms = {side.without_jumps(f) for side in to.sides()}
    if len(forms) > 1 or f in forms:
        return None
    jumps = sorted(f.atoms(*JUMPS), key=sp.default_sort_key)
    facts = (words("{} = {}", jump, to.sides()[0].without_jumps(jump)) for jump in jumps)
    return move_to(forms.pop(), rules.SIDES, f"Here {in_words(facts)}")


def one_fraction(f: sp.Expr, to: Approach) -> Move | None:
    """1/x − 1/sin x -> (sin x − x)/(x sin x)."""
    sums = [factor for factor in sp.Mul.make_args(f) if factor.is_Add]
    if not any(sp.denom(term).has(to.x) for part in sums for term in part.args):
        return None
    top, bottom = sp.fraction(sp.together(f))
    return Move(((REWRITE, "Write it as a single fraction", over(top, bottom)),), top / bottom)


def one_logarithm(f: sp.Expr, to: Approach) -> Move | None:
    """ln x − ln(x + 1) -> ln(x/(x + 1)), whose inside is then divided through."""
    joined = sp.logcombine(f, force=True) if f.is_Add else f
    if not isinstance(joined, sp.log) or not (inner := dominant_term(joined.args[0], to)):
        return None
    rule, say, _ = inner.lines[-1]
    return move_to(sp.log(inner.rest), rule, say, (REWRITE, "Use the log laws", written(joined)))


def cancel(f: sp.Expr, to: Approach) -> Move | None:
    """(x² − 4)/(x − 2) -> x + 2."""
    top, bottom = sp.fraction(f)
    if to.point.is_infinite or to.plainly(top) != 0 or to.plainly(bottom) != 0:
        return None
    above, below = sp.factor(top), sp.factor(bottom)
    rest = sp.factor(f)
    if _zeros(sp.denom(rest), to) >= _zeros(below, to):
        return None
    lines = []
    if top.is_Add and top != sp.expand(top):
        lines.append((REWRITE, "Multiply out the top", over(sp.expand(top), bottom)))
    if (above, below) != (top, bottom):
        lines.append((rules.CANCEL, "Substituting gives 0/0, so factorise", over(above, below)))
    return move_to(rest, rules.CANCEL, "Cancel the common factor", *lines)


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
        shown = Div(
            product_with_signs(written(top), written(above)),
            product_with_signs(written(bottom), written(below)),
        )
        return Move(((rules.CONJUGATE, say, shown),), top * above / (bottom * below))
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
    first = (REWRITE, "Use the addition formula", over(opened, bottom))
    return move_to(rest, REWRITE, "Group the terms", first)


def _varying(value: sp.Expr, to: Approach) -> set[sp.Expr]:
    return {call for call in value.atoms(sp.Function) if call.has(to.x)}


def dominant_term(f: sp.Expr, to: Approach) -> Move | None:
    """(2x² + 1)/(x² − x) -> (2 + 1/x²)/(1 − 1/x)."""
    if not to.point.is_infinite:
        return None
    top, bottom = (sp.expand(part) for part in sp.fraction(f))
    is_fraction = bottom.has(to.x)
    biggest = _fastest(bottom if is_fraction else top, to)
    if biggest is None or not f.has(sp.Add):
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
        move = Move(((rules.DOMINANT, say, over(above, below)),), above / below)
    else:
        move = move_to(biggest * above / bottom, rules.DOMINANT, words("Take out {}", biggest))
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
