"""Sums and products of roots, and the equation that has given roots."""

from collections.abc import Sequence
from itertools import combinations, permutations

import sympy as sp
from sympy.polys.polyfuncs import symmetrize

from core.maths.build import ZERO, negative, over, product, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.steps import Claim, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.algebra.division import main_letter, polynomial
from core.maths.topics.polynomials import rules
from core.maths.tree import Add, Div, Mul, Node, Var, equation, substitute, variables

SKILL, METHOD = "roots_and_coefficients", "finding the roots as decimals"
GREEK = tuple(map(Var, ("alpha", "beta", "gamma", "delta")))
ANY_VALUE = sp.Rational(17, 7)  # for the other letters, in the second method


def read_polynomial(task: Task) -> sp.Poly:
    written = task.slot("polynomial")
    return polynomial(written, main_letter(Task(task.goal, (written,))))


def of_roots(task: Task) -> Solution:
    """Evaluate an expression in the roots, without finding them."""
    given, names, working = read_polynomial(task), task.slots("roots"), Working()
    known = _from_coefficients(working, given, names)
    wanted = task.slot("wanted")
    found = _evaluated(working, wanted, names, known)
    agreed = all(_is_close(value, found.answer) for (value,) in _at_roots(given, names, [wanted]))
    return working.finish(found.answer, found.shown, SKILL, agreed, METHOD)


def with_roots(task: Task) -> Solution:
    """Write the equation with these roots, which may be given in terms of another's."""
    new, names, working, x = task.slots("new_roots"), task.slots("roots"), Working(), Var("x")
    if any(x in variables(root) for root in new):
        raise CannotSolve("The roots can't have x in them.")
    if names:
        given = read_polynomial(task)
        known = _from_coefficients(working, given, names)
        sums = [_evaluated(working, each, names, known).answer for each in _sums_of(new)]
        value = sp.Poly([1, *(s * (-1) ** n for n, s in enumerate(sums, 1))], to_sympy(x))
        say = "Use these as the coefficients, with signs that alternate"
        working.write(rules.SUM_AND_PRODUCT, say, equation(from_sympy(value.as_expr()), ZERO))
        tried = _at_roots(given, names, new)[0]
    else:
        factors = Mul(tuple(Add((x, negative(root))) for root in new))
        working.write(rules.FROM_ROOTS, "Write a factor for each root", equation(factors, ZERO))
        value = sp.Poly(working.show(Task("expand", (factors,))).answer, to_sympy(x))
        tried = [to_sympy(root) for root in new]
    scale, whole = value.clear_denoms()
    left = from_sympy(whole.as_expr())
    is_equation = task.choice("as") != "polynomial"
    shown = equation(left, ZERO) if is_equation else left
    if scale != 1:
        working.write(rules.FROM_ROOTS, f"Multiply through by {plain(from_sympy(scale))}", shown)
    agreed = all(_is_close(whole.as_expr().subs(whole.gen, root), sp.S.Zero) for root in tried)
    note = "Any multiple of this has the same roots."
    working.assumed.append(note)
    return working.finish(to_sympy(shown), shown, SKILL, agreed, "putting each root in")


def _sums_of(names: Sequence[Node]) -> list[Node]:
    """Give the sum, the sum of the products in pairs, and so on up to the product."""
    return [total(map(product, combinations(names, n + 1))) for n in range(len(names))]


def _from_coefficients(working: Working, given: sp.Poly, names: Sequence[Node]) -> list[Node]:
    if given.degree() != len(names) or not 1 < len(set(names)) == len(names):
        raise CannotSolve(f"That has {given.degree()} roots, and I need a letter for each.")
    if given.free_symbols & {to_sympy(name) for name in names}:
        raise CannotSolve("The roots need letters of their own.")
    lead, *others = given.all_coeffs()
    values = []
    for n, (name, coefficient) in enumerate(zip(_sums_of(names), others, strict=True), 1):
        value = from_sympy(sp.cancel(coefficient / lead * (-1) ** n))
        ratio = Div(Var("abcdefghij"[n]), Var("a"))
        say = f"Use {plain(negative(ratio) if n % 2 else ratio)}"
        working.write(rules.SUM_AND_PRODUCT, say, equation(name, value))
        values.append(value)
    return values


def _evaluated(
    working: Working, wanted: Node, names: Sequence[Node], known: list[Node]
) -> Solution:
    roots, value = [to_sympy(name) for name in names], to_sympy(wanted)
    marks = [Var(f"s_{n}") for n in range(len(names))]
    parts = []
    for part in sp.fraction(sp.cancel(sp.together(value))):
        if not part.is_polynomial(*roots):
            raise CannotSolve("I can't write that in terms of the sum and the product.")
        formula, rest, _ = symmetrize(part, *roots, formal=True, symbols=[*map(to_sympy, marks)])
        if rest != 0:
            raise CannotSolve("That depends on which root is which.")
        parts.append(from_sympy(formula))
    in_sums, in_numbers = (
        substitute(over(*parts), dict(zip(marks, column, strict=True)))
        for column in (_sums_of(names), known)
    )
    if plain(in_sums) != plain(wanted):
        say = "Write it in terms of the sum and the product"
        working.write(rules.SYMMETRIC, say, equation(wanted, in_sums), Claim.FACT)
    return working.work_out(rules.SYMMETRIC, "Put in their values", in_numbers, wanted)


def _at_roots(given: sp.Poly, names: Sequence[Node], wanted: Sequence[Node]) -> list[list[sp.Expr]]:
    """Evaluate expressions at the numerical roots, in each order."""
    fixed = sp.Poly(given.as_expr().subs(dict.fromkeys(given.free_symbols_in_domain, ANY_VALUE)))
    _, factors = fixed.sqf_list()
    roots = [root for part, times in factors for root in part.nroots(n=40, maxsteps=500) * times]
    points = (dict(zip(map(to_sympy, names), each, strict=True)) for each in permutations(roots))
    return [[to_sympy(each).xreplace(point) for each in wanted] for point in points]


def _is_close(one: sp.Expr, other: sp.Expr) -> bool:
    gap = (one - other).subs(dict.fromkeys((one - other).free_symbols, ANY_VALUE))
    return abs(complex(gap.evalf(30))) < 1e-12
