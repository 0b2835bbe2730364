"""Eigenvalues and eigenvectors."""

import sympy as sp

from core.maths.build import ZERO, times, total
from core.maths.confirming import confirmed
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.rewriting import factorising, fully_factorised
from core.maths.steps import Claim, Solution, Step, Trail
from core.maths.symbolic import from_sympy
from core.maths.symbolic.order import ordered_members
from core.maths.task import Task
from core.maths.topics.matrices import rules
from core.maths.topics.matrices.arrays import matrix_of, tidy
from core.maths.topics.matrices.elimination import reduce_rows
from core.maths.topics.matrices.operations import determinant
from core.maths.tree import Call, Group, Logic, Node, Var, equation

LAMBDA = sp.Symbol("lambda", real=True)
MAX_SIDE = 5
COMPLEX = "Some eigenvalues are not real, so I gave them as complex numbers."
ANY_MULTIPLE = "Any non-zero multiple of an eigenvector is an eigenvector too."


def _is(value: sp.Expr) -> Node:
    return equation(from_sympy(LAMBDA), from_sympy(value))


def _find_eigenvalues(trail: Trail, matrix: sp.Matrix) -> dict[sp.Expr, int]:
    """Solve det(A − λI) = 0, and give each root with its multiplicity."""
    if matrix.rows > MAX_SIDE or matrix.free_symbols:
        raise CannotSolve(f"I find eigenvalues for matrices of numbers, up to {MAX_SIDE} rows.")
    shifted = from_sympy(matrix - LAMBDA * sp.eye(matrix.rows))
    say = "Take λ from the diagonal, and set the determinant to 0"
    trail.go(rules.CHARACTERISTIC, say, equation(Call("det", (shifted,)), ZERO), Claim.ASIDE)
    expanded = determinant(Task("determinant", (shifted,)))
    line = equation(expanded.shown, ZERO)
    trail.go(rules.CHARACTERISTIC, "Expand the determinant", line, Claim.ASIDE, expanded.steps)
    factorised, detail = fully_factorised(expanded.shown), tuple(factorising(expanded.shown).steps)
    trail.go(
        rules.CHARACTERISTIC, "Factorise", equation(factorised, ZERO), Claim.EQUIVALENT, detail
    )
    found = sp.roots(expanded.answer, LAMBDA, cubics=False, quartics=False)
    if sum(found.values()) < matrix.rows:
        raise CannotSolve("Those eigenvalues have no simple exact form.")
    roots = {tidy(value): found[value] for value in ordered_members(found)}
    say = (
        "Solve for λ"
        if all(v.is_Rational for v in roots)
        else "Solve for λ, with the quadratic formula"
    )
    options = tuple(map(_is, roots))
    trail.go(
        rules.CHARACTERISTIC,
        say,
        Logic("or", options) if len(options) > 1 else options[0],
        Claim.ASIDE,
    )
    return roots


def _all_agree(pairs: list[tuple[Node, Node]]) -> bool | None:
    checks = [agree(a, b, complex_numbers=True) for a, b in pairs]
    return False if False in checks else None if None in checks else True


def _notes(roots: dict[sp.Expr, int]) -> tuple[str, ...]:
    return () if all(value.is_real for value in roots) else (COMPLEX,)


def eigenvalues(task: Task) -> Solution:
    """Give the set of eigenvalues."""
    (node,) = task.given
    matrix, trail = matrix_of(node, square=True), Trail(node)
    roots = _find_eigenvalues(trail, matrix)
    singular = [from_sympy(matrix - value * sp.eye(matrix.rows)) for value in roots]
    added = total(from_sympy(value * count) for value, count in roots.items())
    pairs: list[tuple[Node, Node]] = [(Call("det", (each,)), ZERO) for each in singular]
    method = confirmed(
        _all_agree([*pairs, (Call("trace", (node,)), added)]), "putting them back in"
    )
    steps = tuple(trail.steps)
    return Solution(sp.FiniteSet(*roots), trail.line, steps, "eigenvalues", method, _notes(roots))


def eigenvectors(task: Task) -> Solution:
    """Give a set of pairs: an eigenvalue, and one of a basis of its eigenvectors."""
    (node,) = task.given
    matrix, trail = matrix_of(node, square=True), Trail(node)
    roots = _find_eigenvalues(trail, matrix)
    found = [(value, vector) for value in roots for vector in _basis(trail, matrix, value)]
    pairs = [
        (times(node, from_sympy(v)), times(from_sympy(value), from_sympy(v))) for value, v in found
    ]
    method = confirmed(_all_agree(pairs), "multiplying each by the matrix")
    answer = sp.FiniteSet(*(sp.Tuple(value, sp.Tuple(*vector)) for value, vector in found))
    shown = Group("list", tuple(Logic("and", (_is(value), _named(v))) for value, v in found))
    return Solution(
        answer, shown, tuple(trail.steps), "eigenvalues", method, (*_notes(roots), ANY_MULTIPLE)
    )


def _named(vector: sp.Matrix) -> Node:
    return equation(Var("v"), from_sympy(sp.Tuple(*vector)))


def _basis(trail: Trail, matrix: sp.Matrix, value: sp.Expr) -> list[sp.Matrix]:
    shifted = (matrix - value * sp.eye(matrix.rows)).applyfunc(tidy)
    trail.note(
        rules.EIGENVECTOR,
        f"For {plain(_is(value))}, write down A − λI",
        from_sympy(shifted),
        Claim.ASIDE,
    )
    rows = Trail(from_sympy(shifted))
    reduced = reduce_rows(rows, shifted)
    if rows.steps:
        step = Step(
            rules.ROW_OPERATION,
            "Row reduce",
            from_sympy(shifted),
            rows.line,
            Claim.ASIDE,
            tuple(rows.steps),
        )
        trail.steps.append(step)
    basis = [_without_fractions(vector) for vector in reduced.nullspace()]
    for vector in basis:
        trail.note(
            rules.EIGENVECTOR,
            "Read off a vector that this sends to zero",
            _named(vector),
            Claim.ASIDE,
        )
    return basis


def _without_fractions(vector: sp.Matrix) -> sp.Matrix:
    scale = sp.lcm([sp.denom(sp.together(entry)) for entry in vector])
    return (vector * scale).applyfunc(tidy)
