"""The kinds of maths that a goal's slots hold."""

from collections.abc import Callable
from dataclasses import dataclass

from core.maths import tree
from core.maths.tree import Group, Logic, Neg, Node, Num, Relation, Var, variables, walk


def is_statement(node: Node) -> bool:
    """Tell whether the maths says something, as an equation does, or only has a value."""
    return isinstance(node, Relation) or (isinstance(node, Logic) and node.word != "union")


def has_array(node: Node) -> bool:
    """Tell whether there is a matrix or a vector in the maths."""
    return any(isinstance(part, tree.Matrix | Group) for part in walk(node))


def _is_expression(node: Node) -> bool:
    return not is_statement(node) and not isinstance(node, Group | tree.Interval | tree.Matrix)


def _is_integer(node: Node) -> bool:
    size = node.arg if isinstance(node, Neg) else node
    return isinstance(size, Num) and size.digits.isdigit()


def _is_pair(node: Node) -> bool:
    return isinstance(node, Group) and node.kind == "tuple" and len(node.items) == 2


@dataclass(frozen=True)
class Kind:
    about: str  # for a person or a model who fills the slot
    fits: Callable[[Node], bool]


KINDS = {
    "anything": Kind("any maths", lambda node: True),
    "expression": Kind("an expression, such as 2x + 1", _is_expression),
    "formula": Kind("a function's formula, with no y = or f(x) = before it", _is_expression),
    "number": Kind("a number, such as 3/4", lambda n: _is_expression(n) and not variables(n)),
    "integer": Kind("a whole number", _is_integer),
    "letter": Kind("one letter", lambda node: isinstance(node, Var)),
    "ratio": Kind("a ratio, such as 2:3", lambda n: isinstance(n, tree.Div) and n.sign == ":"),
    "equation": Kind("an equation", lambda n: isinstance(n, Relation) and n.signs == ("=",)),
    "statement": Kind("an equation or an inequality", is_statement),
    "point": Kind("a point, such as (1, 2)", lambda n: isinstance(n, Group) and n.kind == "tuple"),
    "interval": Kind(
        "an interval, such as [0, 3]", lambda n: isinstance(n, tree.Interval) or _is_pair(n)
    ),
    "array": Kind("a vector (1, 2), or a matrix [[1, 2], [3, 4]]", has_array),
}


@dataclass(frozen=True)
class Slot:
    name: str
    kind: str
    optional: bool
    many: bool

    @classmethod
    def declared(cls, name: str, kind: str) -> "Slot":
        """Read "point", "point?" (one or none), "point+" (one or more) or "point*" (any number)."""
        return cls(name, kind.rstrip("?+*"), kind[-1] in "?*", kind[-1] in "+*")

    @property
    def about(self) -> str:
        return KINDS[self.kind].about

    def fits(self, node: Node) -> bool:
        return KINDS[self.kind].fits(node)
