"""Finds the vectors in a request, whether they are written (2, 3) or 2i + 3j."""

from core.maths.requests.parts import Parts
from core.maths.requests.vectors import AXES, with_unit_vectors
from core.maths.tree import (
    Add,
    Const,
    Group,
    Mul,
    Neg,
    Node,
    Relation,
    Var,
    map_children,
    substitute,
    variables,
)

AS_COMPONENTS = "I wrote each vector by its components along i, j and k."


def _with_letter_i(node: Node) -> Node:
    return substitute(node, {Const("i"): Var("i")})


def axes_used(parts: Parts) -> set[Var]:
    return set(variables(_with_letter_i(Group("list", tuple(parts.pieces()))))) & set(AXES)


def read_unit_vectors(parts: Parts, dimensions: int = 0) -> None:
    """Rewrite every sum of i, j and k in a request."""
    if not (used := axes_used(parts)) - {Var("k")}:
        return
    size = dimensions or (3 if Var("k") in used else 2)
    for pieces in parts.slots.values():
        pieces[:] = [_read(_with_letter_i(piece), size) for piece in pieces]
    parts.settings.pop("complex", None)
    parts.assumed.append(AS_COMPONENTS)


def _read(node: Node, size: int) -> Node:
    match node:
        case Relation():
            return map_children(node, lambda side: _read(side, size))
        case Add(terms) if any(map(_is_a_multiple, terms)):  # a + t(b): each part is a vector
            fixed = tuple(term for term in terms if not _is_a_multiple(term))
            start = (with_unit_vectors(Add(fixed), size),) if fixed else ()
            return Add((*start, *(_read(t, size) for t in terms if _is_a_multiple(t))))
        case Mul() | Neg() if _is_a_multiple(node):
            return map_children(node, lambda part: _read(part, size))
    return with_unit_vectors(node, size)


def _is_a_multiple(node: Node) -> bool:
    if isinstance(node, Neg):
        return _is_a_multiple(node.arg)
    brackets = [f for f in node.factors if isinstance(f, Add)] if isinstance(node, Mul) else []
    return any(set(variables(bracket)) & set(AXES) for bracket in brackets)
