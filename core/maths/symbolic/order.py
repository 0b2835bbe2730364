"""The customary order of terms, factors and the members of a set."""

from collections.abc import Iterable
from typing import Any

import sympy as sp


def ordered_terms(total: sp.Expr) -> list[sp.Expr]:
    """Put the highest powers first, but write 2 + √3, 1 + 2i and 1 − x²."""
    terms = total.as_ordered_terms()
    symbols = sorted(total.free_symbols, key=str)
    if not symbols:
        terms.sort(key=lambda term: (term.has(sp.I), not term.is_Number))
    elif None not in (indices := [_indices(term, symbols) for term in terms]):
        known = dict(zip(terms, indices, strict=True))
        terms.sort(key=lambda term: [-n for n in known[term] or ()])
    elif total.is_polynomial(*symbols):
        terms.sort(key=lambda term: -_degree(term))
    else:
        terms.sort(key=lambda term: term.is_number)
    if len(terms) == 2 and _reads_better_reversed(*terms):
        terms.reverse()
    return terms


def _indices(term: sp.Expr, symbols: list[sp.Symbol]) -> list[sp.Rational] | None:
    """Give a term's total degree and its degree in each letter, if it is only powers of them."""
    powers = term.as_independent(*symbols, as_Add=False)[1].as_powers_dict()
    if not all(
        base in (1, *symbols) and isinstance(n, int | sp.Rational) for base, n in powers.items()
    ):
        return None
    each = [powers.get(symbol, 0) for symbol in symbols]
    return [sum(each), *each]


def _degree(term: sp.Expr) -> int:
    """Give the total degree of a polynomial, without multiplying it out."""
    if term.is_number:
        return 0
    if term.is_Pow:
        return _degree(term.base) * int(term.exp)
    degrees = [_degree(arg) for arg in term.args]
    return sum(degrees) if term.is_Mul else max(degrees, default=1)


def _reads_better_reversed(first: sp.Expr, second: sp.Expr) -> bool:
    coefficient, rest = first.as_coeff_Mul()
    is_gradient = rest.is_Symbol and coefficient != -1 and second.is_number  # −2x + 3
    if is_gradient or second.has(sp.I):
        return False
    return bool(coefficient < 0 < second.as_coeff_Mul()[0])


def ordered_factors(factors: Iterable[sp.Expr]) -> list[sp.Expr]:
    """Put numbers first, then letters, brackets, roots and functions; leave out ones."""
    return sorted((factor for factor in factors if factor != 1), key=_factor_key)


def _factor_key(factor: sp.Expr) -> tuple[int, int, Any]:
    base, exponent = factor.as_base_exp()
    is_root = exponent.is_Rational and exponent.p == 1 and exponent.q > 1
    places = (
        factor.is_Number,
        factor.is_number and exponent.is_Integer and base.is_Atom,
        base.is_Symbol and not is_root,
        base.is_Add and not is_root,
        is_root,
        base.is_number,
        isinstance(base, sp.sin),
        True,
    )
    degree = _degree(base) if base.is_Add and base.is_polynomial() else 0
    return places.index(True), degree, sp.default_sort_key(base)


def ordered_members(members: Iterable[Any]) -> list[Any]:
    """Put numbers, points and intervals in order from left to right."""
    return sorted(members, key=lambda member: (_position(member), sp.default_sort_key(member)))


def _position(member: Any) -> tuple[float, ...]:
    if isinstance(member, sp.Interval | sp.FiniteSet | sp.Tuple):
        return _position(member.args[0]) if member.args else ()
    if isinstance(member, sp.Expr) and member.is_number and member is not sp.nan:
        point = complex(member)
        return point.real, -point.imag
    return ()
