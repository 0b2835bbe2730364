"""Whether a statement holds at one point."""

from collections.abc import Iterable
from dataclasses import dataclass

import mpmath

from core.maths import tree
from core.maths.numeric import arrays
from core.maths.numeric.evaluator import Evaluation, Point, evaluate
from core.maths.numeric.scalars import Undefined, Unsure, Value, is_exact, real
from core.maths.tree import Node

SIGNS_ALLOWED = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1)}


def holds_at(statement: Node, point: Point, *, complex_numbers: bool = False) -> bool | None:
    """Say whether a statement is true; None where it is undefined or out of reach."""
    try:
        return evaluate(
            lambda run, at: _Statements(run).truth(statement, at), point, complex_numbers
        )
    except (Undefined, Unsure):
        return None


@dataclass(frozen=True)
class _Statements:
    run: Evaluation

    def truth(self, node: Node, at: Point) -> bool:
        match node:
            case tree.Const("true" | "false" as name):
                return name == "true"
            case tree.Relation(sides, signs):
                values = [self.run.value(side, at) for side in sides]
                return all(map(self._compare, values, signs, values[1:]))
            case tree.Logic("and", parts) | tree.Group("list", parts):
                return self._decided_by(False, parts, at)
            case tree.Logic("or", parts):
                return self._decided_by(True, parts, at)
            case tree.Logic("in", (element, collection)):
                return self._contains(collection, self.run.value(element, at), at)
        raise Unsure

    def _decided_by(self, decisive: bool, parts: Iterable[Node], at: Point) -> bool:
        """Let one decisive part settle an and/or, even if another part is undefined."""
        doubt = None
        for part in parts:
            try:
                if self.truth(part, at) == decisive:
                    return decisive
            except (Undefined, Unsure) as reason:
                doubt = reason
        if doubt:
            raise doubt
        return not decisive

    def _compare(self, a: Value, sign: str, b: Value) -> bool:
        if self.run.equal(a, b):
            return sign in ("=", "<=", ">=", "~")
        if sign == "~":
            raise Unsure
        if sign in SIGNS_ALLOWED:
            return (1 if arrays.total([real(a), -real(b)]) > 0 else -1) in SIGNS_ALLOWED[sign]
        return sign == "!="

    def _contains(self, collection: Node, x: Value, at: Point) -> bool:
        match collection:
            case tree.Const("reals"):
                return not isinstance(x, mpmath.mpc | tuple)
            case tree.Const("integers"):
                return is_exact(x) and x.denominator == 1
            case tree.Group("set", items):
                return any(self.run.equal(x, self.run.value(item, at)) for item in items)
            case tree.Group("tuple", (low, high)):
                return self._contains(tree.Interval(low, high, True, True), x, at)
            case tree.Interval(low, high, low_open, high_open):
                above = self._compare(self.run.value(low, at), "<" if low_open else "<=", x)
                return above and self._compare(
                    x, "<" if high_open else "<=", self.run.value(high, at)
                )
            case tree.Logic("union", parts):
                return any(self._contains(part, x, at) for part in parts)
        raise Unsure
