"""Linear systems as matrices: the augmented matrix, and Cramer's rule."""

from collections.abc import Sequence

import sympy as sp

from core.maths.build import both
from core.maths.errors import CannotSolve
from core.maths.numeric import agree, holds_at
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.coordinates.sheet import PUT_BACK, Sheet, listed, same_as, written
from core.maths.topics.matrices import rules
from core.maths.topics.matrices.arrays import matrix_of, rows_of
from core.maths.tree import (
    Add,
    Call,
    Group,
    Matrix,
    Neg,
    Node,
    Var,
    children,
    equation,
    substitute,
    variables,
)


def augmented(equations: Sequence[Node]) -> tuple[sp.Matrix, list[Var]]:
    """Give the coefficients with the constants beside them, and the letters in their order."""
    letters = variables(Group("list", tuple(equations)))
    gaps = [sp.expand(sp.Add(*map(to_sympy, _gap(each).terms))) for each in equations]
    try:
        left, right = sp.linear_eq_to_matrix(gaps, list(map(to_sympy, letters)))
    except ValueError:
        raise CannotSolve("Those equations aren't linear.") from None
    return left.row_join(right), letters


def _gap(statement: Node) -> Add:
    left, right = children(statement)
    return Add((left, Neg(right)))


def _equations(matrix: sp.Matrix, letters: Sequence[Var]) -> list[sp.Eq]:
    column = sp.Matrix(list(map(to_sympy, letters)))
    return list(map(same_as, matrix[:, :-1] * column, matrix[:, -1]))


def to_matrix(task: Task) -> Solution:
    sheet, (matrix, letters) = Sheet(), augmented(task.given)
    shown = Matrix(rows_of(from_sympy(matrix)), bar=len(letters))
    rebuilt = list(map(written, _equations(matrix, letters)))
    sheet.state(
        rules.AUGMENT, "Put the letters in order, with the constants on the right", listed(rebuilt)
    )
    sheet.write(rules.AUGMENT, "Write each equation's numbers as a row", shown)
    agreed = all(agree(_gap(a), _gap(b)) for a, b in zip(task.given, rebuilt, strict=True))
    return sheet.finish(matrix.as_immutable(), shown, "matrices", agreed, "multiplying it out")


def to_system(task: Task) -> Solution:
    sheet, matrix = Sheet(), matrix_of(task.given[0])
    if not 2 <= matrix.cols <= 4 or matrix.free_symbols:
        raise CannotSolve("I need a matrix of numbers, for up to three unknowns.")
    found = _equations(matrix, [Var(name) for name in "xyz"[: matrix.cols - 1]])
    sheet.state(
        rules.AUGMENT, "Read each row as an equation, with its constant last", listed(found)
    )
    again, letters = augmented(list(map(written, found)))
    agreed = again == matrix if len(letters) == matrix.cols - 1 else None
    return sheet.finish(sp.FiniteSet(*found), listed(found), "matrices", agreed, "reading it back")


def has_one_solution(equations: Sequence[Node]) -> bool:
    try:
        square = augmented(equations)[0][:, :-1]
    except CannotSolve:
        return False
    return bool(square.is_square and square.rows > 1 and square.det() != 0)


def cramer(task: Task) -> Solution:
    """Divide one determinant by another for each unknown."""
    if not has_one_solution(task.given):
        raise CannotSolve("Cramer's rule needs a determinant that isn't zero.")
    sheet, (matrix, letters) = Sheet(), augmented(task.given)

    def determinant(say: str, name: str, square: sp.Matrix) -> sp.Expr:
        return sheet.calculate(rules.CRAMER, say, name, "m", m=Call("det", (from_sympy(square),)))

    bottom, values = (
        determinant("Find the determinant of the coefficients", "D", matrix[:, :-1]),
        [],
    )
    for at, letter in enumerate(letters):
        swapped = matrix[:, :-1]
        swapped[:, at] = matrix[:, -1]
        top = determinant(f"Put the constants in the {letter.name} column", "", swapped)
        values.append(
            sheet.calculate(rules.CRAMER, "Divide by D", letter.name, "a/b", a=top, b=bottom)
        )
    found: dict[Node, Node] = dict(zip(letters, map(from_sympy, values), strict=True))
    agreed = all(holds_at(substitute(each, found), {}) for each in task.given)
    shown = both(equation(*pair) for pair in found.items())
    return sheet.finish(sp.FiniteSet(sp.Tuple(*values)), shown, "determinants", agreed, PUT_BACK)
