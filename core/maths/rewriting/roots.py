"""Moves on roots and surds."""

from fractions import Fraction
from itertools import combinations

import sympy as sp

from core.maths.build import (
    IMAGINARY_UNIT,
    base_and_index,
    has_decimals,
    has_roots,
    integer,
    number,
    numeral,
    product,
    radicand_and_degree,
    raised,
    root,
    signed,
    times,
    total,
    value_of,
)
from core.maths.notation import plain
from core.maths.rewriting import rules
from core.maths.rewriting.driver import Change, equal
from core.maths.rewriting.factorising import fully_factorised
from core.maths.rewriting.powers import Positive, never_negative
from core.maths.rewriting.terms import Term, is_product, multiplied
from core.maths.symbolic import from_sympy
from core.maths.tree import Add, Call, Div, Node, Pow, substitute, variables, walk

LARGEST_TRIAL_FACTOR = 2**15


def power_of_root(node: Node) -> Change | None:
    """3(√5)² → 15, and (√5)³ → 5√5"""
    for factor in Term.of(node).factors:
        if not (isinstance(factor, Pow) and (parts := radicand_and_degree(factor.base))):
            continue
        whole, left = divmod(integer(factor.exponent) or 0, parts[1])
        if whole < 1 or (left and value_of(factor.base).is_Rational):
            continue
        value = product((raised(parts[0], numeral(whole)), raised(factor.base, numeral(left))))
        after = value if node == factor else Term.of(substitute(node, {factor: value})).node()
        return Change(after, f"Use {plain(factor)} = {plain(value)}")
    return None


def root_of_negative(node: Node) -> Change | None:
    """√−9 → i√9, and ∛−8 → −∛8"""
    parts = radicand_and_degree(node)
    if not parts or Term.of(parts[0]).coefficient >= 0:
        return None
    size, degree = signed(parts[0], True), parts[1]
    if degree % 2:
        return Change(signed(root(size, degree), True), "An odd root of a negative is negative")
    if degree == 2 and number(size) is not None:
        return Change(product((IMAGINARY_UNIT, root(size))), "Use √(−1) = i")
    return None


def simplify_root(positive: Positive, node: Node) -> Change | None:
    """√72 → 6√2, and √(x²y) → |x|√y"""
    if not (parts := radicand_and_degree(node)):
        return None
    radicand, degree = parts
    if number(radicand) is not None and (value := value_of(node)).is_Rational:
        after = numeral(Fraction(value), decimal=has_decimals(radicand))
        return Change(
            after, f"{plain(Pow(after, numeral(degree)))} = {plain(radicand)}, so take the root"
        )
    if isinstance(radicand, Add) and variables(radicand):
        form = fully_factorised(radicand)
        simpler = not isinstance(form, Add) and simplify_root(positive, root(form, degree))
        return Change(root(form, degree), "Factorise under the root") if simpler else None
    term = Term.of(radicand)
    if term.coefficient < 0 or term.decimal or IMAGINARY_UNIT in walk(radicand):
        return None
    if term.bottom != Term():
        after = Div(root(term.top.node(), degree), root(term.bottom.node(), degree))
        return Change(after, "Take the root of the top and of the bottom")
    outside, inside = _perfect_part(term, degree, positive)
    if outside == Term():
        return None
    after = (outside * Term.of(root(inside.node(), degree))).node()
    if inside == Term():
        return Change(after, "Take the root of each factor")
    perfect = (term / inside).combined().node()
    split = root(times(perfect, inside.node()), degree)
    name = {2: "square", 3: "cube"}.get(degree, "power")
    how = equal(rules.SIMPLIFY_ROOT, f"Find the largest {name} factor", node, split)
    return Change(after, f"Take the {name} factor {plain(perfect)} out of the root", (how,))


def _perfect_part(term: Term, degree: int, positive: Positive) -> tuple[Term, Term]:
    """Split a radicand into what comes out of the root and what stays in."""
    front = 1
    for prime, count in sp.factorint(int(term.coefficient), limit=LARGEST_TRIAL_FACTOR).items():
        front *= prime ** (count // degree)
    outside, inside = Term(Fraction(front)), Term(term.coefficient / front**degree)
    positive |= _implied_positive(term.node(), degree)
    for factor in term.above:
        base, index = base_and_index(factor)
        whole, left = divmod(max(integer(index) or 0, 0), degree)
        keeps_sign = degree % 2 or whole % 2 == 0 or never_negative(base, positive)
        outside *= Term.of(raised(base if keeps_sign else Call("abs", (base,)), numeral(whole)))
        inside *= Term.of(raised(base, numeral(left)) if whole else factor)
    return outside, inside


def _implied_positive(radicand: Node, degree: int) -> Positive:
    """Find the letter that cannot be negative if this root exists: x, in √(x³y²)."""
    term = Term.of(radicand)
    odd = [base for base, index in map(base_and_index, term.factors) if not value_of(index).is_even]
    if degree % 2 or term.coefficient < 0 or len(odd) != 1:
        return frozenset()
    return frozenset(odd) & frozenset(variables(radicand))


def multiply_roots(positive: Positive, node: Node) -> Change | None:
    """√2 × √6 → √12"""
    return _joined_roots(positive, node, dividing=False) if is_product(node) else None


def divide_roots(positive: Positive, node: Node) -> Change | None:
    """√50/√2 → √25"""
    return _joined_roots(positive, node, dividing=True) if isinstance(node, Div) else None


def _joined_roots(positive: Positive, node: Node, *, dividing: bool) -> Change | None:
    term = Term.of(node)
    roots = [(i, *parts) for i, f in enumerate(term.factors) if (parts := radicand_and_degree(f))]
    for (i, a, degree), (j, b, other) in combinations(roots, 2):
        side = term.placed[i][1]
        if degree != other or (side != term.placed[j][1]) != dividing:
            continue
        if any(Term.of(r).coefficient <= 0 or IMAGINARY_UNIT in walk(r) for r in (a, b)):
            continue
        inside = (Term.of(a) / Term.of(b) if dividing else Term.of(a) * Term.of(b)).combined()
        if dividing and inside.bottom != Term():
            continue
        joined = root(inside.node(), degree)
        if a == b and degree == 2 and not dividing:
            joined = a
        elif variables(joined):  # what the two roots say about signs is lost once they are one
            known = positive | _implied_positive(a, degree) | _implied_positive(b, degree)
            joined = simpler.after if (simpler := simplify_root(known, joined)) else joined
        rest = [placed for k, placed in enumerate(term.placed) if k not in (i, j)]
        after = term.with_factors([*rest, (joined, side)]).node()
        sum_done = (
            Div(term.factors[i], term.factors[j], "÷")
            if dividing
            else times(term.factors[i], term.factors[j])
        )
        return Change(after, f"Use {plain(sum_done)} = {plain(joined)}")
    return None


def rationalise(every_root: bool, node: Node) -> Change | None:
    """1/√2 → √2/(√2 × √2), and 1/(1 + i) → (1 − i)/((1 + i)(1 − i))"""
    if not isinstance(node, Div):
        return None
    for factor in Term.of(node.bottom).above:
        if (partner := _partner(factor, every_root)) is None:
            continue
        if isinstance(partner, Add):
            after = Div(product((node.top, partner)), product((node.bottom, partner)))
            return Change(after, f"Multiply the top and bottom by the conjugate, {plain(partner)}")
        rest = (Term.of(node.bottom) / Term.of(factor)).combined()
        bottom = rest * Term.of(_cleared(factor, partner))
        after = Div(multiplied(node.top, partner), bottom.combined().node())
        shown = Div(times(node.top, partner), times(node.bottom, partner))
        say = f"Multiply the top and bottom by {plain(partner)}"
        return Change(after, say, (equal(rules.RATIONALISE, say, node, shown),))
    return None


def _partner(factor: Node, every_root: bool) -> Node | None:
    """Find what to multiply a factor by to make it rational."""
    if factor == IMAGINARY_UNIT:
        return factor
    if parts := radicand_and_degree(factor):
        radicand, degree = parts
        if Term.of(radicand).has_brackets and not every_root:
            return None
        return root(_completing(radicand, degree), degree)
    if not isinstance(factor, Add):
        return None
    if IMAGINARY_UNIT in walk(factor):
        return total(signed(term, IMAGINARY_UNIT in walk(term)) for term in factor.terms)
    degrees = {parts[1] for part in walk(factor) if (parts := radicand_and_degree(part))}
    surds = [term for term in factor.terms if any(map(radicand_and_degree, Term.of(term).above))]
    if degrees != {2} or not surds or len(factor.terms) > 3:
        return None
    if variables(factor) and not every_root:
        return None
    turned = surds[-1] if len(factor.terms) > 2 else factor.terms[-1]
    return total(signed(term, term == turned) for term in factor.terms)


def _completing(radicand: Node, degree: int) -> Node:
    """Find the least that makes a radicand a perfect power: 2x², for the cube root of 4x."""
    term = Term.of(radicand)
    if degree == 2 or term.decimal:
        return raised(radicand, numeral(degree - 1))
    front = 1
    for prime, count in sp.factorint(int(term.coefficient), limit=LARGEST_TRIAL_FACTOR).items():
        front *= prime ** (-count % degree)
    powers = map(base_and_index, term.above)
    above = tuple(raised(base, from_sympy(-value_of(index) % degree)) for base, index in powers)
    return Term(Fraction(front), above).node()


def _cleared(factor: Node, partner: Node) -> Node:
    """Multiply a root, or i, by its partner."""
    first, second = radicand_and_degree(factor), radicand_and_degree(partner)
    if first and second and first[1] > 2:
        return root(multiplied(first[0], second[0]), first[1])
    return first[0] if first else Pow(factor, numeral(2))


def denest(node: Node) -> Change | None:
    """√(3 + 2√2) → 1 + √2"""
    match node:
        case Call("sqrt", (Add() as radicand,)) if has_roots(radicand) and not variables(node):
            value = sp.expand(sp.sqrtdenest(value_of(node)))
            after = from_sympy(value)
            parts = (radicand_and_degree(part) for part in walk(after))
            if value.is_real and all(number(part[0]) for part in parts if part):
                return Change(after, f"{plain(radicand)} is the square of {plain(after)}")
    return None
