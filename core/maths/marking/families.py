"""Answers that stand for a whole family: + C, and general solutions such as x = π/6 + 2πn."""

from core.maths import tree
from core.maths.equivalence import members
from core.maths.numeric import agree, value_at
from core.maths.tree import Add, Group, Logic, Node, Var

CONSTANTS = frozenset(map(Var, ("C", "c", "K", "k", "C_1", "c_1")))
COUNTERS = frozenset(map(Var, "nkm"))
TURNS = 40
WINDOW = 13  # radians each way, so two full turns


def without_constant(node: Node) -> Node | None:
    """Take the + C off; None if there is none."""
    if not isinstance(node, Add):
        return None
    for term in reversed(node.terms):
        rest = tuple(other for other in node.terms if other is not term)
        if term in CONSTANTS and term not in tree.variables(Add(rest)):
            return rest[0] if len(rest) == 1 else Add(rest)
    return None


def same_slope(a: Node, b: Node, variable: Var) -> bool | None:
    """Say whether two expressions differ by a constant at most."""
    return agree(*(tree.Derivative(Add((node,)), variable) for node in (a, b)))


def without_counter(node: Node) -> Node:
    """Drop the "n ∈ ℤ" after a general solution."""
    match node:
        case Group("list", parts) | Logic("and", parts) if any(map(_is_counter, parts)):
            kept = tuple(part for part in parts if not _is_counter(part))
            return kept[0] if len(kept) == 1 else Group("list", kept)
    return tree.map_children(node, without_counter) if isinstance(node, Group | Logic) else node


def _is_counter(node: Node) -> bool:
    match node:
        case Logic("in", (counter, tree.Const("integers") | Var("Z"))):
            return counter in COUNTERS
    return False


def angles(node: Node) -> set[float] | None:
    """List the angles near zero that a general solution gives; None if it is not one."""
    if not any(map(_is_turn, tree.walk(node))):
        return None
    found = set()
    for member in members(node):
        values = _run(member)
        steps = {
            round(after - before, 6) for before, after in zip(values, values[2:], strict=False)
        }
        if len(steps) != 1 or (steps == {0} and tree.variables(member)):
            return None
        found |= {round(value, 10) for value in values if abs(value) < WINDOW}
    return found


def _run(member: Node) -> list[float]:
    """Count through one family; empty if it has any other letter or is not always real."""
    counters = tree.variables(member)
    if len(counters) > 1 or not set(counters) <= COUNTERS:
        return []
    values = [value_at(member, {c.name: n for c in counters}) for n in range(-TURNS, TURNS + 1)]
    if any(value is None or isinstance(value, tuple) or value.imag for value in values):
        return []
    return [float(value) for value in values if value is not None]


def _is_turn(node: Node) -> bool:
    return node == tree.Const("pi") or (isinstance(node, tree.Call) and node.name == "degrees")
