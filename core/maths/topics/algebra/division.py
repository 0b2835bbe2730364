"""Long division of polynomials."""

from dataclasses import dataclass

import sympy as sp

from core.maths.build import signed, times, total
from core.maths.confirming import confirmed_equal
from core.maths.errors import CannotSolve, TooBig
from core.maths.notation import plain
from core.maths.steps import Claim, Solution, Step, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.symbolic.sizes import check_expansion
from core.maths.task import Task
from core.maths.topics.algebra import rules
from core.maths.tree import Add, Div, Group, Neg, Node, Var, equation, variables

MAX_DEGREE = 200
MOST_ROUNDS_SHOWN = 12


@dataclass(frozen=True)
class Division:
    quotient: sp.Expr
    remainder: sp.Expr
    steps: tuple[Step, ...]


def main_letter(task: Task) -> sp.Symbol:
    """Choose the variable: the one that is named, else x, else the first in the last expression."""
    letters = variables(task.given[-1]) or variables(Group("list", task.given))
    if not letters or len(task.unknowns) > 1:
        raise CannotSolve("I need an expression in one variable for that.")
    return to_sympy((*task.unknowns, *(x for x in letters if x == Var("x")), *letters)[0])


def polynomial(node: Node, x: sp.Symbol) -> sp.Poly:
    """Read a polynomial whose degree is within reach."""
    value = to_sympy(node)
    if any(p.exp.is_Integer and p.exp > MAX_DEGREE for p in value.atoms(sp.Pow)):
        raise TooBig(f"I work with polynomials up to degree {MAX_DEGREE}.")
    check_expansion(value)
    if value is sp.nan or not value.is_polynomial(x):
        raise CannotSolve("I need polynomials for that.")
    return sp.Poly(value, x)


def long_division(dividend: sp.Poly, divisor: sp.Poly) -> Division:
    """Divide, with one step for each term of the quotient."""
    if divisor.is_zero:
        raise CannotSolve("Dividing by 0 is undefined.")
    x, left, quotient, steps = dividend.gen, dividend, sp.S.Zero, []
    lead, written = divisor.LC() * x ** divisor.degree(), from_sympy(divisor.as_expr())
    while not left.is_zero and left.degree() >= divisor.degree():
        first = left.LC() * x ** left.degree()
        term = sp.cancel(first / lead)
        taken = sp.Poly(term, x) * divisor
        before, away, after = (from_sympy(p.as_expr()) for p in (left, taken, left - taken))
        multiply = equation(times(from_sympy(term), written), away)
        how = Step(rules.LONG_DIVISION, "Multiply back", before, multiply, Claim.FACT)
        ratio = equation(Div(from_sympy(first), from_sympy(lead), "÷"), from_sympy(term))
        say = f"{plain(ratio)}. Multiply the divisor by this, and subtract"
        line = equation(Add((before, Neg(away))), after)
        steps.append(Step(rules.LONG_DIVISION, say, before, line, Claim.FACT, (how,)))
        left, quotient = left - taken, quotient + term
    return Division(
        quotient, left.as_expr(), tuple(steps) if len(steps) <= MOST_ROUNDS_SHOWN else ()
    )


def with_remainder(division: Division, divisor: Node) -> Node:
    """Write the quotient plus the remainder over the divisor."""
    minus = division.remainder.could_extract_minus_sign() and not division.remainder.is_Add
    left = signed(
        Div(from_sympy(-division.remainder if minus else division.remainder), divisor), minus
    )
    parts = ((from_sympy(division.quotient), division.quotient), (left, division.remainder))
    return total(node for node, value in parts if value != 0)


def divide(task: Task) -> Solution:
    """Divide one polynomial, or one whole number, by another."""
    top, bottom = task.given
    trail = Trail(Div(top, bottom))
    if variables(trail.line):
        x = main_letter(task)
        division = long_division(polynomial(top, x), polynomial(bottom, x))
    else:
        division = whole_division(top, bottom)
    trail.steps += division.steps
    quotient, remainder = (plain(from_sympy(v)) for v in (division.quotient, division.remainder))
    line = with_remainder(division, bottom)
    if division.steps:
        say = f"The quotient is {quotient} and the remainder is {remainder}"
        trail.go(rules.LONG_DIVISION, say, line, Claim.EQUAL)
    method = confirmed_equal(Div(top, bottom), line, task)
    if variables(Div(top, bottom)):
        return Solution(to_sympy(line), line, tuple(trail.steps), "polynomial_division", method)
    words = f"{quotient} remainder {remainder}"
    return Solution(to_sympy(line), line, tuple(trail.steps), "remainders", method, (), words)


def whole_division(top: Node, bottom: Node) -> Division:
    """Divide whole numbers, leaving a remainder that is never negative."""
    dividend, divisor = to_sympy(top), to_sympy(bottom)
    if not (dividend.is_Integer and divisor.is_Integer and divisor):
        raise CannotSolve("Remainders need whole numbers, and a divisor that isn't 0.")
    remainder = dividend % abs(divisor)
    quotient = (dividend - remainder) / divisor
    fits = from_sympy(dividend - remainder)
    lines = {
        f"Find the largest multiple of {plain(bottom)} that is not above {plain(top)}": equation(
            times(from_sympy(quotient), bottom), fits
        ),
        "Subtract to see what is left": equation(Add((top, Neg(fits))), from_sympy(remainder)),
    }
    steps = (Step(rules.REMAINDER, say, top, line, Claim.FACT) for say, line in lines.items())
    return Division(quotient, remainder, tuple(steps))
