"""Moves on algebraic fractions."""

import math
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

import sympy as sp

from core.maths.build import (
    ONE,
    base_and_index,
    has_roots,
    is_bracket,
    over,
    raised,
    signed,
    terms_of,
    times,
    total,
    unsigned,
    value_of,
)
from core.maths.notation import plain
from core.maths.rewriting import rules
from core.maths.rewriting.driver import Change, equal, replaced
from core.maths.rewriting.factorising import factorising, fully_factorised
from core.maths.rewriting.terms import Term, as_power, multiplied
from core.maths.steps import Step
from core.maths.symbolic import from_sympy
from core.maths.tree import Add, Div, Neg, Node, Pow, variables


def flip(node: Node) -> Node | None:
    """a/b ÷ c/d → a/b × d/c"""
    if isinstance(node, Div) and isinstance(divisor := unsigned(node.bottom), Div):
        flipped = signed(over(divisor.bottom, divisor.top), divisor != node.bottom)
        return flipped if node.top == ONE else times(node.top, flipped)
    return None


def divide_out(node: Node) -> Change | None:
    """(4 + 2√3)/6 → (2 + √3)/3"""
    if not (isinstance(node, Div) and isinstance(node.top, Add)):
        return None
    tops, bottom = [Term.of(term) for term in node.top.terms], Term.of(node.bottom)
    if bottom.has_brackets or any(term.bottom != Term() for term in (*tops, bottom)):
        return None
    shared = _shared_factor([*tops, bottom])
    if bottom.coefficient < 0 or not bottom.coefficient or shared == Term():
        return None
    top = total((term / shared).combined().node() for term in tops)
    after = over(top, (bottom / shared).combined().node())
    return Change(after, f"Divide every term, above and below, by {plain(shared.node())}")


def _powers(factors: Sequence[Node]) -> dict[sp.Expr, tuple[Node, sp.Expr]]:
    """Look up each factor by the value of its base; give the base as written, and its index."""
    powers = {}
    for factor in factors:
        base, index = base_and_index(factor)
        base, value = (base, value_of(index)) if value_of(index).is_Rational else (factor, sp.S.One)
        powers[value_of(base)] = (base, value)
    return powers


def _shared_factor(terms: Sequence[Term]) -> Term:
    powers = [_powers(term.above) for term in terms]
    shared = [
        raised(base, from_sympy(least))
        for key, (base, _) in powers[0].items()
        if all(key in other for other in powers) and (least := min(p[key][1] for p in powers)) > 0
    ]
    return Term(Fraction(math.gcd(*(term.coefficient.numerator for term in terms))), tuple(shared))


def clear_fractions(node: Node) -> Change | None:
    """(x/2 + 1)/3 → (x + 2)/6"""
    if not isinstance(node, Div):
        return None
    sums = [side for side in (node.top, node.bottom) if isinstance(side, Add)]
    terms = [Term.of(term) for side in sums for term in side.terms]
    scale = lowest_common_denominator([term for term in terms if not term.decimal]).node()
    if scale == ONE:
        return None
    top, bottom = (
        total(multiplied(scale, term) for term in terms_of(side))
        for side in (node.top, node.bottom)
    )
    return Change(Div(top, bottom), f"Multiply the top and bottom by {plain(scale)}")


def lowest_common_denominator(terms: Sequence[Term]) -> Term:
    """Take the highest power of each factor below the line."""
    highest: dict[sp.Expr, tuple[Node, sp.Expr]] = {}
    for term in terms:
        for key, (base, index) in _powers(term.below).items():
            if key not in highest or index > highest[key][1]:
                highest[key] = (base, index)
    factors = tuple(raised(base, from_sympy(index)) for base, index in highest.values())
    return Term(Fraction(math.lcm(*(term.coefficient.denominator for term in terms))), factors)


def factorise_to_cancel(node: Node) -> Change | None:
    """(x² − 1)/(x + 1) → (x + 1)(x − 1)/(x + 1)"""
    term = Term.of(node)
    if not (isinstance(node, Div) and term.has_brackets and variables(node)):
        return None
    parts, detail = _factorised(term.factors)
    top, bottom = (Term.of(replaced(side.node(), parts)) for side in (term.top, term.bottom))
    reduced = (top / bottom).combined()
    cancels = len(reduced.factors) < len(top.factors + bottom.factors) and any(
        len({side for _, side in group}) > 1 for group in (top / bottom).same_bases()
    )
    shares_a_number = math.gcd(top.coefficient.numerator, bottom.coefficient.numerator) > 1
    if not parts or not (cancels or shares_a_number):
        return None
    sizes = [replace(side, coefficient=abs(side.coefficient)).node() for side in (top, bottom)]
    return Change(signed(Div(sizes[0], sizes[1]), reduced.coefficient < 0), detail=detail)


def _factorised(factors: Sequence[Node]) -> tuple[dict[Node, Node], tuple[Step, ...]]:
    """Factorise each bracket. One is turned round, as in 2 − x, only to match another."""
    brackets = {f: as_power(f)[0] for f in factors if is_bracket(f) and not has_roots(f)}
    forms = {base: fully_factorised(base) for base in brackets.values()}
    parts: dict[Node, Node] = {}
    detail = {}
    for factor, base in brackets.items():
        form = forms[base]
        others = [f for other in forms if other != base for f in Term.of(forms[other]).above]
        matches = unsigned(form) in [as_power(other)[0] for other in others]
        if isinstance(form, Add) or (isinstance(unsigned(form), Add) and not matches):
            continue
        parts[factor] = _raised_product(form, factor.exponent) if isinstance(factor, Pow) else form
        say = f"Factorise {plain(base)}"
        detail[base] = equal(rules.FACTORISE_FRACTION, say, base, form, factorising(base).steps)
    return parts, tuple(detail.values())


def _raised_product(form: Node, index: Node) -> Node:
    term, count = Term.of(form), value_of(index)
    powers = [as_power(factor) for factor in term.above]
    above = tuple(raised(base, from_sympy(inner * count)) for base, inner in powers)
    return Term(term.coefficient ** int(count), above).node()


def _needs_one_fraction(node: Node) -> bool:
    terms = [Term.of(term) for term in terms_of(node)]
    fractions = [term for term in terms if term.bottom != Term()]
    return len(terms) > 1 and any(
        term.has_brackets or any(map(variables, term.below)) for term in fractions
    )


def factorise_denominators(node: Node) -> Change | None:
    """1/(x² − 1) + 1/(x + 1) → 1/((x + 1)(x − 1)) + 1/(x + 1)"""
    if not _needs_one_fraction(node):
        return None
    terms = [Term.of(term) for term in terms_of(node)]
    parts, detail = _factorised([factor for term in terms for factor in term.below])
    if not parts:
        return None
    after = (
        term.with_factors([(parts.get(f, f) if side < 0 else f, side) for f, side in term.placed])
        for term in terms
    )
    return Change(Add(tuple(term.node() for term in after)), detail=detail)


def common_denominator(node: Node) -> Change | None:
    """1/x + 1/y → y/(xy) + x/(xy)"""
    if not _needs_one_fraction(node):
        return None
    terms = [Term.of(term) for term in terms_of(node)]
    bottom = lowest_common_denominator(terms)
    fractions = []
    for term in terms:
        top = (term.top * (bottom / term.bottom).combined()).combined()
        size = replace(top, coefficient=abs(top.coefficient)).node()
        fractions.append(signed(Div(size, bottom.node()), top.coefficient < 0))
    return Change(Add(tuple(fractions)), f"Use the common denominator {plain(bottom.node())}")


def one_fraction(node: Node) -> Node | None:
    """a/c − b/c → (a − b)/c"""
    fractions = [size for term in terms_of(node) if isinstance(size := unsigned(term), Div)]
    if len(fractions) != len(terms_of(node)) or len({f.bottom for f in fractions}) != 1:
        return None
    if not _needs_one_fraction(node):
        return None
    pairs = zip(terms_of(node), fractions, strict=True)
    tops = (Neg(f.top) if isinstance(term, Neg) else f.top for term, f in pairs)
    return Div(total(tops), fractions[0].bottom)
