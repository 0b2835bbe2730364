"""Tell the name in an answer from its value: the x and the 2 of x = 2."""

from dataclasses import dataclass

from core.maths import tree
from core.maths.equivalence import is_statement
from core.maths.tree import Group, Logic, Node, Relation, Var


@dataclass(frozen=True)
class Named:
    """A statement that only gives values to names."""

    names: tuple[Node, ...]  # in alphabetical order
    value: Node  # a list if there are several solutions, of tuples if there are several names


def is_name(node: Node) -> bool:
    """Say whether this could stand before the = of an answer: x, f(2), dy/dx, |AB|, a : b."""
    match node:
        case Var() | tree.Apply() | tree.Derivative(body=Var() | tree.Apply()):
            return True
        case tree.Call("abs" | "det", (inside,)):
            return is_name(inside)
        case tree.Mul(parts, explicit=False):
            return all(isinstance(part, Var) and part.name.isupper() for part in parts)
        case tree.Div(top, bottom, ":"):
            return is_name(top) and is_name(bottom)
    return False


def named(statement: Node) -> Named | None:
    """Read x = 2 or x = 3, x = 1 and y = 2, or (x, y) = (1, 2); None if it is not so plain."""
    pairs = _pairs(statement, None)
    if not pairs:
        return None
    names = tuple(sorted({name for name, _ in pairs}, key=repr))
    columns = [[value for name, value in pairs if name == wanted] for wanted in names]
    if any(name in tree.walk(value) for name in names for _, value in pairs):
        return None
    if len(names) == 1:
        return Named(names, _one_or_list(columns[0]))
    rounds = [pairs[start : start + len(names)] for start in range(0, len(pairs), len(names))]
    if any(len(dict(values)) != len(names) for values in rounds) or _either_name(statement):
        return None
    return Named(names, _one_or_list([Group("tuple", row) for row in zip(*columns, strict=True)]))


def _one_or_list(values: list[Node]) -> Node:
    return values[0] if len(values) == 1 else Group("list", tuple(values))


def _either_name(statement: Node) -> bool:
    """Spot a = 0 or b = 0, which gives a value to only one of its names."""
    if not (isinstance(statement, Logic) and statement.word == "or"):
        return False
    return any(len(_pairs(part, None) or ()) == 1 for part in statement.parts)


def _pairs(node: Node, subject: Node | None) -> list[tuple[Node, Node]] | None:
    match node:
        case Relation((left, right), ("=" | "~",)):
            return _given(left, right) or _given(right, left)
        case Logic("in", (name, Group("set") as values)):
            return _given(name, values)
        case Logic("and" | "or", parts) | Group(_, parts) if is_statement(node):
            return _pairs_of_each(parts)
    return _given(subject, node) if subject and not is_statement(node) else None


def _pairs_of_each(parts: tuple[Node, ...]) -> list[tuple[Node, Node]] | None:
    pairs: list[tuple[Node, Node]] = []
    subject = None
    for part in parts:
        if (found := _pairs(part, subject)) is None:
            return None
        pairs += found
        subject = part.sides[0] if isinstance(part, Relation) else subject
    return pairs


def _given(name: Node, value: Node) -> list[tuple[Node, Node]] | None:
    match name, value:
        case Group("tuple", names), Group("tuple", values) if len(names) == len(values):
            return list(zip(names, values, strict=True)) if all(map(is_name, names)) else None
    return [(name, value)] if is_name(name) else None


def without_subscripts(statement: Node, name: Node) -> Node:
    """Read x₁ = 2, x₂ = 3 as two values of x."""
    if not isinstance(name, Var):
        return statement
    numbered = [v for v in tree.variables(statement) if v.name.startswith(f"{name.name}_")]
    return tree.substitute(statement, dict.fromkeys(numbered, name))


def is_solved(statement: Node) -> bool:
    """Say whether one unknown stands alone in every relation, as in x < 2 or 3 < x < 4."""
    relations = [part for part in tree.walk(statement) if isinstance(part, Relation)]
    return any(
        all(_stands_alone(unknown, relation) for relation in relations)
        for unknown in tree.variables(statement)
    )


def _stands_alone(unknown: Var, relation: Relation) -> bool:
    return [side for side in relation.sides if unknown in tree.walk(side)] == [unknown]
