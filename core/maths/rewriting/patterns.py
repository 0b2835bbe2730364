"""The techniques for factorising one sum. Each gives its steps, or none if it does not fit."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction

import sympy as sp

from core.maths.build import (
    TWO,
    base_and_index,
    is_bracket,
    numeral,
    product,
    raised,
    signed,
    total,
    value_of,
)
from core.maths.notation import plain
from core.maths.rewriting import rules
from core.maths.rewriting.driver import equal
from core.maths.rewriting.terms import Term
from core.maths.steps import Claim, Rule, Step
from core.maths.symbolic import from_sympy
from core.maths.symbolic.order import ordered_terms
from core.maths.tree import Add, Mul, Neg, Node, Pow, equation, substitute, variables

Line = tuple[Rule, str, Node]


def _steps(start: Node, *lines: Line) -> list[Step]:
    befores = [start, *(line for _, _, line in lines)]
    return [equal(*line[:2], before, line[2]) for before, line in zip(befores, lines, strict=False)]


def _brackets(*values: sp.Expr) -> Node:
    return product(map(from_sympy, values))


def highest_common_factor(terms: Sequence[Node]) -> Term:
    """Find the largest number, and the lowest power of each base, that all the terms share."""
    parts = [Term.of(term) for term in terms]
    top = math.gcd(*(part.coefficient.numerator for part in parts))
    bottom = math.lcm(*(part.coefficient.denominator for part in parts))
    shared = Term(Fraction(top or 1, bottom), decimal=any(part.decimal for part in parts))
    powers = [_powers(part) for part in parts]
    for key, (base, first) in powers[0].items():
        gaps = [other[key][1] - first for other in powers if key in other]
        if len(gaps) == len(powers) and all(gap.is_Rational for gap in gaps):
            shared *= Term.of(raised(base, from_sympy(first + min(gaps))))
    return shared


def _powers(term: Term) -> dict[sp.Expr, tuple[Node, sp.Expr]]:
    pairs = [(*base_and_index(factor), side) for factor, side in term.combined().placed]
    return {value_of(base): (base, side * value_of(index)) for base, index, side in pairs}


def _divided(terms: Sequence[Node], factor: Term) -> Node:
    return total((Term.of(term) / factor).combined().node() for term in terms)


def common_factor(node: Add) -> list[Step]:
    """6x² − 9x → 3x(2x − 3)"""
    shared = highest_common_factor(node.terms)
    leads_with_minus = Term.of(node.terms[0]).coefficient < 0
    could_be_turned_round = sorted(_signs(node)) == [False, True] and shared == Term()  # −x² + 9
    if leads_with_minus and not could_be_turned_round:
        shared *= Term(Fraction(-1))
    if shared.coefficient == 1 and not shared.factors:
        return []
    after = (shared * Term.of(_divided(node.terms, shared))).node()
    say = f"Take out the common factor {plain(shared.node())}"
    return _steps(node, (rules.COMMON_FACTOR, say, after))


def _exact_root(term: Node, degree: int) -> sp.Expr | None:
    parts = Term.of(term)
    front, exact = sp.integer_nthroot(abs(parts.coefficient.numerator), degree)
    powers = [(value_of(b), value_of(i) / degree) for b, i in map(base_and_index, parts.above)]
    if not exact or parts.bottom != Term() or not all(_is_whole(index) for _, index in powers):
        return None
    return sp.Mul(front, *(base**index for base, index in powers))


def _is_whole(index: sp.Expr) -> bool:
    return bool(index.as_coeff_Mul()[0].is_Integer and not index.is_Add)


def _signs(node: Add) -> list[bool]:
    return [Term.of(term).coefficient > 0 for term in node.terms]


def difference_of_squares(node: Add) -> list[Step]:
    """4x² − 9 → (2x + 3)(2x − 3)"""
    if sorted(_signs(node)) != [False, True]:
        return []
    a, b = (_exact_root(term, 2) for term in node.terms[:: 1 if _signs(node)[0] else -1])
    if a is None or b is None:
        return []
    first, second = from_sympy(a), from_sympy(b)
    squares = Add((Pow(first, TWO), Neg(Pow(second, TWO))))
    after = Mul((total((first, second)), total((first, Neg(second)))))
    say = f"This is a difference of two squares, {plain(squares)}"
    return _steps(node, (rules.SPECIAL_PRODUCT, say, after))


def cubes(node: Add) -> list[Step]:
    """x³ + 8 → (x + 2)(x² − 2x + 4)"""
    if _signs(node) == [False, True]:
        return [replace(step, before=node) for step in cubes(Add(node.terms[::-1]))]
    if _signs(node) not in ([True, True], [True, False]):
        return []
    a, b = (_exact_root(term, 3) for term in node.terms)
    if a is None or b is None:
        return []
    minus = not _signs(node)[1]
    first, second = from_sympy(a), from_sympy(b)
    long = Add((from_sympy(a**2), signed(from_sympy(a * b), not minus), from_sympy(b**2)))
    after = Mul((total((first, signed(second, minus))), long))
    pattern = "a³ − b³ = (a − b)(a² + ab + b²)" if minus else "a³ + b³ = (a + b)(a² − ab + b²)"
    say = f"The terms are the cubes of {plain(first)} and {plain(second)}: use {pattern}"
    return _steps(node, (rules.SPECIAL_PRODUCT, say, after))


def perfect_square(node: Add) -> list[Step]:
    """x² − 6x + 9 → (x − 3)²"""
    if len(node.terms) != 3 or not (_signs(node)[0] and _signs(node)[2]):
        return []
    a, b = _exact_root(node.terms[0], 2), _exact_root(node.terms[2], 2)
    if a is None or b is None or value_of(node.terms[1]) not in (2 * a * b, -2 * a * b):
        return []
    first, second = from_sympy(a), from_sympy(b)
    say = (
        f"This is a perfect square: the ends are the squares of {plain(first)} and "
        f"{plain(second)}, and the middle is twice their product"
    )
    after = Pow(total((first, signed(second, not _signs(node)[1]))), TWO)
    return _steps(node, (rules.SPECIAL_PRODUCT, say, after))


def trinomial(node: Add) -> list[Step]:
    """2x² + 7x + 3 → 2x² + 6x + x + 3 → 2x(x + 3) + (x + 3) → (x + 3)(2x + 1)"""
    if len(node.terms) != 3:
        return []
    (a, first), (b, middle), (c, last) = (value_of(term).as_coeff_Mul() for term in node.terms)
    gap = sp.sqrt(b**2 - 4 * a * c)
    if first * last != middle**2 or not gap.is_Integer:
        return []
    p, q = (b + gap) / 2, (b - gap) / 2
    found = f"{plain(from_sympy(p))} and {plain(from_sympy(q))}"
    why = f"multiply to {plain(from_sympy(a * c))} and add to {plain(from_sympy(b))}"
    u, v = (_exact_root(from_sympy(end), 2) for end in (first, last))
    if a == 1 and u is not None and v is not None:
        after = product(total((from_sympy(u), from_sympy(n * v))) for n in (p, q))
        return _steps(node, (rules.SUM_AND_PRODUCT, f"{found} {why}", after))
    split = Add((node.terms[0], from_sympy(p * middle), from_sympy(q * middle), node.terms[2]))
    say = f"{found} {why}, so use them to split the middle term"
    grouped = in_pairs(split)
    return grouped and _steps(node, (rules.SUM_AND_PRODUCT, say, split)) + grouped


def in_pairs(node: Add) -> list[Step]:
    """x³ + 2x² + 3x + 6 → x²(x + 2) + 3(x + 2) → (x + 2)(x² + 3)"""
    if len(node.terms) != 4:
        return []
    for partner in (1, 2, 3):
        left = [node.terms[0], node.terms[partner]]
        right = [term for i, term in enumerate(node.terms) if i not in (0, partner)]
        first, second = highest_common_factor(left), highest_common_factor(right)
        bracket = _divided(left, first)
        for outside in (second, second * Term(Fraction(-1))):
            if value_of(_divided(right, outside)) == value_of(bracket):
                groups = Add(tuple(_in_front(f, bracket) for f in (first, outside)))
                after = Mul((bracket, Add((first.node(), outside.node()))))
                return _steps(
                    node,
                    (rules.GROUPING, "Factorise the terms in pairs", groups),
                    (rules.GROUPING, f"Take out the common bracket, {plain(bracket)}", after),
                )
    return []


def _in_front(factor: Term, bracket: Node) -> Node:
    """Write a factor before its bracket, even if it is only 1."""
    size = signed(factor.node(), factor.coefficient < 0)
    front = size.factors if isinstance(size, Mul) else (size,)
    return signed(Mul((*front, bracket)), factor.coefficient < 0)


def hidden_square(node: Add) -> list[Step]:
    """x² + 2x + 1 − y² → (x + 1)² − y²"""
    if len(node.terms) != 4:
        return []
    for i, other in enumerate(node.terms):
        three = node.terms[:i] + node.terms[i + 1 :]
        minus = Term.of(other).coefficient > 0
        square = perfect_square(Add(tuple(signed(term, minus) for term in three)))
        if square and _exact_root(other, 2) is not None:
            parts = (other, Neg(square[0].after)) if minus else (square[0].after, other)
            squares = Add(parts)
            line = (rules.GROUPING, "Three of the terms make a perfect square", squares)
            return _steps(node, line) + difference_of_squares(squares)
    return []


def multiply_out(node: Add) -> list[Step]:
    """Clear brackets and like terms out of the way of the other techniques."""
    untidy = any(
        isinstance(term, Add) or any(map(is_bracket, Term.of(term).above)) for term in node.terms
    )
    value = sp.expand(value_of(node), power_exp=False, log=False)
    if untidy:
        return _steps(
            node, (rules.EXPAND, "Multiply out and collect like terms", from_sympy(value))
        )
    if len(sp.Add.make_args(value)) < len(node.terms):
        return _steps(node, (rules.COLLECT, "Collect like terms", from_sympy(value)))
    return []


def reorder(node: Add) -> list[Step]:
    """3 + x² + 4x → x² + 4x + 3"""
    order = ordered_terms(value_of(node))
    values = [value_of(term) for term in node.terms]
    if len(values) < 3 or values == order or set(values) != set(order):
        return []
    after = Add(tuple(node.terms[values.index(value)] for value in order))
    return _steps(node, (rules.ORDER, "Write the highest power first", after))


def factor_theorem(node: Add) -> list[Step]:
    """x³ − 7x + 6 → (x − 1)(x² + x − 6)"""
    letters, value = variables(node), value_of(node)
    if len(letters) != 1 or not value.is_polynomial():
        return []
    polynomial = sp.Poly(value, value_of(letters[0]))
    if polynomial.degree() < 3 or not polynomial.domain.is_ZZ:
        return []
    if not (zeros := polynomial.ground_roots()):
        return []
    zero = min(zeros, key=lambda zero: (zero.q, abs(zero), -zero))
    factor = zero.q * polynomial.gen - zero.p
    tried, name = equation(letters[0], from_sympy(zero)), plain(from_sympy(factor))
    check = equation(substitute(node, {letters[0]: from_sympy(zero)}), numeral(0))
    say = f"{plain(tried)} makes it zero, so {name} is a factor"
    after = _brackets(factor, sp.quo(value, factor))
    divide = (rules.FACTOR_THEOREM, f"Divide by {name} to find the other factor", after)
    return [Step(rules.FACTOR_THEOREM, say, node, check, Claim.FACT), *_steps(node, divide)]


TECHNIQUES: tuple[Callable[[Add], list[Step]], ...] = (
    reorder,
    common_factor,
    difference_of_squares,
    cubes,
    multiply_out,
    perfect_square,
    trinomial,
    in_pairs,
    hidden_square,
    factor_theorem,
)
