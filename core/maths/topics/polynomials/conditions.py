"""Conditions on a polynomial: on its number of roots, and on its factors and remainders."""

from collections.abc import Callable
from dataclasses import replace

import sympy as sp

from core.maths.build import TWO, ZERO, both, compare, times
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import holds_at
from core.maths.steps import Ask, Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.algebra.division import polynomial
from core.maths.topics.polynomials import rules
from core.maths.tree import Add, Comparison, Neg, Node, Num, Pow, Var, equation, substitute
from core.maths.tree import variables as letters_of

# What is asked of the roots: the discriminant's sign, and how many different real roots that is.
ROOTS: dict[str, tuple[Comparison, set[int]]] = {
    "equal roots": ("=", {1}),
    "two different real roots": (">", {2}),
    "real roots": (">=", {1, 2}),
    "no real roots": ("<", {0}),
}
NATURES = ("No real roots: two complex ones", "Two equal real roots", "Two different real roots")
COUNTED = "counting the real roots directly"


def _letter(task: Task) -> sp.Symbol:
    """Choose the polynomial's own variable, as opposed to the constants that are sought."""
    letters = [each for each in letters_of(task.slot("polynomial")) if each not in task.unknowns]
    if len(letters) != 1 and Var("x") not in letters:
        raise CannotSolve("I can't tell which letter is the variable.")
    return to_sympy(letters[0] if len(letters) == 1 else Var("x"))


def _discriminant(working: Working, task: Task) -> tuple[sp.Poly, Solution]:
    given = polynomial(task.slot("polynomial"), _letter(task))
    if given.degree() != 2:
        raise CannotSolve("I need a quadratic for that.")
    a, b, c = map(from_sympy, given.all_coeffs())
    say = f"The coefficients are {plain(a)}, {plain(b)} and {plain(c)}. Write the discriminant"
    line = Add((Pow(b, TWO), Neg(times(Num("4"), a, c))))
    return given, working.work_out(rules.COUNT_ROOTS, say, line)


def _real_roots(given: sp.Expr) -> int:
    return sum(root.is_real is True for root in sp.roots(sp.Poly(given, extension=True)))


def nature_of_roots(task: Task) -> Solution:
    working = Working()
    given, found = _discriminant(working, task)
    if not found.answer.is_number or not all(each.is_real for each in given.coeffs()):
        raise CannotSolve("I need real numbers for the coefficients.")
    count = sp.sign(found.answer) + 1
    signs: tuple[Comparison, ...] = ("<", "=", ">")
    working.write(rules.COUNT_ROOTS, NATURES[count], compare(found.shown, signs[count], ZERO))
    agreed, words = _real_roots(given.as_expr()) == count, NATURES[count]
    return working.finish(
        count, from_sympy(count), "root_conditions", bool(agreed), COUNTED, answer_words=words
    )


def root_condition(task: Task) -> Solution:
    """Find the values of a constant that give a quadratic the roots that are asked for."""
    working, (sign, counts) = Working(), ROOTS[task.choice("roots") or "equal roots"]
    given, found = _discriminant(working, task)
    if len(given.free_symbols_in_domain) != 1:
        raise CannotSolve("I need just one unknown constant.")
    (k,) = given.free_symbols_in_domain
    line, limits = compare(found.shown, sign, ZERO), list(task.conditions)
    working.write(rules.COUNT_ROOTS, f"For {task.choice('roots')}", line)
    if not given.LC().is_number:
        limits.append(compare(from_sympy(given.LC()), "!=", ZERO))
        working.assumed.append(f"I took it to be a quadratic, so {plain(limits[-1])}.")
    solved = working.solve([line], letters_of(line), limits)
    edges = [*sp.real_roots(sp.numer(found.answer)), sp.S.Zero]
    shifts = (0, sp.Rational(1, 97), -sp.Rational(1, 97), 11, -11)
    tried = {edge + shift for edge in edges for shift in shifts if not edge.has(sp.CRootOf)}
    agreed = all(
        (_real_roots(given.as_expr().subs(k, value)) in counts) == (value in solved.answer)
        for value in tried
        if all(
            holds_at(substitute(each, {from_sympy(k): from_sympy(value)}), {}) for each in limits
        )
    )
    finished = working.finish(solved.answer, solved.shown, "root_conditions", agreed, COUNTED)
    return replace(finished, answer_words=solved.answer_words, diagram=solved.diagram)


def _at_zeros(divisor: Node, x: sp.Symbol) -> list[tuple[Node, Callable[[Node], Node]]]:
    """Give each zero of a divisor, with the function that puts it in."""
    zeros = sp.roots(by := polynomial(divisor, x))
    if not zeros or len(zeros) != by.degree() or not all(zero.is_real for zero in zeros):
        raise CannotSolve("I need a divisor that splits into different linear factors.")

    def put(zero: Node) -> Callable[[Node], Node]:
        return lambda node: substitute(node, {from_sympy(x): zero})

    return [(equation(from_sympy(x), from_sympy(zero)), put(from_sympy(zero))) for zero in zeros]


def is_factor(task: Task) -> Solution:
    written, divisor, working = task.slot("polynomial"), task.slot("factor"), Working()
    x, left = _letter(task), []
    for zero, put in _at_zeros(divisor, x):
        ask = Ask(f"Which value makes {plain(divisor)} zero?", (zero,))
        say = f"Put in {plain(zero)}, which makes {plain(divisor)} zero"
        left.append(working.work_out(rules.REMAINDER_THEOREM, say, put(written), ask=ask).answer)
    if any(each.free_symbols for each in left):
        raise CannotSolve("That depends on the other letters.")
    divides = not any(left)
    agreed = polynomial(written, x).rem(polynomial(divisor, x)).is_zero == divides
    words = (
        f"Yes: there is no remainder, so {plain(divisor)} is a factor"
        if divides
        else f"No: there is a remainder, so {plain(divisor)} is not a factor"
    )
    return working.finish(
        sp.S(divides), from_sympy(divides), "factor_theorem", agreed, "dividing", answer_words=words
    )


def factor_condition(task: Task) -> Solution:
    """Find the constants in a polynomial from what it leaves when it is divided."""
    written, x, working = task.slot("polynomial"), _letter(task), Working()
    if len(task.slots("divisors")) != len(task.slots("remainders")):
        raise CannotSolve("I need one remainder for each divisor.")
    facts = list(zip(task.slots("divisors"), task.slots("remainders"), strict=True))
    constants, lines = [each for each in letters_of(both(task.given)) if to_sympy(each) != x], []
    for divisor, remainder in facts:
        for zero, put in _at_zeros(divisor, x):
            say = f"Put in {plain(zero)}, which makes {plain(divisor)} zero"
            value = working.work_out(rules.REMAINDER_THEOREM, say, put(written)).shown
            lines.append(equation(value, put(remainder)))
            working.write(rules.REMAINDER_THEOREM, "That is the remainder", lines[-1])
    if not constants or len(lines) != len(constants):
        raise CannotSolve("I need one fact for each unknown constant.")
    solved = working.solve(lines, constants, task.conditions)
    if not isinstance(solved.answer, sp.FiniteSet) or solved.answer.free_symbols:
        raise CannotSolve("Those facts don't fix the constants.")
    points = [point if isinstance(point, sp.Tuple) else [point] for point in solved.answer]
    agreed = all(
        sp.simplify(sp.rem(top.subs(at), to_sympy(divisor).subs(at), x)) == 0
        for at in (dict(zip(map(to_sympy, constants), point, strict=True)) for point in points)
        for divisor, remainder in facts
        for top in [to_sympy(written) - to_sympy(remainder)]
    )
    return working.finish(solved.answer, solved.shown, "factor_theorem", agreed, "dividing")
