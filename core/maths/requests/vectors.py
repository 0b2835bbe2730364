"""Reads 3i + 4j as the vector (3, 4)."""

from core.maths.requests.request import Unclear
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.tree import Call, Group, Node, Relation, Var, map_children, variables

AXES = (Var("i"), Var("j"), Var("k"))


def with_unit_vectors(node: Node, dimensions: int) -> Node:
    """Write each sum of multiples of i, j and k by its components."""
    if isinstance(node, Call | Relation):
        return map_children(node, lambda child: with_unit_vectors(child, dimensions))
    if not set(variables(node)) & set(AXES):
        return node
    value, axes = to_sympy(node).expand(), [to_sympy(axis) for axis in AXES[:dimensions]]
    components = [value.coeff(axis) for axis in axes]
    rebuilt = sum(component * axis for component, axis in zip(components, axes, strict=True))
    if (value - rebuilt).expand() != 0 or any(component.has(*axes) for component in components):
        raise Unclear
    return Group("tuple", tuple(map(from_sympy, components)))
