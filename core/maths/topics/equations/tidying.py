"""Moves that tidy a line without solving it: fractions, brackets and like terms."""

from collections.abc import Iterable
from itertools import product as pairings

import sympy as sp

from core.maths.build import (
    ZERO,
    all_terms,
    compare,
    over,
    product_minus_first,
    total_without_zeros,
)
from core.maths.notation import plain
from core.maths.symbolic import from_sympy
from core.maths.topics.equations import rules
from core.maths.topics.equations.lines import top_and_bottom
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Add, Div, Mul, Neg, Node, Pow, variables, walk

MOST_TERMS_SHOWN = 6  # a longer product is written with its like terms already collected


def every_side(work: Work) -> str:
    """Name what an operation is done to."""
    return "both sides" if len(work.relation.sides) == 2 else "all three parts"


def multiply_through(work: Work, view: View) -> None:
    """Multiply every term by the lowest common denominator: x/2 + x/3 = 1 → 3x + 2x = 6."""
    sides = [[top_and_bottom(term) for term in all_terms(side)] for side in work.relation.sides]
    bottoms = [view.value(product_minus_first(bottom)) for side in sides for _, bottom in side]
    multiple = lowest_multiple(bottoms)
    if multiple == 1:
        return
    require_non_zero(work, view, multiple)
    cleared = (
        total_without_zeros(
            scaled(view, sp.cancel(multiple / view.value(product_minus_first(bottom))), top)
            for top, bottom in side
        )
        for side in sides
    )
    say = f"Multiply {every_side(work)} by {plain(scaled(view, multiple, []))}"
    work.go(rules.CLEAR_FRACTIONS, say, work.with_sides(cleared))


def lowest_multiple(values: Iterable[sp.Expr]) -> sp.Expr:
    """Find the lowest common multiple of numbers or polynomials, ignoring their signs."""
    sizes: list[sp.Expr] = []
    powers: dict[sp.Expr, sp.Expr] = {}
    for value in values:
        size, rest = sp.factor(value).as_coeff_Mul()
        sizes += [abs(size)] if abs(size) != 1 else []
        for base, exponent in (factor.as_base_exp() for factor in sp.Mul.make_args(rest)):
            if base != 1 and exponent.is_positive:
                powers[base] = max(exponent, powers.get(base, 0))
    size = sizes[0] if len(set(sizes)) == 1 else sp.ilcm(1, 1, *(size.p for size in sizes))
    return sp.Mul(size, *(base**exponent for base, exponent in powers.items()))


def scaled(view: View, multiplier: sp.Expr, factors: Iterable[Node]) -> Node:
    """Write a product with its single terms multiplied together and its brackets left closed."""
    single, brackets = sp.S.One, []
    for part in sp.Mul.make_args(sp.factor(multiplier)):
        if part.as_base_exp()[0].is_Add:
            brackets.append(view.node(part))
        else:
            single *= part
    for factor in factors:
        if isinstance(factor.base if isinstance(factor, Pow) else factor, Add):
            brackets.append(factor)
        else:
            single *= view.value(factor)
    return ZERO if single == 0 else product_minus_first([view.node(single), *brackets])


def require_non_zero(work: Work, view: View, value: sp.Expr) -> None:
    """Record that each factor made only of other letters must not be zero."""
    for factor in sp.Mul.make_args(sp.factor(value)):
        base = view.node(factor.as_base_exp()[0])
        if variables(base) and not work.varies(base) and work.exact(base).is_zero is None:
            work.need(compare(base, "!=", ZERO))


def expand_brackets(work: Work, view: View) -> None:
    """Multiply out each bracket that holds the unknown: 2(x + 3) → 2x + 6."""

    def is_closed(term: Node) -> bool:
        has_sum = any(isinstance(part, Add) and work.varies(part) for part in walk(term))
        return has_sum and len(spread(view, term)) > 1

    def opened(term: Node) -> Node:
        return total_without_zeros(map(view.node, spread(view, term))) if is_closed(term) else term

    sides = work.relation.sides
    if any(is_closed(term) for side in sides for term in all_terms(side)):
        expanded = (total_without_zeros(map(opened, all_terms(side))) for side in sides)
        work.go(rules.EXPAND, "Expand the brackets", work.with_sides(expanded))


def spread(view: View, node: Node) -> list[sp.Expr]:
    """Multiply a node out into terms, in the order that they would be written."""
    value = view.value(node)
    if value.is_number or value.is_Symbol:
        return list(sp.Add.make_args(sp.expand(value, log=False)))
    match node:
        case Add(parts):
            return [term for part in parts for term in spread(view, part)]
        case Neg(inner):
            return [-term for term in spread(view, inner)]
        case Div(top, bottom):
            return [term / view.value(bottom) for term in spread(view, top)]
        case Mul(factors):
            each = [spread(view, factor) for factor in factors]
            if sp.prod(map(len, each)) <= MOST_TERMS_SHOWN:
                return [sp.Mul(*choice) for choice in pairings(*each)]
    return sp.expand(value, log=False).as_ordered_terms()


def collect(work: Work, view: View) -> None:
    """Collect the like terms on each side: 2x + 3 + x → 3x + 3."""
    sides = work.relation.sides
    collected = [gathered(view, map(view.value, all_terms(side))) for side in sides]
    if sum(len(all_terms(side)) for side in collected) < sum(
        len(all_terms(side)) for side in sides
    ):
        work.go(rules.COLLECT, "Collect like terms", work.with_sides(collected))
    elif _numbers_in(collected) < _numbers_in(sides) or _has_vanished(work, collected):
        work.go(rules.SIMPLIFY, "Simplify", work.with_sides(collected))


def _has_vanished(work: Work, collected: list[Node]) -> bool:
    return sum(map(work.varies, collected)) < sum(map(work.varies, work.relation.sides))


def _numbers_in(sides: Iterable[Node]) -> int:
    return sum(not variables(part) for side in sides for part in walk(side))


def gathered(view: View, values: Iterable[sp.Expr]) -> Node:
    """Add values up, keeping each kind of term where it first came."""
    sizes: dict[sp.Expr, sp.Expr] = {}
    for value in values:
        for term in value.as_ordered_terms():
            size, kind = term.as_coeff_Mul()
            sizes[kind] = sizes.get(kind, 0) + size
    return total_without_zeros(view.node(size * kind) for kind, size in sizes.items())


def finished(work: Work, view: View, value: sp.Expr) -> Node:
    """Write a value as an answer is written, with any whole turns of an angle last."""
    turns = work.exact(work.setting.turns)
    if value.has(turns):
        return total_without_zeros(
            map(view.node, sp.expand(value).as_independent(turns, as_Add=True))
        )
    return as_one_fraction(view, value)


def as_one_fraction(view: View, value: sp.Expr) -> Node:
    """Write a value in lowest terms over one denominator, free of surds if it is a number."""
    if value.is_number and value.is_algebraic:
        value = sp.expand(sp.radsimp(value))
    top, bottom = sp.fraction(sp.factor_terms(sp.together(value)))
    if top.free_symbols & bottom.free_symbols and value.is_rational_function():
        top, bottom = sp.fraction(sp.cancel(value))
    top = sp.expand(top, log=False, power_exp=False)
    if bottom == 1 or not (top.is_Add or bottom.is_Add):
        return view.node(top / bottom)
    if _minus_signs(-top, -bottom) < _minus_signs(top, bottom):
        top, bottom = -top, -bottom
    return over(view.node(top), from_sympy(bottom) if bottom.is_Integer else view.node(bottom))


def _minus_signs(top: sp.Expr, bottom: sp.Expr) -> int:
    def count(value: sp.Expr) -> int:
        minus = [term.could_extract_minus_sign() for term in sp.Add.make_args(value)]
        return sum(minus) + 10 * all(minus)

    return count(top) + 2 * count(bottom)
