"""Finds a polynomial's zeros from a factor that is known, or from those that could be rational."""

import sympy as sp

from core.maths.build import ZERO, either, product
from core.maths.composing import Working
from core.maths.equivalence import all_of
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.polynomials import rules
from core.maths.tree import Group, Node, Var, equation, substitute, variables

LARGEST_COEFFICIENT, MOST_CANDIDATES = 10**6, 120
_SKILL = "factor_theorem"


def _in_one_letter(node: Node) -> tuple[sp.Poly, Var]:
    letters = variables(node)
    shape = to_sympy(node).as_poly(to_sympy(letters[0])) if len(letters) == 1 else None
    if shape is None or shape.degree() < 1:
        raise CannotSolve("I need a polynomial in one letter.")
    return shape, letters[0]


def _is_zero(given: Node, x: Var, value: sp.Expr) -> bool | None:
    return holds_at(equation(substitute(given, {x: from_sympy(value)}), ZERO), {})


def zeros_from_factor(task: Task) -> Solution:
    given, factor, working = task.slot("polynomial"), task.slot("factor"), Working()
    shape, x = _in_one_letter(given)
    rest, left = sp.div(shape, _in_one_letter(factor)[0])
    if variables(factor) != [x] or not left.is_zero:
        raise CannotSolve(f"{plain(factor)} is not a factor of that polynomial.")
    split = product([factor, from_sympy(rest.as_expr())])
    working.write(rules.DIVIDE_OUT, f"Divide by {plain(factor)}", equation(split, ZERO))
    line = (equation(split, ZERO),)
    found = working.show(Task("solve", line, complex_numbers=task.complex_numbers))
    agreed = all_of(_is_zero(given, x, zero) for zero in found.answer)
    return working.finish(
        found.answer, found.shown, found.skill, agreed, "putting each zero into the polynomial"
    )


def rational_zeros(task: Task) -> Solution:
    """Factorising finds them, and trying every candidate is the second method."""
    given, working = task.slot("polynomial"), Working()
    shape, x = _in_one_letter(given)
    if not shape.domain.is_QQ and not shape.domain.is_ZZ:
        raise CannotSolve("I need a polynomial whose coefficients are rational.")
    whole = shape.clear_denoms()[1]
    first, *_, last = [*map(abs, whole.coeffs())] * 2
    if max(first, last) > LARGEST_COEFFICIENT:
        raise CannotSolve("Those coefficients have too many factors to try.")
    sizes = sorted({sp.Rational(p, q) for p in sp.divisors(last) for q in sp.divisors(first)})
    candidates = [*[sp.S.Zero] * (whole.TC() == 0), *(s * n for n in sizes for s in (1, -1))]
    if len(candidates) > MOST_CANDIDATES:
        raise CannotSolve("Those coefficients have too many factors to try.")
    listed = Group("list", tuple(map(from_sympy, candidates)))
    say = f"List each factor of {last} over each factor of {first}, with both signs"
    working.write(rules.CANDIDATES, say, listed)
    zeros = sorted(whole.set_domain(sp.QQ).ground_roots())
    tried = {each for each in candidates if _is_zero(given, x, each)}
    if task.choice("give") == "candidates":
        agreed = set(zeros) <= set(candidates)
        method = "factorising the polynomial"
        return working.finish(sp.FiniteSet(*candidates), listed, _SKILL, agreed, method)
    shown = either(equation(x, from_sympy(n)) for n in zeros) if zeros else Group("set", ())
    working.write(rules.TRY_CANDIDATES, "Keep those that make the polynomial zero", shown)
    return working.finish(
        sp.FiniteSet(*zeros),
        shown,
        _SKILL,
        tried == set(zeros),
        "factorising, and by trying every candidate",
        answer_words="" if zeros else "There are no rational zeros",
    )
