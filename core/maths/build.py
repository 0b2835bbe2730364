"""Take lines apart and put them together, without working anything out."""

import math
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any

from core.maths.symbolic import from_sympy, to_sympy
from core.maths.symbolic.sizes import MAX_DIGITS
from core.maths.tree import (
    Add,
    Call,
    Comparison,
    Const,
    Div,
    Logic,
    Mul,
    Neg,
    Node,
    Num,
    Pow,
    Relation,
    Var,
    walk,
)

ZERO, ONE, TWO = Num("0"), Num("1"), Num("2")
IMAGINARY_UNIT, EULER = Const("i"), Const("e")


@lru_cache(maxsize=4096)
def value_of(node: Node) -> Any:
    """Give the SymPy value; moves ask for the same pieces over and over."""
    return to_sympy(node)


def number(node: Node) -> Fraction | None:
    """Read a number that needs no working out: 3, −0.5 or 6/8, but not 6 ÷ 8 or −(−3)."""
    match node:
        case Num(digits):
            return Fraction(digits)
        case Neg(Num() | Div(Num(), Num()) as arg) if (size := number(arg)) is not None:
            return -size
        case Div(Num() | Neg(Num()) as top, Num(bottom), "/") if not has_decimals(node):
            return Fraction(integer(top) or 0, int(bottom)) if int(bottom) else None
    return None


def numbers(nodes: Iterable[Node]) -> list[Fraction] | None:
    """Read several numbers, or nothing if any of them is not one."""
    values = [number(node) for node in nodes]
    return None if None in values else [value for value in values if value is not None]


def integer(node: Node) -> int | None:
    """Read a whole number."""
    value = number(node) if isinstance(unsigned(node), Num) else None
    return value.numerator if value is not None and value.denominator == 1 else None


def has_decimals(node: Node) -> bool:
    return any(isinstance(part, Num) and "." in part.digits for part in walk(node))


def decimal_places(value: Fraction) -> int | None:
    """Count the places of a decimal that ends."""
    bottom = value.denominator
    twos = (bottom & -bottom).bit_length() - 1
    fives = round(math.log(bottom >> twos, 5))
    return max(twos, fives) if 5**fives == bottom >> twos else None


def numeral(value: Fraction | int, *, decimal: bool = False) -> Node:
    """Write a number in lowest terms, or as a decimal if that is wanted and it ends."""
    value = Fraction(value)
    places = decimal_places(value) if decimal else None
    if not places or places > MAX_DIGITS:
        return from_sympy(value)
    return signed(fixed_point(int(abs(value) * 10**places), places), value < 0)


def fixed_point(units: int, places: int) -> Num:
    """Write 1250 with three places as 1.250."""
    return Num(f"{Decimal(f'{units}e{-places}'):f}")


def unsigned(node: Node) -> Node:
    return node.arg if isinstance(node, Neg) else node


def signed(node: Node, negative: bool) -> Node:
    """Change the sign if asked to, without doubling a minus."""
    if not negative or node == ZERO:
        return node
    return node.arg if isinstance(node, Neg) else Neg(node)


def negative(node: Node) -> Node:
    return signed(node, True)


def terms_of(node: Node) -> tuple[Node, ...]:
    return node.terms if isinstance(node, Add) else (node,)


def total(terms: Iterable[Node]) -> Node:
    """Join terms, without brackets round any that is itself a sum."""
    flat = tuple(part for term in terms for part in terms_of(term))
    return Add(flat) if len(flat) > 1 else flat[0] if flat else ZERO


def product(factors: Iterable[Node]) -> Node:
    """Write factors side by side, leaving out ones."""
    parts = (f.factors if isinstance(f, Mul) and not f.explicit else (f,) for f in factors)
    flat = tuple(factor for part in parts for factor in part if factor != ONE)
    if len(flat) < 2:
        return flat[0] if flat else ONE
    return Mul(flat, explicit=any(map(starts_with_number, flat[1:])))


def times(*factors: Node) -> Node:
    """Write factors with a times sign between them."""
    return Mul(factors, explicit=True) if len(factors) > 1 else factors[0]


def starts_with_number(node: Node) -> bool:
    match node:
        case Pow(first, _) | Mul((first, *_)) | Div(first, _):
            return starts_with_number(first)
    return isinstance(node, Num | Neg)


def over(top: Node, bottom: Node) -> Node:
    return top if bottom == ONE else Div(top, bottom)


def raised(base: Node, exponent: Node) -> Node:
    return base if exponent == ONE else ONE if exponent == ZERO else Pow(base, exponent)


def base_and_index(node: Node) -> tuple[Node, Node]:
    match node:
        case Pow(base, exponent):
            return base, exponent
        case Call("exp", (exponent,)):
            return EULER, exponent
    return node, ONE


def root(radicand: Node, degree: int = 2) -> Node:
    if radicand == ONE:
        return ONE
    return Call("sqrt", (radicand,)) if degree == 2 else Call("root", (radicand, numeral(degree)))


def radicand_and_degree(node: Node) -> tuple[Node, int] | None:
    """Take a root apart."""
    match node:
        case Call("sqrt", (radicand,)):
            return radicand, 2
        case Call("root", (radicand, index)) if (degree := integer(index) or 0) > 1:
            return radicand, degree
    return None


def has_roots(node: Node) -> bool:
    return any(map(radicand_and_degree, walk(node)))


def is_bracket(factor: Node) -> bool:
    """Say whether a factor is a sum, or a whole-number power of one."""
    base, index = base_and_index(factor)
    return isinstance(base, Add) and (integer(index) or 0) > 0


def contains(node: Node, part: Node) -> bool:
    """Tell whether a part appears anywhere in a node."""
    return any(inner == part for inner in walk(node))


def all_terms(node: Node) -> tuple[Node, ...]:
    """List the terms of a sum and of the sums inside it."""
    if isinstance(node, Add):
        return tuple(inner for term in node.terms for inner in all_terms(term))
    return (node,)


def total_without_zeros(parts: Iterable[Node]) -> Node:
    """Add terms together, leaving out zeros."""
    kept = tuple(term for part in parts for term in all_terms(part) if term != ZERO)
    return Add(kept) if len(kept) > 1 else kept[0] if kept else ZERO


def product_minus_first(parts: Iterable[Node]) -> Node:
    """Multiply factors together, leaving out ones and bringing any minus sign to the front."""
    kept: list[Node] = []
    minus = False
    for part in parts:
        if isinstance(part, Neg):
            minus, part = not minus, part.arg
        kept += part.factors if isinstance(part, Mul) else [] if part == ONE else [part]
    whole = Mul(tuple(kept)) if len(kept) > 1 else kept[0] if kept else ONE
    return Neg(whole) if minus else whole


def compare(left: Node, sign: Comparison, right: Node) -> Relation:
    """Build a relation with two sides."""
    return Relation((left, right), (sign,))


def either(parts: Iterable[Node]) -> Node:
    """Join one or more statements with "or", each once."""
    kept = tuple(dict.fromkeys(parts))
    return Logic("or", kept) if len(kept) > 1 else kept[0]


def both(parts: Iterable[Node]) -> Node:
    """Join one or more statements with "and", each once."""
    kept = tuple(dict.fromkeys(parts))
    return Logic("and", kept) if len(kept) > 1 else kept[0]


def product_with_signs(*factors: Node) -> Node:
    """Multiply lines together, with a times sign only where one is needed."""
    kept = [factor for factor in factors if factor != ONE] or [ONE]
    if len(kept) == 1:
        return kept[0]
    if isinstance(kept[0], Neg):
        return negative(product_with_signs(kept[0].arg, *kept[1:]))
    return Mul(tuple(kept), any(isinstance(f, Num | Neg | Div | Mul) for f in kept[1:]))


def unused_letter(choices: Iterable[str], *lines: Node) -> Var:
    """Pick the first of these letters that is nowhere in the lines."""
    taken = {part.name for line in lines for part in walk(line) if isinstance(part, Var)}
    spare = (f"u_{number}" for number in range(1, len(taken) + 2))
    return Var(next(name for name in (*choices, *spare) if name not in taken))
