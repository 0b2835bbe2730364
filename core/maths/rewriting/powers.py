"""Moves that use the laws of indices."""

from collections.abc import Iterator
from fractions import Fraction

import sympy as sp

from core.maths.build import (
    IMAGINARY_UNIT,
    ONE,
    ZERO,
    base_and_index,
    has_decimals,
    integer,
    is_bracket,
    number,
    numeral,
    product,
    raised,
    signed,
    times,
    unsigned,
    value_of,
)
from core.maths.notation import plain
from core.maths.rewriting import rules
from core.maths.rewriting.driver import Change, equal
from core.maths.rewriting.terms import Placed, Term, as_power, is_product, only_reordered
from core.maths.steps import Step
from core.maths.symbolic import from_sympy
from core.maths.tree import Add, Call, Div, Mul, Neg, Node, Num, Pow, substitute, variables, walk

Positive = frozenset[Node]  # expressions that are known not to be negative


def never_negative(node: Node, positive: Positive) -> bool:
    """Say whether an expression is sure to be zero or more."""
    values = {}
    for known in map(value_of, positive):
        for letter in known.free_symbols if len(known.free_symbols) == 1 else ():
            if (slope := known.diff(letter)).is_Rational and slope:
                values[letter] = (sp.Dummy(positive=True) - known.subs(letter, 0)) / slope
    return node in positive or bool(value_of(node).xreplace(values).is_nonnegative)


def trivial_index(node: Node) -> Change | None:
    """x¹ → x, and x⁰ → 1"""
    if isinstance(node, Pow) and number(node.exponent) == 1:
        return Change(node.base, "An index of 1 changes nothing")
    if isinstance(node, Pow) and number(node.exponent) == 0 and node.base != ZERO:
        return Change(ONE, "Anything but 0, to the power 0, is 1")
    if isinstance(node, Pow) and node.base == ONE:
        return Change(ONE, "Every power of 1 is 1")
    return None


def same_number_base(node: Node) -> Change | None:
    """4⁵/4³ → 4², before either power is worked out"""
    if not isinstance(node, Mul | Div):
        return None
    term = Term.of(node)
    simple = all(isinstance(f, Pow) and number(f.base) for f in term.factors)
    if not simple or variables(node) or all(len(group) == 1 for group in term.same_bases()):
        return None
    if any(number(base_and_index(factor)[1]) is None for factor in term.factors):
        return None
    return combine_factors(node)


def combine_factors(node: Node) -> Change | None:
    """2x² × 3x → 6x³, and 6x³/(4x) → 3x²/2"""
    if not is_product(node):
        return None
    term = Term.of(node)
    after = term.combined().node()
    if only_reordered(node, after) or (node == Neg(ZERO)):
        return None
    joined = [group for group in term.same_bases() if len(group) > 1]
    return Change(after, _what_was_done(node, joined), tuple(_index_sums(joined)))


def _what_was_done(node: Node, joined: list[list[Placed]]) -> str:
    divided = [group for group in joined if len({side for _, side in group}) > 1]
    bases = [as_power(group[0][0])[0] for group in divided]
    if not Term.of(node).coefficient:
        return "Multiplying by 0 gives 0"
    if bases and all(as_power(f)[1] == 1 or is_bracket(f) for g in divided for f, _ in g):
        numbers = sum(isinstance(part, Num) and part != ONE for part in _through_products(node))
        rest = ", and simplify the numbers" if numbers > 1 else ""
        return f"Cancel {' and '.join(map(plain, bases))}{rest}"
    if divided:
        return "Divide, subtracting the indices of the same base"
    if any(isinstance(factor, Pow) for group in joined for factor, _ in group):
        return "Multiply, adding the indices of the same base"
    size = unsigned(node)
    lines = sum(isinstance(part, Div) for part in _through_products(size))
    if lines > 1:
        return "Multiply the tops, and multiply the bottoms"
    if isinstance(size, Div):
        signs = sum(isinstance(part, Neg) for part in _through_products(node))
        return "Simplify the numbers and signs" if signs else "Simplify the numbers"
    return "Multiply"


def _through_products(node: Node) -> Iterator[Node]:
    yield node
    match node:
        case Mul(parts):
            yield from (inner for part in parts for inner in _through_products(part))
        case Div(top, bottom):
            yield from (*_through_products(top), *_through_products(bottom))
        case Neg(arg):
            yield from _through_products(arg)


def _index_sums(joined: list[list[Placed]]) -> Iterator[Step]:
    for group in joined:
        base = as_power(group[0][0])[0]
        if isinstance(base, Add | Call):
            continue
        above, below = ([f for f, side in group if side == wanted] for wanted in (1, -1))
        before = Div(times(*above or [ONE]), times(*below)) if below else times(*above)
        indices = [(from_sympy(as_power(factor)[1]), side) for factor, side in group]
        index = Add(tuple(index if side > 0 else Neg(index) for index, side in indices))
        yield equal(
            rules.INDEX_LAWS, f"Combine the powers of {plain(base)}", before, Pow(base, index)
        )


def power_of_product(positive: Positive, node: Node) -> Change | None:
    """(2x³)² → 4x⁶, and (x²)^(1/2) → |x|"""
    if not isinstance(node, Pow) or number(node.base) is not None:
        return None
    if not is_product(node.base) and base_and_index(node.base)[1] == ONE:
        return None
    term, index = Term.of(node.base), value_of(node.exponent)
    if not index.is_Integer and (term.coefficient < 0 and not _is_odd_root(index)):
        return None
    # A power whose own index is unknown, such as xⁿ, only has a meaning for a positive base.
    unsure = [f for f in term.factors if not variables(base_and_index(f)[1])]
    if not index.is_Rational and not all(never_negative(f, positive) for f in unsure):
        return None
    if IMAGINARY_UNIT in walk(node) and not index.is_Integer:
        return None
    coefficient = numeral(term.coefficient, decimal=term.decimal)
    front: Node = Pow(coefficient, node.exponent) if term.coefficient != 1 else ONE
    if index.is_Integer:
        front = numeral(Fraction(value_of(front)), decimal=has_decimals(coefficient))
    powers = [(_power_of_power(f, index, positive), side) for f, side in term.placed]
    after = Term.of(front).with_factors([*Term.of(front).placed, *powers]).node()
    if is_product(node.base):
        return Change(after, f"Raise each factor to the power {plain(node.exponent)}")
    base, inner = base_and_index(node.base)
    if not never_negative(base, positive) and not index.is_Integer:
        return Change(after, "Multiply the indices")
    how = equal(
        rules.POWER_OF_PRODUCT, "A power of a power", node, Pow(base, times(inner, node.exponent))
    )
    return Change(after, "Multiply the indices", (how,))


def _is_odd_root(index: sp.Expr) -> bool:
    return bool(index.is_Rational and index.q % 2)


def _power_of_power(factor: Node, outer: sp.Expr, positive: Positive) -> Node:
    base, inner = base_and_index(factor)
    index = value_of(inner)
    both = sp.expand(index * outer)
    sign_was_lost = index.is_Rational and index.p % 2 == 0 and not _is_odd_root(outer)
    still_even = both.is_Rational and both.p % 2 == 0
    if sign_was_lost and not still_even and not never_negative(base, positive):
        base = Call("abs", (base,))
    return raised(base, from_sympy(both))


def positive_indices(node: Node) -> Node | None:
    """3x⁻² → 3/x²"""
    term = Term.of(node)
    flipped = [_made_positive(factor, side) for factor, side in term.placed]
    return term.with_factors(flipped).node() if flipped != term.placed else None


def _made_positive(factor: Node, side: int) -> Placed:
    if isinstance(factor, Pow) and (number(factor.exponent) or 0) < 0:
        return raised(factor.base, signed(factor.exponent, True)), -side
    return factor, side


def powers_of_i(node: Node) -> Change | None:
    """3i² → −3"""
    term = Term.of(node)
    powers = [f for f in term.factors if isinstance(f, Pow) and f.base == IMAGINARY_UNIT]
    if not powers or (count := integer(powers[0].exponent)) is None:
        return None
    value = from_sympy(sp.I**count)
    after = Term.of(substitute(node, {powers[0]: value})).node()
    if count in (2, 3, 4):
        return Change(after, f"Use {plain(powers[0])} = {plain(value)}")
    turns, left = divmod(count, 4)
    cycle = Pow(Pow(IMAGINARY_UNIT, Num("4")), numeral(turns))
    split = product((cycle, raised(IMAGINARY_UNIT, numeral(left))))
    say = f"Powers of i repeat every 4, so {plain(powers[0])} = {plain(value)}"
    return Change(after, say, (equal(rules.IMAGINARY, "Use i⁴ = 1", powers[0], split),))


def drop_bars(positive: Positive, node: Node) -> Change | None:
    """|x| → x where x > 0"""
    match node:
        case Call("abs", (inside,)) if variables(inside) and never_negative(inside, positive):
            return Change(inside, f"{plain(inside)} is never negative here")
        case Call("abs", (inside,)) if variables(inside) and never_negative(Neg(inside), positive):
            return Change(signed(inside, True), f"{plain(inside)} is never positive here")
        case Call("abs", (Neg(inside),)) if variables(inside):
            return Change(Call("abs", (inside,)), "A sign makes no difference to the size")
        case Pow(Call("abs", (inside,)), index) if variables(inside) and value_of(index).is_even:
            return Change(Pow(inside, index), "An even power is never negative")
    return None
