"""Split a rational function into partial fractions."""

from dataclasses import dataclass
from string import ascii_uppercase

import sympy as sp

from core.maths.build import product, raised, signed, total
from core.maths.confirming import confirmed_equal
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.rewriting import factorising, fully_factorised
from core.maths.rewriting import rules as rewriting_rules
from core.maths.rewriting.terms import Term
from core.maths.steps import Claim, Solution, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.algebra import rules
from core.maths.topics.algebra.assumptions import expression_in
from core.maths.topics.algebra.division import (
    long_division,
    main_letter,
    polynomial,
    with_remainder,
)
from core.maths.tree import Div, Group, Node, equation

MAX_DEGREE = 12


@dataclass(frozen=True)
class Part:
    """One partial fraction, top/factor^power, while its top is still unknown."""

    top: sp.Expr
    factor: sp.Expr
    power: int

    @property
    def bottom(self) -> Node:
        return raised(from_sympy(self.factor), from_sympy(self.power))


def partial_fractions(task: Task) -> Solution:
    """Divide if the fraction is improper, factorise, and find the unknown tops."""
    node, x = expression_in(task), main_letter(task)
    trail = Trail(node)
    if not (
        isinstance(node, Div) and all(to_sympy(n).is_polynomial(x) for n in (node.top, node.bottom))
    ):
        top, bottom = map(from_sympy, sp.fraction(sp.together(to_sympy(node))))
        trail.go(
            rewriting_rules.ADD_FRACTIONS, "Write it as one fraction", Div(top, bottom), Claim.EQUAL
        )
    else:
        top, bottom = node.top, node.bottom
    divisor = polynomial(bottom, x)
    if not 1 <= divisor.degree() <= MAX_DEGREE:
        raise CannotSolve(f"Partial fractions need a denominator of degree 1 to {MAX_DEGREE}.")
    division = long_division(polynomial(top, x), divisor)
    if division.quotient:
        say = "The top's degree is not below the bottom's, so divide first"
        trail.go(
            rules.LONG_DIVISION, say, with_remainder(division, bottom), Claim.EQUAL, division.steps
        )
    if division.remainder:
        whole = [from_sympy(division.quotient)] if division.quotient else []
        _split(trail, whole, division.remainder, bottom, x)
    method = confirmed_equal(node, trail.line, task)
    return Solution(
        to_sympy(trail.line), trail.line, tuple(trail.steps), "partial_fractions", method
    )


def _split(trail: Trail, whole: list[Node], top: sp.Expr, bottom: Node, x: sp.Symbol) -> None:
    factorised = fully_factorised(bottom)
    if len(Term.of(factorised).factors) > len(Term.of(bottom).factors) or _gains_a_power(
        bottom, factorised
    ):
        line = total([*whole, Div(from_sympy(top), factorised)])
        detail = tuple(factorising(bottom).steps)
        trail.go(
            rewriting_rules.FACTORISE_FRACTION,
            "Factorise the denominator",
            line,
            Claim.EQUAL,
            detail,
        )
        bottom = factorised
    parts = _parts(to_sympy(bottom), x, {str(s) for s in (top * to_sympy(bottom)).free_symbols})
    if len(parts) == 1:
        return
    form = total(Div(from_sympy(part.top), part.bottom) for part in parts)
    say = "Give each factor, and each power of it, its own fraction"
    trail.note(rules.PARTIAL_FORM, say, equation(Div(from_sympy(top), bottom), form), Claim.ASIDE)
    rests = [sp.factor(to_sympy(bottom) / part.factor**part.power) for part in parts]
    cleared = total(_multiplied(part.top, rest) for part, rest in zip(parts, rests, strict=True))
    say = "Multiply both sides by the denominator"
    trail.note(rules.FIND_CONSTANTS, say, equation(from_sympy(top), cleared), Claim.ASIDE)
    values = _constants(trail, top, to_sympy(cleared), parts, x)
    fractions = (_fraction(part.top.subs(values), part) for part in parts if part.top.subs(values))
    trail.go(rules.PARTIAL_FORM, "Put the values back in", total([*whole, *fractions]), Claim.EQUAL)


def _gains_a_power(before: Node, after: Node) -> bool:
    return to_sympy(after).is_Pow and not to_sympy(before).is_Pow


def _multiplied(top: sp.Expr, rest: sp.Expr) -> Node:
    others = Term.of(from_sympy(rest))
    front = from_sympy(abs(others.coefficient))
    size = product([front, from_sympy(top), *others.above])
    return (
        signed(size, others.coefficient < 0)
        if not others.below
        else product([from_sympy(top), from_sympy(rest)])
    )


def _parts(bottom: sp.Expr, x: sp.Symbol, taken: set[str]) -> list[Part]:
    letters = (sp.Symbol(letter, real=True) for letter in ascii_uppercase if letter not in taken)
    parts = []
    for factor, count in sp.factor_list(bottom, x)[1]:
        for power in range(1, count + 1):
            top = sum(next(letters) * x**k for k in reversed(range(sp.degree(factor, x))))
            parts.append(Part(top, factor, power))
    return parts


def _constants(
    trail: Trail, left: sp.Expr, right: sp.Expr, parts: list[Part], x: sp.Symbol
) -> dict[sp.Symbol, sp.Expr]:
    """Put in the zero of each linear factor, then compare coefficients for the rest."""
    values: dict[sp.Symbol, sp.Expr] = {}
    for part in {part.factor: part for part in parts if part.top.is_Symbol}.values():
        (zero,) = sp.roots(part.factor, x)
        known, unknown = (sp.factor(side.subs(x, zero)) for side in (left, right))
        values[part.top] = sp.factor(known * part.top / unknown)
        say = f"Put in {plain(_equals(x, zero))}"
        if unknown != part.top:
            say += f", which gives {plain(_equals(known, unknown))}"
        trail.note(rules.FIND_CONSTANTS, say, _equals(part.top, values[part.top]), Claim.ASIDE)
    unknowns = sorted({s for part in parts for s in part.top.free_symbols} - {x, *values}, key=str)
    if not unknowns:
        return values
    sides = [sp.Poly(side, x) for side in (right, left)]
    pairs = [[side.nth(k) for side in sides] for k in range(sides[0].degree(), -1, -1)]
    system = Group("list", tuple(_equals(a, b) for a, b in pairs if a != 0))
    trail.note(
        rules.FIND_CONSTANTS, f"Compare the coefficients of each power of {x}", system, Claim.ASIDE
    )
    (solved,) = sp.linsolve([(a - b).subs(values) for a, b in pairs], unknowns)
    found = dict(zip(unknowns, solved, strict=True))
    line = Group("list", tuple(_equals(*pair) for pair in found.items()))
    trail.note(rules.FIND_CONSTANTS, "Solve for the constants that are left", line, Claim.ASIDE)
    return values | found


def _equals(left: sp.Expr, right: sp.Expr) -> Node:
    return equation(from_sympy(left), from_sympy(right))


def _fraction(top: sp.Expr, part: Part) -> Node:
    """Write (9/5)/(x + 2) as 9/(5(x + 2)), with any minus in front."""
    above, below = sp.together(top).as_numer_denom()
    above = sp.expand(above)
    minus = sp.LC(above, *sorted(part.factor.free_symbols, key=str)).could_extract_minus_sign()
    size = Div(from_sympy(-above if minus else above), product([from_sympy(below), part.bottom]))
    return signed(size, minus)
