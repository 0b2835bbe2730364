"""Matrices and vectors as written: a vector is a single column."""

from collections.abc import Iterable
from typing import Any

import sympy as sp

from core.maths.errors import CannotSolve, TooBig
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.tree import Group, Matrix, Node, walk

MAX_SIDE = 10
Rows = tuple[tuple[Node, ...], ...]


def is_array(node: Node) -> bool:
    return isinstance(node, Matrix) or (isinstance(node, Group) and node.kind == "tuple")


def has_array(node: Node) -> bool:
    return any(map(is_array, walk(node)))


def rows_of(node: Node) -> Rows:
    if isinstance(node, Group):
        return tuple((item,) for item in node.items)
    if not isinstance(node, Matrix):
        raise CannotSolve("I need a matrix or a vector there.")
    return node.rows


def components(node: Node) -> tuple[Node, ...]:
    """List the entries of a vector, whether it is a row or a column."""
    rows = rows_of(node)
    if len(rows) > 1 and len(rows[0]) > 1:
        raise CannotSolve("I need a vector there, not a matrix.")
    return tuple(entry for row in rows for entry in row)


def written_like(model: Node, rows: Iterable[Iterable[Node]]) -> Node:
    """Build an array, as (a, b) if the model was written that way."""
    grid = tuple(map(tuple, rows))
    if isinstance(model, Group) and len(grid[0]) == 1:
        return Group("tuple", tuple(row[0] for row in grid))
    return Matrix(grid)


def check_size(node: Node) -> None:
    """Refuse an expression that holds a matrix too large to work through."""
    for rows in (rows_of(part) for part in walk(node) if is_array(part)):
        if max(len(rows), *map(len, rows)) > MAX_SIDE:
            raise TooBig(f"I work with matrices of up to {MAX_SIDE} rows and columns.")


def matrix_of(node: Node, *, square: bool = False) -> sp.Matrix:
    """Give the value of a matrix, or of an expression that makes one."""
    check_size(node)
    value = to_sympy(node)
    if not isinstance(value, sp.MatrixBase) or value.has(sp.nan):
        raise CannotSolve("I need a matrix for that.")
    if square and not value.is_square:
        raise CannotSolve("Only a square matrix has one of those.")
    return sp.Matrix(value)


def tidy(value: Any) -> Any:
    """Simplify one entry."""
    if value.is_number:
        return sp.expand(sp.radsimp(value)) if not value.atoms(sp.Function) else sp.simplify(value)
    return sp.expand(value) if value.is_polynomial() else sp.simplify(value)


def worked_out(node: Node) -> Node:
    """Simplify a scalar expression."""
    return from_sympy(tidy(to_sympy(node)))
