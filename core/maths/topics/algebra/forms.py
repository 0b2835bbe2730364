"""Expand, factorise, or complete the square."""

import sympy as sp

from core.maths import rewriting
from core.maths.build import TWO, base_and_index, raised, total
from core.maths.confirming import confirmed_equal
from core.maths.errors import CannotSolve, TooBig
from core.maths.notation import plain
from core.maths.rewriting import rules as rewriting_rules
from core.maths.rewriting.terms import Term
from core.maths.steps import Claim, Solution, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.symbolic.sizes import TOO_LONG, check_expansion
from core.maths.task import Task
from core.maths.topics.algebra import rules
from core.maths.topics.algebra.assumptions import expression_in, never_negative
from core.maths.topics.algebra.division import main_letter
from core.maths.tree import Add, Call, Neg, Node, Pow, variables, walk

MAX_TERMS = 500
NO_FACTORS = "This doesn't factorise any further with whole numbers or fractions."
POSITIVE_LOGS = "I took everything inside a logarithm to be positive."


def _solution(node: Node, trail: Trail, task: Task, skill: str, *assumed: str) -> Solution:
    answer = to_sympy(trail.line, real=not task.complex_numbers)
    if answer is sp.nan:
        raise CannotSolve("That expression is undefined.")
    method = confirmed_equal(node, trail.line, task)
    return Solution(answer, trail.line, tuple(trail.steps), skill, method, assumed)


def expand(task: Task) -> Solution:
    """Multiply out brackets, and expand logarithms and compound angles."""
    node = expression_in(task)
    check_expansion(to_sympy(node))
    names = {part.name for part in walk(node) if isinstance(part, Call)}
    has_logs = bool(names & {"ln", "log"})
    try:
        trail = rewriting.expanding(node, never_negative(task))
        # sin(x + y) is opened up only when there are no ordinary brackets to expand.
        if has_logs or (names and not any(s.rule is rewriting_rules.EXPAND for s in trail.steps)):
            trail = rewriting.expanding_functions(node, never_negative(task))
    except rewriting.Lost:
        value = sp.expand(to_sympy(node))
        if len(sp.Add.make_args(value)) > MAX_TERMS:
            raise TooBig(TOO_LONG) from None
        trail = Trail(from_sympy(value))
    if any(map(_is_series, walk(trail.line))):
        raise CannotSolve("That power has no expansion that ends.")
    if has_logs and variables(node):
        return _solution(node, trail, task, "logarithms", POSITIVE_LOGS)
    return _solution(node, trail, task, "logarithms" if has_logs else "expanding")


def _is_series(node: Node) -> bool:
    return (
        isinstance(node, Pow)
        and isinstance(node.base, Add)
        and not to_sympy(node.exponent).is_positive
    )


def factor(task: Task) -> Solution:
    """Factorise fully over the rationals, or over the complex numbers if asked."""
    if task.method not in (None, "factoring"):
        raise CannotSolve("That method doesn't fit this question.")
    node = expression_in(task)
    complete = rewriting.fully_factorised(node)
    trail = rewriting.factorising(node)
    if not all(map(_is_irreducible, Term.of(trail.line).factors)):
        trail = Trail(complete)
    if task.complex_numbers:
        _split_over_complex_numbers(trail)
    if trail.line == node or (isinstance(trail.line, Add) and not task.complex_numbers):
        return _solution(node, trail, task, "factorising", NO_FACTORS)
    return _solution(node, trail, task, "factorising")


def _is_irreducible(factor: Node) -> bool:
    base = base_and_index(factor)[0]
    if not isinstance(base, Add):
        return True
    form = Term.of(rewriting.fully_factorised(base))
    return len(form.factors) == 1 and isinstance(form.factors[0], Add)


def _split_over_complex_numbers(trail: Trail) -> None:
    term = Term.of(trail.line)
    placed = []
    for written, side in term.placed:
        base, index = base_and_index(written)
        value = to_sympy(base)
        if not isinstance(base, Add) or sp.total_degree(value) < 2:
            placed.append((written, side))
            continue
        letter = min(value.free_symbols, key=str)
        polynomial = sp.Poly(value, letter)
        zeros = sp.roots(polynomial, multiple=True, cubics=False, quartics=False)
        if len(zeros) < polynomial.degree():
            raise CannotSolve("I can't find all the complex factors of that.")
        factors = (polynomial.LC(), *(sp.expand(letter - zero) for zero in zeros))
        placed += [(raised(from_sympy(f), index), side) for f in factors if f != 1]
    line = term.with_factors(placed).node()
    trail.go(rules.ROOTS_TO_FACTORS, "Each root gives a linear factor", line, Claim.EQUAL)


def complete_square(task: Task) -> Solution:
    """Write a quadratic as a(x + h)² + k."""
    if task.method not in (None, "completing_square"):
        raise CannotSolve("That method doesn't fit this question.")
    node = expression_in(task)
    x = main_letter(task)
    polynomial = to_sympy(node).as_poly(x)
    if polynomial is None or polynomial.degree() != 2:
        raise CannotSolve("Completing the square needs a quadratic.")
    a, b, c = polynomial.all_coeffs()
    trail, half = rewriting.expanding(node), sp.cancel(b / (2 * a))
    if not half:
        return _solution(node, trail, task, "factorising")
    square = Pow(Add((from_sympy(x), from_sympy(half))), TWO)
    constant = [from_sympy(c)] if c else []

    def scaled(inside: Node) -> Node:
        return (Term.of(from_sympy(a)) * Term.of(inside)).node()

    if a != 1:
        line = total([scaled(Add((from_sympy(x**2), from_sympy(2 * half * x)))), *constant])
        say = f"Take {plain(from_sympy(a))} out of the terms in {x}"
        trail.go(rewriting_rules.COMMON_FACTOR, say, line, Claim.EQUAL)
    line = total([scaled(Add((square, Neg(from_sympy(half**2))))), *constant])
    middle, halved, extra = (plain(from_sympy(n)) for n in (2 * half, half, half**2))
    say = f"Half of {middle} is {halved}: make the square, and take away the extra {extra}"
    trail.go(rules.COMPLETE_SQUARE, say, line, Claim.EQUAL)
    line = total([scaled(square), from_sympy(-a * half**2), *constant])
    trail.go(rewriting_rules.EXPAND, "Multiply out the outer bracket", line, Claim.EQUAL)
    rest = sp.expand(c - a * half**2)
    line = total([scaled(square), *([from_sympy(rest)] if rest else [])])
    trail.go(rewriting_rules.COLLECT, "Combine the constants", line, Claim.EQUAL)
    return _solution(node, trail, task, "factorising")
