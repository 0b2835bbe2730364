"""Compare any two trees by what they mean."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.maths import tree
from core.maths.equivalence.solutions import overlap
from core.maths.equivalence.statements import each_sign, is_statement
from core.maths.equivalence.verdicts import all_of, any_of
from core.maths.errors import TooBig
from core.maths.numeric import agree
from core.maths.tree import Const, Group, Interval, Logic, Matrix, Node

ELEMENT = tree.Var("element")


def equivalent(
    a: Node,
    b: Node,
    *,
    conditions: Sequence[Node] = (),
    complex_numbers: bool = False,
    where_defined: bool = False,
) -> bool | None:
    """Say whether two expressions, statements or collections mean the same.

    Expressions are compared wherever both are defined, and statements as `overlap` does.
    Lists, sets and ± are unordered; tuples and matrices are ordered.
    """
    try:
        return _Comparison(conditions, complex_numbers, where_defined).same(a, b)
    except TooBig:
        return None


def members(node: Node) -> list[Node]:
    """List the values that a list, a set, an `or` or a ± holds. Anything else holds itself."""
    match node:
        case Group("list" | "set", items) | Logic("or" | "and", items):
            return [
                value
                for item in items
                for value in ([item] if _is_set(item) and _is_set(node) else members(item))
            ]
        case Logic("union", parts) if all(map(_is_set, parts)):
            return [value for part in parts for value in members(part)]
    return each_sign(node)


def as_set(node: Node) -> Node | None:
    """Read this as a set of real numbers if it can be one, taking (1, 2) as an interval."""
    match node:
        case Interval() | Const("reals"):
            return node
        case Group("tuple", (low, high)):
            return Interval(low, high, True, True)
        case Logic("union" | "or", parts) | Group("list", parts):
            sets = [found for part in parts if (found := as_set(part))]
            return Logic("union", tuple(sets)) if len(sets) == len(parts) else None
        case Matrix() | Group("tuple"):
            return None
    return None if is_statement(node) else Group("set", tuple(members(node)))


def _is_set(node: Node) -> bool:
    return isinstance(node, Group) and node.kind == "set"


def _has_range(node: Node) -> bool:
    match node:
        case Logic("union", parts):
            return not all(map(_is_set, parts))
        case Logic("or", parts):
            return any(map(_has_range, parts))
    return isinstance(node, Interval) or node == Const("reals")


@dataclass(frozen=True)
class _Comparison:
    conditions: Sequence[Node]
    complex_numbers: bool
    where_defined: bool

    def same(self, a: Node, b: Node) -> bool | None:
        if a == b:
            return True
        match a, b:
            case Group("set" | "tuple" as kind, ours), Group(other, theirs) if kind == other:
                if kind == "tuple":
                    return self._in_order(ours, theirs)
                return self._in_any_order(members(a), members(b))
            case Interval(), Interval():
                same_brackets = (a.low_open, a.high_open) == (b.low_open, b.high_open)
                if same_brackets or Const("oo") not in tree.walk(a):
                    return same_brackets and self._in_order((a.low, a.high), (b.low, b.high))
        if is_statement(a) or is_statement(b):
            return is_statement(a) and is_statement(b) and self._statements(a, b)
        if _has_range(a) or _has_range(b):
            return self._ranges(as_set(a), as_set(b))
        if members(a) != [a] or members(b) != [b]:
            return self._in_any_order(members(a), members(b))
        return self._values(a, b)

    def _in_order(self, ours: Sequence[Node], theirs: Sequence[Node]) -> bool | None:
        return len(ours) == len(theirs) and all_of(map(self.same, ours, theirs))

    def _in_any_order(self, ours: Sequence[Node], theirs: Sequence[Node]) -> bool | None:
        return all_of(
            item in others or any_of(self._same_member(item, other) for other in others)
            for items, others in ((ours, theirs), (theirs, ours))
            for item in items
        )

    def _same_member(self, a: Node, b: Node) -> bool | None:
        return _is_set(a) == _is_set(b) and self.same(a, b)

    def _statements(self, a: Node, b: Node) -> bool | None:
        return overlap(
            a,
            b,
            conditions=self.conditions,
            complex_numbers=self.complex_numbers,
            where_defined=self.where_defined,
        ).same

    def _ranges(self, a: Node | None, b: Node | None) -> bool | None:
        if a is None or b is None:
            return False
        return self._statements(Logic("in", (ELEMENT, a)), Logic("in", (ELEMENT, b)))

    def _values(self, a: Node, b: Node) -> bool | None:
        if isinstance(a, Matrix) and isinstance(b, Matrix):
            rows = (tuple(Group("tuple", row) for row in matrix.rows) for matrix in (a, b))
            return self._in_order(*rows)
        verdict = agree(a, b, conditions=self.conditions, complex_numbers=self.complex_numbers)
        if verdict is None and not self.complex_numbers:
            # With no real point in common, complex values can still show a difference.
            return agree(a, b, conditions=self.conditions, complex_numbers=True)
        return verdict
