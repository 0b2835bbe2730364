"""Moves on sums: removing brackets, multiplying out and collecting like terms."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from fractions import Fraction

import sympy as sp

from core.maths.build import (
    IMAGINARY_UNIT,
    ONE,
    TWO,
    ZERO,
    base_and_index,
    has_roots,
    integer,
    is_bracket,
    numeral,
    product,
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
from core.maths.rewriting.driver import Change, Lost, equal
from core.maths.rewriting.terms import Term, multiplied
from core.maths.symbolic.order import ordered_terms
from core.maths.tree import Add, Div, Mul, Neg, Node, Pow, variables, walk

MOST_TERMS_SHOWN = 40


def in_order(terms: Sequence[Node]) -> Node:
    """Join unlike terms in the customary order."""
    values = [value_of(term) for term in terms]
    order = ordered_terms(sp.Add(*values))
    if not all(value in order for value in values):
        return total(terms)
    return total(sorted(terms, key=lambda term: order.index(value_of(term))))


def remove_brackets(node: Node) -> Change | None:
    """5 − (x − 4) → 5 − x + 4"""
    match node:
        case Neg(Add(terms)):
            after = total(signed(term, True) for term in terms)
            return Change(after, "The minus changes every sign in the bracket")
        case Add(terms) if any(isinstance(term, Add) for term in terms):
            return Change(total(terms))
    return None


def collect(node: Node) -> Change | None:
    """2x + 3 + 5x → 7x + 3"""
    if not isinstance(node, Add):
        return None
    groups: dict[Hashable, list[Node]] = {}
    for term in node.terms:
        if Term.of(term).coefficient:
            groups.setdefault(Term.of(term).kind, []).append(term)
    if len(groups) == len(node.terms):
        return None
    sums = {total(group): _added(group) for group in groups.values()}
    detail = tuple(
        equal(rules.COLLECT, "Add the coefficients" if Term.of(b).factors else "Add up", a, b)
        for a, b in sums.items()
        if a != b
    )
    after = in_order([term for term in sums.values() if term != ZERO])
    if not detail:
        return Change(total(sums), "Adding 0 changes nothing")
    say = "Collect the real parts and the imaginary parts" if IMAGINARY_UNIT in walk(node) else ""
    return Change(after, say, detail if len(groups) > 1 else ())


def _added(alike: list[Node]) -> Node:
    terms = [Term.of(node) for node in alike]
    coefficient = sum((term.coefficient for term in terms), Fraction())
    return replace(terms[0], coefficient=coefficient, decimal=any(t.decimal for t in terms)).node()


def expand(node: Node) -> Change | None:
    """Multiply out one power, one pair of brackets, or the last bracket."""
    if not isinstance(unsigned(node), Mul | Pow):
        return None
    term = Term.of(node)
    brackets = [factor for factor in term.above if is_bracket(factor)]
    if not brackets or any(map(is_bracket, term.below)):
        return None
    powers: list[Node] = [bracket for bracket in brackets if isinstance(bracket, Pow)]
    used = powers[:1] or brackets[:2]
    rest = list(term.above)
    for bracket in used:
        rest.remove(bracket)
    outside = replace(term, above=tuple(rest))
    if len(used) == 1 and not powers:
        return _distributed(outside.node(), used[0], node)
    change = _power_out(used[0]) if powers else _distributed(used[0], used[1], Mul(tuple(used)))
    after = (Term.of(change.after) * outside).node()
    return replace(change, after=after, via=change.via and (Term.of(change.via) * outside).node())


def expand_surds(node: Node) -> Change | None:
    """Multiply out where roots or i will then combine, but keep brackets that may yet cancel."""
    brackets = filter(is_bracket, Term.of(node).above)
    if any(variables(bracket) and not has_roots(bracket) for bracket in brackets):
        return None
    return expand(node) if has_roots(node) or not variables(node) else None


def expand_terms(node: Node) -> Change | None:
    """Multiply out the terms of a sum, where a product on its own would be left alone."""
    if not isinstance(node, Add):
        return None
    if not (changes := {term: change for term in node.terms if (change := expand(term))}):
        return None
    after = total(changes[term].after if term in changes else term for term in node.terms)
    detail = (equal(rules.EXPAND, c.say, term, c.after, c.detail) for term, c in changes.items())
    if len(changes) > 1:
        return Change(after, detail=tuple(detail))
    (only,) = changes.values()
    via = only.via and total(only.via if term in changes else term for term in node.terms)
    return replace(only, after=after, via=via)


def _distributed(left: Node, right: Node, before: Node) -> Change:
    pairs = [(a, b) for a in terms_of(left) for b in terms_of(right)]
    if len(pairs) > MOST_TERMS_SHOWN:
        raise Lost("There are too many terms to show.")
    if squares := _sum_times_difference(terms_of(left), terms_of(right)):
        return squares
    shown = total(times(a, b) for a, b in pairs)
    how = equal(rules.EXPAND, "Write out every product", before, shown)
    if isinstance(left, Add):
        say = "Multiply each term in one bracket by each term in the other"
    else:
        say = f"Multiply each term in the bracket by {plain(left)}"
    return Change(total(multiplied(a, b) for a, b in pairs), say, (how,))


def _sum_times_difference(left: Sequence[Node], right: Sequence[Node]) -> Change | None:
    if not (len(left) == len(right) == 2 and left[0] == right[0]):
        return None
    if signed(left[1], True) != right[1]:
        return None
    a, b = left[0], unsigned(left[1])
    formula = Add((Pow(a, TWO), Neg(Pow(b, TWO))))
    after = Add((multiplied(a, a), Neg(multiplied(b, b))))
    return Change(after, "Use (a + b)(a − b) = a² − b²", via=formula)


def _power_out(power: Node) -> Change:
    base, index = base_and_index(power)
    n, terms = integer(index) or 0, terms_of(base)
    if len(terms) > 2:
        square = _distributed(base, base, Pow(base, numeral(2)))
        after = product((square.after, raised(base, numeral(n - 2))))
        return Change(after, "Multiply the bracket by itself", square.detail)
    if n >= MOST_TERMS_SHOWN:
        raise Lost("There are too many terms to show.")
    a, b = terms[0], unsigned(terms[1])
    subtracts = b != terms[1]
    formula, worked = [], []
    for k in range(n + 1):
        count, minus = numeral(math.comb(n, k)), subtracts and k % 2 == 1
        factors = (count, raised(a, numeral(n - k)), raised(b, numeral(k)))
        formula.append(signed(times(*[f for f in factors if f != ONE] or [ONE]), minus))
        worked.append(signed(multiplied(count, *[a] * (n - k), *[b] * k), minus))
    sign = "−" if subtracts else "+"
    say = f"Use (a {sign} b)² = a² {sign} 2ab + b²" if n == 2 else "Use the binomial theorem"
    return Change(total(worked), say, via=total(formula))


def split_fraction(node: Node) -> Change | None:
    """(4x + 1)/2 → 4x/2 + 1/2"""
    match node:
        case Div(Add(terms), bottom):
            after = total(signed(Div(unsigned(t), bottom), isinstance(t, Neg)) for t in terms)
            return Change(after, f"Divide each term by {plain(bottom)}")
    return None
