"""Building and taking apart lines of working, as written."""

from collections.abc import Iterable

from core.maths.rewriting.shapes import ONE, ZERO, negative
from core.maths.tree import (
    Add,
    Call,
    Comparison,
    Const,
    Div,
    Group,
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

EMPTY, REALS, INTEGERS = Group("set", ()), Const("reals"), Const("integers")
REVERSED: dict[Comparison, Comparison] = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def contains(node: Node, part: Node) -> bool:
    """Tell whether a part appears anywhere in a node."""
    return any(inner == part for inner in walk(node))


def calls(node: Node, names: Iterable[str], unknown: Var) -> list[Call]:
    """List the different calls of these functions that hold the unknown, outermost first."""
    found = (part for part in walk(node) if isinstance(part, Call) and part.name in names)
    return list(dict.fromkeys(call for call in found if contains(call, unknown)))


def terms(node: Node) -> tuple[Node, ...]:
    """List the terms of a sum, or the one term of anything else."""
    if isinstance(node, Add):
        return tuple(inner for term in node.terms for inner in terms(term))
    return (node,)


def total(parts: Iterable[Node]) -> Node:
    """Add terms together, leaving out zeros."""
    kept = tuple(term for part in parts for term in terms(part) if term != ZERO)
    return Add(kept) if len(kept) > 1 else kept[0] if kept else ZERO


def product(parts: Iterable[Node]) -> Node:
    """Multiply factors together, leaving out ones and bringing any minus sign to the front."""
    kept: list[Node] = []
    minus = False
    for part in parts:
        if isinstance(part, Neg):
            minus, part = not minus, part.arg
        kept += part.factors if isinstance(part, Mul) else [] if part == ONE else [part]
    whole = Mul(tuple(kept)) if len(kept) > 1 else kept[0] if kept else ONE
    return Neg(whole) if minus else whole


def raised(base: Node, exponent: Node) -> Node:
    """Raise to a power, unless the first."""
    return base if exponent == ONE else Pow(base, exponent)


def compare(left: Node, sign: Comparison, right: Node) -> Relation:
    """Build a relation with two sides."""
    return Relation((left, right), (sign,))


def reversed_signs(line: Relation) -> tuple[Comparison, ...]:
    """Turn each inequality sign of a line round."""
    return tuple(REVERSED.get(sign, sign) for sign in line.signs)


def swapped(line: Relation) -> Relation:
    """Write a line from right to left."""
    return Relation(line.sides[::-1], reversed_signs(line)[::-1])


def gap(line: Relation) -> Node:
    """Subtract the right side from the left."""
    return total([line.sides[0], negative(line.sides[1])])


def nothing(unknown: Var) -> Logic:
    """Say that no value works."""
    return Logic("in", (unknown, EMPTY))


def anything(unknown: Var) -> Logic:
    """Say that every value works."""
    return Logic("in", (unknown, REALS))


def either(parts: Iterable[Node]) -> Node:
    """Join one or more statements with "or", each once."""
    kept = tuple(dict.fromkeys(parts))
    return Logic("or", kept) if len(kept) > 1 else kept[0]


def both(parts: Iterable[Node]) -> Node:
    """Join one or more statements with "and", each once."""
    kept = tuple(dict.fromkeys(parts))
    return Logic("and", kept) if len(kept) > 1 else kept[0]


def for_any_integer(statement: Node, letter: Var) -> Node:
    """Add ", n ∈ ℤ" to a statement that uses that letter."""
    if not contains(statement, letter):
        return statement
    return Group("list", (statement, Logic("in", (letter, INTEGERS))))


def alternatives(line: Node) -> tuple[Node, ...]:
    """List the statements that a line joins with "or"."""
    if isinstance(line, Group):
        return alternatives(line.items[0])
    if isinstance(line, Logic) and line.word == "or":
        return tuple(inner for part in line.parts for inner in alternatives(part))
    return (line,)


def degree(node: Node, target: Node) -> int | None:
    """Find the degree in `target` as written, or None if the node is no polynomial in it."""
    if not contains(node, target):
        return 0
    match node:
        case _ if node == target:
            return 1
        case Neg(inner):
            return degree(inner, target)
        case Div(top, bottom) if not contains(bottom, target):
            return degree(top, target)
        case Pow(base, Num(digits)) if digits.isdigit():
            each = degree(base, target)
            return None if each is None else each * int(digits)
        case Add(parts) | Relation(parts) | Mul(parts):
            known = [found for part in parts if (found := degree(part, target)) is not None]
            if len(known) == len(parts):
                return sum(known) if isinstance(node, Mul) else max(known)
    return None


def top_and_bottom(term: Node) -> tuple[list[Node], list[Node]]:
    """Sort the factors of a term into those above and below the line, cancelling none."""
    match term:
        case Neg(inner):
            top, bottom = top_and_bottom(inner)
            return [Neg(ONE), *top], bottom
        case Mul(factors):
            halves = [top_and_bottom(factor) for factor in factors]
            return [f for top, _ in halves for f in top], [f for _, low in halves for f in low]
        case Div(above, below):
            (a, b), (c, d) = top_and_bottom(above), top_and_bottom(below)
            return a + d, b + c
        case Pow(Div(above, below), Num(digits) as times) if digits.isdigit():
            return [Pow(above, times)], [Pow(below, times)]
        case Pow(base, Neg(Num() | Div(Num(), Num()) as size)):
            return [], [raised(base, size)]
        case Pow(base, Div(Neg(Num() as above), Num() as below)):
            return [], [Pow(base, Div(above, below))]
    return [term], []


def spare_letter(node: Node, letters: str) -> Var:
    """Pick the first of these letters that is not in use."""
    free = (Var(letter) for letter in letters if not contains(node, Var(letter)))
    return next(free, Var(f"{letters[0]}_0"))
