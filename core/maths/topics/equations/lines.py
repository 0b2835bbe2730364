"""Building and taking apart lines of working, as written."""

from collections.abc import Iterable

from core.maths.build import ONE, contains, negative, raised, total_without_zeros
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


def calls(node: Node, names: Iterable[str], unknown: Var) -> list[Call]:
    """List the different calls of these functions that hold the unknown, outermost first."""
    found = (part for part in walk(node) if isinstance(part, Call) and part.name in names)
    return list(dict.fromkeys(call for call in found if contains(call, unknown)))


def reversed_signs(line: Relation) -> tuple[Comparison, ...]:
    """Turn each inequality sign of a line round."""
    return tuple(REVERSED.get(sign, sign) for sign in line.signs)


def swapped(line: Relation) -> Relation:
    """Write a line from right to left."""
    return Relation(line.sides[::-1], reversed_signs(line)[::-1])


def gap(line: Relation) -> Node:
    """Subtract the right side from the left."""
    return total_without_zeros([line.sides[0], negative(line.sides[1])])


def nothing(unknown: Var) -> Logic:
    """Say that no value works."""
    return Logic("in", (unknown, EMPTY))


def anything(unknown: Var) -> Logic:
    """Say that every value works."""
    return Logic("in", (unknown, REALS))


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
