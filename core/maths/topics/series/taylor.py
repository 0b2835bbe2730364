"""Taylor and Maclaurin polynomials."""

import sympy as sp

from core.maths.build import ZERO, integer, total
from core.maths.errors import CannotSolve
from core.maths.numeric import agree
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.attempts import attempt
from core.maths.topics.calculus.lines import size
from core.maths.topics.calculus.reals import put, slope
from core.maths.topics.curves.working import Calculus, only_letter, tidied
from core.maths.topics.series import rules
from core.maths.tree import Add, Apply, Div, Group, Limit, Mul, Neg, Node, Pow, Var, equation

HIGHEST = 16
USUAL_TERMS = 4
LONGEST_DERIVATIVE = 45
NO_SERIES = "That function has no Taylor series there."


def taylor(task: Task) -> Solution:
    """Go up to a degree, or on until there are so many terms that are not zero."""
    work, formula, centre = Calculus(), task.slot("function"), task.optional("centre") or ZERO
    x, degree, terms = only_letter(formula), task.optional("degree"), task.optional("terms")
    top = integer(degree) if degree else HIGHEST
    wanted = integer(terms) if terms else None if degree else USUAL_TERMS
    if top is None or not 0 <= top <= HIGHEST or wanted == 0:
        raise CannotSolve(f"I can go up to degree {HIGHEST}.")
    found = _by_derivatives(work, formula, x, centre, top, wanted)
    found = found or _by_known_series(work, formula, x, centre, top, wanted)
    gap = x if centre == ZERO else from_sympy(to_sympy(x) - to_sympy(centre))
    shown = total(_term(each, gap, k) for k, each in enumerate(found) if each != 0)
    work.write(rules.BUILD, "Put each coefficient with its power", shown)
    if not (degree or terms):
        work.assumed.append("I gave the first terms of the series, and not its general term.")
    error = Div(Add((formula, Neg(shown))), Pow(gap, from_sympy(len(found) - 1)))
    agreed = agree(Limit(error, x, centre), ZERO)
    return work.finish(to_sympy(shown), shown, "taylor_series", agreed, "shrinking the error")


def _term(coefficient: sp.Expr, gap: Node, k: int) -> Node:
    if k == 0 or isinstance(gap, Var):
        return from_sympy(coefficient * to_sympy(gap) ** k)
    power = gap if k == 1 else Pow(gap, from_sympy(k))
    is_negative = coefficient.could_extract_minus_sign()
    top, bottom = sp.fraction(-coefficient if is_negative else coefficient)
    term = power if top == 1 else Mul((from_sympy(top), power))
    term = term if bottom == 1 else Div(term, from_sympy(bottom))
    return Neg(term) if is_negative else term


def _is_enough(found: list[sp.Expr], top: int, wanted: int | None) -> bool:
    return len(found) > top or sum(each != 0 for each in found) == wanted


def _by_derivatives(
    work: Calculus, formula: Node, x: Var, centre: Node, top: int, wanted: int | None
) -> list[sp.Expr]:
    """Give the coefficients; none if the derivatives grow too long, or have no value there."""
    rate, found, lines = to_sympy(formula), list[sp.Expr](), []
    while not _is_enough(found, top, wanted) and (rate != 0 or not found):
        value, k = put(rate, {to_sympy(x): to_sympy(centre)}), len(found)
        if not value.is_real or size(rate) > LONGEST_DERIVATIVE or rate.has(sp.Abs):
            return []
        found.append(tidied(value) / sp.factorial(k))
        lines.append((k, from_sympy(rate), from_sympy(tidied(value))))
        rate = slope(rate, to_sympy(x))
        rate = min(rate, sp.factor(rate), key=size)
    for k, rate_line, value_line in lines:
        both = (
            equation(Apply("f", (at,), k), line)
            for at, line in ((x, rate_line), (centre, value_line))
        )
        say = "Differentiate, and put the centre in" if k else "Put the centre in"
        ask = Ask(
            f"What is {'the next derivative' if k else 'the function'} at the centre?",
            (value_line,),
        )
        work.write(rules.DERIVATIVES, say, Group("list", tuple(both)), ask=ask)
    say = "Divide each value by the factorial of its order"
    work.write(rules.COEFFICIENTS, say, Group("list", tuple(map(from_sympy, found))))
    return found


def _by_known_series(
    work: Calculus, formula: Node, x: Var, centre: Node, top: int, wanted: int | None
) -> list[sp.Expr]:
    h = sp.Dummy("h")
    moved, reach = to_sympy(formula).subs(to_sympy(x), to_sympy(centre) + h), top + 1
    reach = min(reach, 2 * wanted + 4) if wanted else reach
    series = attempt(4, lambda: sp.expand(moved.series(h, 0, reach).removeO()))
    if series is None or not series.is_polynomial(h) or series.has(sp.I) or moved.has(sp.Abs):
        raise CannotSolve(NO_SERIES)
    found: list[sp.Expr] = []
    while not _is_enough(found, reach - 1, wanted):
        found.append(series.coeff(h, len(found)))
    say = "Combine the standard series of its parts, and collect the coefficients"
    work.write(rules.KNOWN, say, Group("list", tuple(map(from_sympy, found))))
    return found
