"""Maths as it was written. Nothing here simplifies, so x^2/x keeps its hole.

There is no node for brackets: nesting says where they were, and the printers put them back.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

Comparison = Literal["=", "!=", "<", "<=", ">", ">=", "~"]  # "~" is "approximately equals"


@dataclass(frozen=True)
class Node:
    """Any piece of maths."""

    # Its parts and its free variables are asked for constantly. Slots keep them out of `vars`.
    __slots__ = ("__dict__", "_free", "_parts")

    def __getstate__(self) -> dict[str, Any]:
        return vars(self)


@dataclass(frozen=True)
class Num(Node):
    """An unsigned number in ASCII digits, trailing zeros kept: "12", "0.50"."""

    digits: str


@dataclass(frozen=True)
class Var(Node):
    """A variable: "x", "theta", "a_1"."""

    name: str


@dataclass(frozen=True)
class Const(Node):
    name: Literal["pi", "e", "i", "oo", "undefined", "true", "false", "reals", "integers"]


@dataclass(frozen=True)
class Mixed(Node):
    """A mixed number, 2 1/2."""

    whole: int
    top: int
    bottom: int


@dataclass(frozen=True)
class Neg(Node):
    arg: Node


@dataclass(frozen=True)
class PlusMinus(Node):
    """±arg. As a term of a sum it reads a ± b."""

    arg: Node


@dataclass(frozen=True)
class Add(Node):
    """A sum. a - b is Add((a, Neg(b)))."""

    terms: tuple[Node, ...]


@dataclass(frozen=True)
class Mul(Node):
    """A product; `explicit` if it was written with a times sign."""

    factors: tuple[Node, ...]
    explicit: bool = False


@dataclass(frozen=True)
class Div(Node):
    top: Node
    bottom: Node
    sign: Literal["/", "÷", ":"] = "/"


@dataclass(frozen=True)
class Pow(Node):
    base: Node
    exponent: Node


@dataclass(frozen=True)
class Call(Node):
    """A known function or operator.

    One argument: sqrt, abs, ln, exp, sin ... cot, asin ... acot, sinh ... acoth, floor, ceil, sign,
    factorial, percent, degrees, re, im, arg, conj, det, trace, transpose.
    Two: root(x, n), log(x, base), choose(n, r), permute(n, r), mod(a, b), dot(u, v), cross(u, v).
    Any number: gcd, lcm, min, max.
    """

    name: str
    args: tuple[Node, ...]


@dataclass(frozen=True)
class Apply(Node):
    """The student's own function: f(x), f'(2) with primes=1, f⁻¹(x) with inverse=True."""

    name: str
    args: tuple[Node, ...]
    primes: int = 0
    inverse: bool = False


@dataclass(frozen=True)
class Relation(Node):
    """An equation, an inequality or a chain of them; there is one more side than signs."""

    sides: tuple[Node, ...]
    signs: tuple[Comparison, ...]


@dataclass(frozen=True)
class Logic(Node):
    """Statements joined by and/or, sets by union, or `element in set`."""

    word: Literal["and", "or", "union", "in"]
    parts: tuple[Node, ...]


@dataclass(frozen=True)
class Group(Node):
    """A bare list 1, 2; a tuple, point or vector (1, 2); or a set {1, 2}."""

    kind: Literal["list", "tuple", "set"]
    items: tuple[Node, ...]


@dataclass(frozen=True)
class Interval(Node):
    """An interval. (1, 2) with finite ends is read as a tuple; context may turn it into one."""

    low: Node
    high: Node
    low_open: bool
    high_open: bool


@dataclass(frozen=True)
class Matrix(Node):
    rows: tuple[tuple[Node, ...], ...]
    bar: int = 0  # of an augmented matrix: how many columns are to its left


@dataclass(frozen=True)
class Derivative(Node):
    """d/dx of a body; dy/dx has the body Var("y")."""

    body: Node
    variable: Var
    order: int = 1


@dataclass(frozen=True)
class Integral(Node):
    body: Node
    variable: Var
    low: Node | None = None
    high: Node | None = None


@dataclass(frozen=True)
class Between(Node):
    """An antiderivative in square brackets, about to be evaluated between its limits."""

    body: Node
    variable: Var
    low: Node
    high: Node


@dataclass(frozen=True)
class Limit(Node):
    body: Node
    variable: Var
    point: Node
    side: Literal["+", "-", "+-"] = "+-"


@dataclass(frozen=True)
class Sum(Node):
    body: Node
    variable: Var
    low: Node
    high: Node


def equation(left: Node, right: Node) -> Relation:
    """Build left = right."""
    return Relation((left, right), ("=",))


def children(node: Node) -> Iterator[Node]:
    """Yield the nodes directly inside this one, in written order."""
    for value in vars(node).values():
        if isinstance(value, Node):
            yield value
        elif type(value) is tuple:
            yield from _nodes_in(value)


def walk(node: Node) -> Iterator[Node]:
    """Give a node and everything inside it, outermost first."""
    parts: list[Node] | None = getattr(node, "_parts", None)
    if parts is None:
        _gather(vars(node).values(), parts := [])
        object.__setattr__(node, "_parts", parts)
    return chain((node,), parts)


def _gather(values: Iterable[object], found: list[Node]) -> None:
    """This is called constantly, and a list is several times quicker than nested generators."""
    for value in values:
        if type(value) is Num or type(value) is Var:
            found.append(value)
        elif type(value) is tuple:
            _gather(value, found)
        elif isinstance(value, Node):
            found.append(value)
            _gather(vars(value).values(), found)


def map_children(node: Node, change: Callable[[Node], Node]) -> Node:
    """Rebuild a node with each direct child changed."""
    if type(node) is Num or type(node) is Var:
        return node
    return type(node)(**{name: _changed(value, change) for name, value in vars(node).items()})


def substitute(node: Node, values: dict[Node, Node]) -> Node:
    """Replace whole subtrees, without simplifying."""
    if not values:
        return node
    if node in values:
        return values[node]
    return map_children(node, lambda child: substitute(child, values))


def variables(node: Node) -> list[Var]:
    """List the free variables in alphabetical order."""
    return sorted(_free(node), key=lambda variable: variable.name)


def _free(node: Node) -> frozenset[Var]:
    if isinstance(node, Var):
        return frozenset((node,))
    found: frozenset[Var] | None = getattr(node, "_free", None)
    if found is None:
        object.__setattr__(node, "_free", found := _free_inside(node))
    return found


def _free_inside(node: Node) -> frozenset[Var]:
    if isinstance(node, Limit):
        return (_free(node.body) - {node.variable}) | _free(node.point)
    if isinstance(node, Sum | Between | Integral) and node.low and node.high:
        return (_free(node.body) - {node.variable}) | _free(node.low) | _free(node.high)
    return frozenset().union(*map(_free, children(node)))


def _nodes_in(value: object) -> Iterator[Node]:
    if isinstance(value, Node):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _nodes_in(item)


def _changed(value: Any, change: Callable[[Node], Node]) -> Any:
    if isinstance(value, Node):
        return change(value)
    if isinstance(value, tuple):
        return tuple(_changed(item, change) for item in value)
    return value
