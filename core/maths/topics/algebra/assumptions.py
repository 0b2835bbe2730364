"""What a question says about its letters, and what its expression needs of them."""

from collections.abc import Iterator
from itertools import pairwise

import sympy as sp

from core.maths import tree
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.symbolic import from_sympy, restrictions, to_sympy
from core.maths.task import Task
from core.maths.tree import Node, Relation

_ARITHMETIC = (
    *(tree.Num, tree.Var, tree.Const, tree.Mixed, tree.Neg, tree.Add, tree.Mul),
    *(tree.Div, tree.Pow, tree.Call),
)
MAX_DEGREE = 20  # of a denominator whose zeros are worth naming


def expression_in(task: Task) -> Node:
    """Take the one expression of a task, which must be made of numbers, letters and functions."""
    if len(task.given) != 1 or not all(
        isinstance(p, _ARITHMETIC) for p in tree.walk(task.given[0])
    ):
        raise CannotSolve("I need a single expression for that.")
    if not isinstance(value := to_sympy(task.given[0]), sp.Expr) or value.has(sp.oo, -sp.oo):
        raise CannotSolve("I need an expression with a finite value for that.")
    return task.given[0]


def never_negative(task: Task) -> frozenset[Node]:
    """List the expressions that the conditions make zero or more: x − 2, from x > 2."""
    known = set()
    for condition in task.conditions:
        if not isinstance(condition, Relation) or {"=", "~"} & set(condition.signs):
            raise CannotSolve("I can't use that condition here.")
        for sign, (left, right) in zip(condition.signs, pairwise(condition.sides), strict=True):
            if sign != "!=":
                gap = to_sympy(left) - to_sympy(right)
                known.add(from_sympy(gap if sign.startswith(">") else -gap))
    return frozenset(known)


def excluded_values(node: Node, task: Task) -> tuple[str, ...]:
    """Name the values that would make a denominator zero, unless the question rules them out."""
    ruled_out = {v for condition in task.conditions for v in tree.variables(condition)}
    needs = [need for need in restrictions(node) if need.signs == ("!=",)]
    found = {
        plain(exclusion): None
        for need in needs
        for exclusion in _exclusions(to_sympy(need.sides[0]) - to_sympy(need.sides[1]))
        if not set(tree.variables(exclusion)) <= ruled_out
    }
    if not found:
        return ()
    *first, last = found
    listed = f"{', '.join(first)} and {last}" if first else last
    return (f"This needs {listed}, so that nothing is divided by zero.",)


def _exclusions(bottom: sp.Expr) -> Iterator[Node]:
    top = sp.numer(sp.together(bottom))
    if top.is_Pow and top.exp.is_positive:
        top = top.base
    if top.is_number or not top.is_polynomial() or sp.total_degree(top) > MAX_DEGREE:
        return
    for factor, _ in sp.factor_list(top)[1]:
        letters = sorted(factor.free_symbols, key=str)
        if len(letters) == 1 and sp.degree(factor, letters[0]) <= 2:
            zeros = [zero for zero in sp.roots(factor, letters[0]) if zero.is_real]
            yield from (from_sympy(sp.Ne(letters[0], zero)) for zero in zeros)
        elif letters and not factor.is_positive:
            yield from_sympy(sp.Ne(factor, 0, evaluate=False))
