"""Recognise decimals that are right roundings of the numbers in a key."""

from collections.abc import Iterator
from fractions import Fraction

import mpmath

from core.maths import tree
from core.maths.equivalence import each_sign
from core.maths.numeric import value_at
from core.maths.tree import Node, Num

FEWEST_FIGURES_IN_A_WHOLE_NUMBER = 3
LARGEST = 10**300


def unrounded(answer: Node, key: Node) -> Node:
    """Replace each rounded number by the one in the key that it is a rounding of."""
    exact = dict(_sizes(key))
    swaps: dict[Node, Node] = {}
    for written, size, unit in _decimals(answer):
        nearest = min(exact, key=lambda value: abs(value - size), default=size)
        if nearest != size and size == _round(nearest, unit) and _is_sensible(size, unit):
            swaps[written] = exact[nearest]
    return tree.substitute(answer, swaps)


def _is_sensible(size: Fraction, unit: Fraction) -> bool:
    return size > 0 and (unit != 1 or size >= 10 ** (FEWEST_FIGURES_IN_A_WHOLE_NUMBER - 1))


def _round(size: Fraction, unit: Fraction) -> Fraction:
    return (size + unit / 2) // unit * unit


def _decimals(node: Node) -> Iterator[tuple[Node, Fraction, Fraction]]:
    """Yield each number as written, with its size and the value of its last digit."""
    match node:
        case Num(digits):
            yield node, Fraction(digits), Fraction(1, 10 ** len(digits.partition(".")[2]))
        case tree.Mul((Num() as front, tree.Pow(Num("10"), _))) | tree.Call(
            "percent", (Num() as front,)
        ) if Fraction(front.digits) and isinstance(value := value_at(node, {}), Fraction):
            for _, size, unit in _decimals(front):
                yield node, value, unit * value / size
        case tree.Call("degrees", (angle,)):
            yield from _decimals(angle)
        case tree.Pow(base, _) if tree.variables(base):
            yield from _decimals(base)
        case tree.Div() | tree.Call() | tree.Pow() if not tree.variables(node):
            return
        case _:
            for child in tree.children(node):
                yield from _decimals(child)


def _sizes(key: Node) -> Iterator[tuple[Fraction, Node]]:
    """Yield the size of each number in the key, with a tree that has exactly that size."""
    for part in tree.walk(key):
        if tree.variables(part) or isinstance(part, tree.Group | tree.Logic | tree.Matrix):
            continue
        for signed in each_sign(part):
            in_degrees = tree.Div(signed, tree.Call("degrees", (Num("1"),)))
            for number in (in_degrees, *(tree.Call(f, (signed,)) for f in ("re", "im"))):
                size = tree.Call("abs", (number,))
                value = value_at(size, {})
                if value is not None and 1 / LARGEST < value < LARGEST:
                    yield _fraction(value), size


def _fraction(value: Fraction | mpmath.mpf) -> Fraction:
    if isinstance(value, Fraction):
        return value
    return Fraction(*mpmath.libmp.to_rational(value._mpf_))
