"""Follows the units of a story's numbers through its equations."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import reduce
from operator import mul

from core.maths.build import number
from core.maths.errors import CannotSolve
from core.maths.topics.stories.text import Text
from core.maths.tree import Add, Div, Mul, Neg, Node, Num, Relation, Var, children
from core.maths.units import Unit

CONVERSIONS = (3, 4, 7, 10, 12, 14, 16, 24, 36, 52, 60, 100, 365, 1000, 2000, 3600, 5280)


def clash(lines: Sequence[Node], text: Text, asked: dict[Node, Unit]) -> str:
    """Name two units that are added or equated with no conversion; empty if there are none."""
    known = dict(asked)
    try:
        for line in lines:
            unit = _unit(line, text, known)
            known |= {side: unit for side in children(line) if unit and isinstance(side, Var)}
    except CannotSolve as fault:
        return str(fault)
    return ""


def _unit(node: Node, text: Text, known: dict[Node, Unit]) -> Unit | None:
    """None where it cannot be told, as for a number that may be a rate or a conversion."""
    inner = [_unit(child, text, known) for child in children(node)]
    if isinstance(node, Num):
        return text.unit_of(Fraction(node.digits))
    if isinstance(node, Add | Relation | Neg):
        return _common(filter(None, inner))
    if not isinstance(node, Mul | Div):
        return known.get(node)
    units = []
    for child, unit in zip(children(node), inner, strict=True):
        is_a_count = isinstance(child, Num) and child.digits.isdigit() and unit is None
        if number(child) in CONVERSIONS or not (unit or is_a_count):
            return None
        units.append(unit or Unit())
    return reduce(mul, units) if isinstance(node, Mul) else units[0] * units[1] ** -1


def _common(units: Iterable[Unit]) -> Unit | None:
    """A product may lack a "per" that the story says in words, so only its like is held to it."""
    first, *rest = [*units] or [Unit()]
    for other in rest:
        if other != first and other.dimensions == first.dimensions:
            raise CannotSolve(f"It mixes {first} with {other}, and does not convert them.")
    return first if first and all(other == first for other in rest) else None
