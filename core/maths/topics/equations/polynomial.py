"""Equations that are solved by getting zero on one side and factorising the other."""

from collections.abc import Iterator

import sympy as sp

from core.maths.build import ZERO, all_terms, either
from core.maths.errors import TooBig
from core.maths.notation import plain
from core.maths.topics.equations import rules
from core.maths.topics.equations.factors import factorise, varying_factors
from core.maths.topics.equations.linear import scale_sides
from core.maths.topics.equations.lines import degree, gap, swapped, top_and_bottom
from core.maths.topics.equations.powers import as_power
from core.maths.topics.equations.quadratic import complete_square, use_formula
from core.maths.topics.equations.tidying import (
    collect,
    expand_brackets,
    lowest_multiple,
    multiply_through,
    require_non_zero,
)
from core.maths.topics.equations.work import View, Work
from core.maths.tree import Add, Node, Pow, equation, walk

HIGHEST_DEGREE = 24
WITHOUT_FACTORS = {
    "formula": use_formula,
    "completing_square": complete_square,
    "square_roots": complete_square,
}


def split_product(work: Work) -> bool:
    """Set each factor of product = 0 equal to zero."""
    sides = work.relation.sides
    if ZERO not in sides or degree(work.line, work.unknown) == 1:
        return False
    top, bottom = top_and_bottom(sides[0] if sides[1] == ZERO else sides[1])
    view = View(work)
    constant = sp.Mul(*(view.value(factor) for factor in top if not work.varies(factor)))
    varying = [factor for factor in top if work.varies(factor)]
    bases = [_under_power(work, factor) for factor in varying]
    if constant == 0 or any(map(work.varies, bottom)) or (len(bases) == 1 and bases == varying):
        return False
    require_non_zero(work, view, constant)
    work.setting.methods_used.add("factoring")
    say = "A product is zero only if one of its factors is"
    if len(set(bases)) == 1:
        say = f"This can only be zero when {plain(bases[0])} is"
    work.go(rules.ZERO_PRODUCT, say, either(equation(base, ZERO) for base in bases))
    return True


def _under_power(work: Work, factor: Node) -> Node:
    power = as_power(work, factor) if isinstance(factor, Pow) else None
    return power[0] if power and power[1].is_positive else factor


def clear_denominators(work: Work) -> bool:
    """Multiply through by denominators that hold the unknown."""

    def divides(term: Node) -> bool:
        return any(map(work.varies, top_and_bottom(term)[1]))

    line, view = work.relation, View(work)
    outer = [term for side in line.sides for term in all_terms(side)]
    if any(map(divides, outer)):
        multiply_through(work, view)
    elif any(divides(part) for part in walk(line)):
        expand_brackets(work, view)
    return work.line != line


def use_named_method(work: Work) -> bool:
    """Solve a quadratic in the way that the question asks for."""
    method = work.setting.method
    if method is None or method in work.setting.methods_used:
        return False
    if method not in ("formula", "completing_square", "factoring"):
        return False
    if degree(work.line, work.unknown) != 2:
        return False
    return (method == "factoring" and split_product(work)) or solve_polynomial(work)


def solve_polynomial(work: Work) -> bool:
    """Bring a polynomial equation to standard form, then factorise it or use a formula."""
    if not degree(work.line, work.unknown):
        return False
    start, view, method = work.line, View(work), work.setting.method
    letter = view.value(work.unknown)
    if polynomial_of(work, view).degree() < 2:
        _open_up(work, view)
        if (degree(work.line, work.unknown) or 0) > 1:
            _cancel_higher_powers(work, view)
        return work.line != start
    if method == "completing_square" and _is_ready_for_completing(work):
        complete_square(work, view, polynomial_of(work, view))
        return True
    standard_form(work, view)
    polynomial = sp.Poly(view.value(work.relation.sides[0]), letter)
    if polynomial.degree() == 2 and method in WITHOUT_FACTORS:
        WITHOUT_FACTORS[method](work, view, polynomial)
    elif not factorise(work, view) and polynomial.degree() == 2:
        has_middle = polynomial.coeff_monomial(letter) != 0
        (use_formula if has_middle else complete_square)(work, view, polynomial)
    return work.line != start


def polynomial_of(work: Work, view: View) -> sp.Poly:
    """Subtract the right side from the left, as a polynomial in the unknown."""
    if (degree(work.line, work.unknown) or 0) > HIGHEST_DEGREE:
        raise TooBig(f"I only multiply out equations up to degree {HIGHEST_DEGREE}.")
    return sp.Poly(view.value(gap(work.relation)), view.value(work.unknown))


def _is_ready_for_completing(work: Work) -> bool:
    left, right = work.relation.sides
    kinds = [degree(term, work.unknown) for term in all_terms(left)]
    has_brackets = any(isinstance(part, Add) for term in all_terms(left) for part in walk(term))
    return kinds == [2, 1] and not has_brackets and not work.varies(right)


def _open_up(work: Work, view: View) -> None:
    expand_brackets(work, view)
    collect(work, view)


def _cancel_higher_powers(work: Work, view: View) -> None:
    letter = view.value(work.unknown)
    sides = [sp.Poly(view.value(side), letter) for side in work.relation.sides]
    lower = [side.coeff_monomial(letter) * letter + side.coeff_monomial(1) for side in sides]
    higher = sides[0].as_expr() - lower[0]
    say = f"Take {plain(view.node(higher))} away from both sides" if higher else "Simplify"
    work.go(rules.BALANCE, say, work.with_sides(map(view.node, lower)))


def standard_form(work: Work, view: View) -> None:
    """Expand, and get zero on the right and whole numbers in lowest terms on the left."""
    _open_up(work, view)
    value = sp.expand(view.value(gap(work.relation)), log=False)
    right_leads = work.varies(work.relation.sides[1]) and _leading(view, value) < 0
    if work.relation.sides[0] == ZERO and not right_leads:
        work.go(rules.SWAP, "Swap the sides", swapped(work.relation))
        value = -value
    line = swapped(work.relation) if right_leads else work.relation
    value = -value if right_leads else value
    say = "Move every term to one side"
    if ZERO in line.sides:
        say = "Swap the sides" if right_leads else "Put the terms in order"
    ordered = type(line)((_descending(view, value), ZERO), line.signs)
    work.go(rules.STANDARD_FORM, say, ordered)
    sizes = [term.as_coeff_Mul()[0] for term in sp.Add.make_args(value)]
    if len(sizes) > 1:
        sign = sp.sign(_leading(view, value))
        bottom = lowest_multiple(sp.Integer(size.q) for size in sizes)
        common = sp.igcd(*(size * bottom for size in sizes))
        if bottom > 1 or common == 1:
            _scale(work, view, sign * bottom, dividing=False)
            sign = sp.S.One
        _scale(work, view, sign * common, dividing=True)


def _scale(work: Work, view: View, amount: sp.Expr, *, dividing: bool) -> None:
    scale_sides(work, view, amount, dividing=dividing)
    left = sp.expand(view.value(work.relation.sides[0]), log=False)
    work.restyle(work.with_sides([_descending(view, left), ZERO]))


def _by_power(view: View, value: sp.Expr) -> Iterator[sp.Expr]:
    letters = [letter for letter in value.free_symbols if view.varies(letter)]

    def power(term: sp.Expr) -> sp.Expr:
        return sum(term.as_powers_dict().get(letter, 0) for letter in letters)

    yield from sorted(value.as_ordered_terms(), key=power, reverse=True)


def _leading(view: View, value: sp.Expr) -> sp.Rational:
    return next(_by_power(view, value)).as_coeff_Mul()[0]


def _descending(view: View, value: sp.Expr) -> Node:
    written = [view.node(term) for term in _by_power(view, value)]
    return Add(tuple(written)) if len(written) > 1 else written[0]


def factorise_blocks(work: Work) -> bool:
    """Factorise an equation in roots, logs or trig functions: 2 sin x cos x = sin x."""
    view = View(work)
    if varying_factors(view, view.value(gap(work.relation))) < 2:
        return False
    standard_form(work, view)
    return factorise(work, view)
