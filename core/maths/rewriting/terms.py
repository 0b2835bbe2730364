"""A product or quotient seen as a number and the factors above and below the line."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

import sympy as sp

from core.maths.build import (
    ONE,
    ZERO,
    base_and_index,
    decimal_places,
    has_decimals,
    has_roots,
    is_bracket,
    number,
    numeral,
    over,
    product,
    radicand_and_degree,
    raised,
    root,
    signed,
    starts_with_number,
    value_of,
)
from core.maths.symbolic import from_sympy
from core.maths.tree import (
    Add,
    Call,
    Const,
    Div,
    Mul,
    Neg,
    Node,
    Num,
    Var,
    map_children,
    variables,
    walk,
)

Placed = tuple[Node, int]  # a factor, with 1 for above the line or −1 for below


@dataclass(frozen=True)
class Term:
    """−3x²y/(2z) has the coefficient −3/2, with x² and y above and z below."""

    coefficient: Fraction = Fraction(1)
    above: tuple[Node, ...] = ()
    below: tuple[Node, ...] = ()
    decimal: bool = False  # whether the coefficient was written with a decimal point

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(node: Node) -> Term:
        match node:
            case Num(digits):
                return Term(Fraction(digits), decimal="." in digits)
            case Neg(arg):
                return Term.of(arg) * Term(Fraction(-1))
            case Mul((first, *rest)):
                return Term.of(first) * Term.of(Mul(tuple(rest))) if rest else Term.of(first)
            case Div(top, bottom) if Term.of(bottom).coefficient:
                return Term.of(top) / Term.of(bottom)
        return Term(above=(node,))

    def __mul__(self, other: Term) -> Term:
        return Term(
            self.coefficient * other.coefficient,
            self.above + other.above,
            self.below + other.below,
            self.decimal or other.decimal,
        )

    def __truediv__(self, other: Term) -> Term:
        return self * Term(1 / other.coefficient, other.below, other.above, other.decimal)

    @property
    def factors(self) -> tuple[Node, ...]:
        return self.above + self.below

    @property
    def placed(self) -> list[Placed]:
        return [(f, 1) for f in self.above] + [(f, -1) for f in self.below]

    @property
    def kind(self) -> Hashable:
        """What like terms have in common."""
        return frozenset(Counter((value_of(f), side) for f, side in self.placed).items())

    @property
    def top(self) -> Term:
        return Term(Fraction(self.coefficient.numerator), self.above)

    @property
    def bottom(self) -> Term:
        return Term(Fraction(self.coefficient.denominator), self.below)

    @property
    def has_brackets(self) -> bool:
        return any(map(is_bracket, self.factors))

    def with_factors(self, placed: list[Placed]) -> Term:
        """Keep the coefficient, and multiply it by these."""
        term = replace(self, above=(), below=())
        for factor, side in placed:
            term = term * Term.of(factor) if side > 0 else term / Term.of(factor)
        return term

    def same_bases(self) -> list[list[Placed]]:
        """Group the factors that the laws of indices would join."""
        groups: dict[Hashable, list[Placed]] = {}
        for factor, side in self.placed:
            groups.setdefault(value_of(as_power(factor)[0]), []).append((factor, side))
        return [part for group in groups.values() for part in _keeping_a_root_apart(group)]

    def combined(self) -> Term:
        """Use the laws of indices on factors with the same base."""
        return self.with_factors([self._joined(group) for group in self.same_bases()])

    def _joined(self, group: list[Placed]) -> Placed:
        if len(group) == 1:
            return group[0]
        base = as_power(group[0][0])[0]
        index = sp.expand(sum(side * as_power(factor)[1] for factor, side in group))
        goes_below = bool(index.is_Number and index < 0 and any(side < 0 for _, side in group))
        index = -index if goes_below else index
        is_root = index.is_Rational and index.p == 1 and index.q > 1
        as_root = is_root and any(radicand_and_degree(factor) for factor, _ in group)
        joined = root(base, index.q) if as_root else raised(base, from_sympy(index))
        if (surd := radicand_and_degree(base)) and index.is_Integer and index >= surd[1]:
            whole, left = divmod(int(index), surd[1])
            joined = product([*[surd[0]] * whole, raised(base, numeral(left))])
        return joined, -1 if goes_below else 1

    def node(self) -> Node:
        """Write it in the customary order."""
        if not self.coefficient:
            return ZERO
        size = abs(self.coefficient)
        as_decimal = self.decimal and decimal_places(size) is not None
        top, bottom = (size, 1) if as_decimal else size.as_integer_ratio()
        above = product([numeral(top, decimal=as_decimal), *sorted(self.above, key=_place)])
        below = product([numeral(bottom), *sorted(self.below, key=_place)])
        return signed(over(above, below), self.coefficient < 0)


def as_power(factor: Node) -> tuple[Node, sp.Expr]:
    """Give a factor's base and index. A root of a number stays whole, as a surd."""
    parts = radicand_and_degree(factor)
    if parts and variables(factor):
        return parts[0], sp.Rational(1, parts[1])
    base, index = base_and_index(factor)
    return base, value_of(index)


def _keeping_a_root_apart(group: list[Placed]) -> list[list[Placed]]:
    """Leave x√x and √x/x as they are."""
    roots = [placed for placed in group if radicand_and_degree(placed[0])]
    others = [placed for placed in group if placed not in roots]
    whole = all(as_power(f)[1].is_Integer and as_power(f)[1] > 0 for f, _ in others)
    cancels = any(side < other for _, side in roots for _, other in others)
    return [others, roots] if len(roots) == 1 and others and whole and not cancels else [group]


def _place(factor: Node) -> tuple[int, str]:
    base, index = base_and_index(factor)
    places = (
        isinstance(base, Num),
        isinstance(base, Const) and not variables(index),
        isinstance(base, Var),
        radicand_and_degree(factor) is not None and not variables(factor),
        isinstance(base, Add),
        radicand_and_degree(factor) is not None,
        isinstance(base, Call) and base.name == "sin",
        True,
    )
    return places.index(True), base.name if isinstance(base, Var) else ""


def is_product(node: Node) -> bool:
    return isinstance(node, Mul | Div | Neg)


def only_reordered(node: Node, other: Node) -> bool:
    """Say whether two products hold the very same pieces, as 3 × x and 3x do."""
    return Counter(_pieces(node, 1)) == Counter(_pieces(other, 1))


def _pieces(node: Node, side: int) -> Iterator[Hashable]:
    match node:
        case Neg(arg):
            yield "minus"
            yield from _pieces(arg, side)
        case Mul(factors):
            for factor in factors:
                yield from _pieces(factor, side)
        case Div(top, bottom):
            yield "line"
            yield from _pieces(top, side)
            yield from _pieces(bottom, -side)
        case _:
            yield node, side


@lru_cache(maxsize=4096)
def neatened(node: Node) -> Node:
    """Make the changes that nobody would call a step, such as y × 3 to 3y."""
    node = map_children(node, neatened)
    if is_product(node) and not _is_sum_to_do(node):
        usual = Term.of(node).node()
        if only_reordered(node, usual):
            return usual
    if isinstance(node, Mul) and any(
        starts_with_number(f) or isinstance(f, Div) for f in node.factors[1:]
    ):
        return replace(node, explicit=True)
    return node


def _is_sum_to_do(node: Node) -> bool:
    """Say whether this is plain arithmetic, whose signs must stay as the student wrote them."""
    if number(node) is not None and not has_decimals(node):
        return False
    return not (has_roots(node) or any(isinstance(part, Var | Const) for part in walk(node)))


def multiplied(*nodes: Node) -> Node:
    """Multiply single terms."""
    return Term.of(Mul(nodes or (ONE,))).combined().node()
