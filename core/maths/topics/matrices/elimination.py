"""Row reduction, and the rank and inverse that come from it."""

import sympy as sp

from core.maths.build import ONE, times
from core.maths.confirming import confirmed
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.steps import Claim, Solution, Step, Trail
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.matrices import rules
from core.maths.topics.matrices.arrays import matrix_of, tidy
from core.maths.topics.matrices.operations import determinant
from core.maths.tree import Call, Const, Div, Matrix, Node, equation


def barred(matrix: sp.Matrix, bar: int) -> Matrix:
    """Write a matrix with a bar after that many columns, or with none for 0."""
    return Matrix(tuple(tuple(map(from_sympy, row)) for row in matrix.tolist()), bar)


def reduce_rows(trail: Trail, matrix: sp.Matrix) -> sp.Matrix:
    """Reach reduced row echelon form, clearing one column in each step."""
    if matrix.free_symbols:
        raise CannotSolve("Row reducing that depends on the values of its letters.")
    matrix, row = matrix.applyfunc(tidy), 0
    bar = trail.line.bar if isinstance(trail.line, Matrix) else 0

    def show(say: str) -> None:
        trail.go(rules.ROW_OPERATION, say, barred(matrix, bar), Claim.ASIDE)

    for column in range(matrix.cols):
        candidates = [i for i in range(row, matrix.rows) if matrix[i, column] != 0]
        if not candidates:
            continue
        pivot = min(candidates, key=lambda i: matrix[i, column] != 1)
        matrix.row_swap(row, pivot)
        show(f"Swap rows {row + 1} and {pivot + 1}")
        lead = matrix[row, column]
        matrix[row, :] = (matrix[row, :] / lead).applyfunc(tidy)
        show(f"Divide row {row + 1} by {plain(from_sympy(lead))}")
        changes = []
        for other in range(matrix.rows):
            if other != row and (multiple := matrix[other, column]) != 0:
                matrix[other, :] = (matrix[other, :] - multiple * matrix[row, :]).applyfunc(tidy)
                changes.append(_row_change(other + 1, row + 1, multiple))
        show(f"Clear the rest of column {column + 1}: {'; '.join(changes)}")
        row += 1
    return matrix


def _row_change(target: int, source: int, multiple: sp.Expr) -> str:
    adds = multiple.could_extract_minus_sign()
    size = from_sympy(-multiple if adds else multiple)
    text = f"({plain(size)})" if multiple.is_Add else plain(size)
    amount = f"row {source}" if size == ONE else f"{text} × row {source}"
    return f"add {amount} to row {target}" if adds else f"take {amount} from row {target}"


def row_reduce(task: Task) -> Solution:
    """Give the reduced row echelon form."""
    matrix, trail = matrix_of(task.given[0]), Trail(task.given[0])
    reduced = sp.ImmutableMatrix(reduce_rows(trail, matrix))
    same = agree(from_sympy(matrix.rref(simplify=True)[0]), from_sympy(reduced))
    method = confirmed(same, "a second elimination")
    return Solution(reduced, from_sympy(reduced), tuple(trail.steps), "matrices", method)


def rank(task: Task) -> Solution:
    """Count the rows that survive row reduction."""
    matrix, trail = matrix_of(task.given[0]), Trail(task.given[0])
    count = sum(any(entry != 0 for entry in row) for row in reduce_rows(trail, matrix).tolist())
    trail.go(rules.RANK, "Count the rows that are not all zero", from_sympy(count), Claim.ASIDE)
    method = confirmed(matrix.T.rank(simplify=True) == count, "counting independent columns")
    return Solution(sp.Integer(count), trail.line, tuple(trail.steps), "matrices", method)


def inverse(task: Task) -> Solution:
    """Invert by the formula for two rows, and by row reduction for more."""
    (node,) = task.given
    matrix, trail = matrix_of(node, square=True), Trail(node)
    size = determinant(Task("determinant", (node,), complex_numbers=task.complex_numbers))
    if matrix.rows == 2 or size.answer == 0:
        line = equation(Call("det", (node,)), size.shown)
        trail.steps.append(
            Step(rules.INVERSE, "Find the determinant", node, line, Claim.FACT, size.steps)
        )
    if size.answer == 0:
        words = "It has no inverse, because its determinant is 0"
        steps = tuple(trail.steps)
        return Solution(sp.nan, Const("undefined"), steps, "matrices", size.confirmed_by, (), words)
    if matrix.rows == 2:
        result = _by_formula(trail, matrix, size.shown, size.answer)
    elif matrix.free_symbols:
        result = matrix.inv().applyfunc(sp.factor)
    else:
        result = _by_reduction(trail, matrix)
    shown = from_sympy(result)
    check = agree(times(node, shown), from_sympy(sp.eye(matrix.rows)))
    needs = f"This needs the determinant, {plain(size.shown)}, not to be 0."
    assumed = (needs,) if size.answer.free_symbols else ()
    method = confirmed(check, "multiplying back")
    return Solution(
        sp.ImmutableMatrix(result), shown, tuple(trail.steps), "matrices", method, assumed
    )


def _by_formula(trail: Trail, matrix: sp.Matrix, written: Node, size: sp.Expr) -> sp.Matrix:
    say = "Swap a and d, change the signs of b and c, and divide by the determinant"
    adjugate = from_sympy(matrix.adjugate())
    trail.go(
        rules.INVERSE,
        say,
        adjugate if size == 1 else times(Div(ONE, written), adjugate),
        Claim.ASIDE,
    )
    result = (matrix.adjugate() / size).applyfunc(tidy)
    trail.go(rules.ENTRYWISE, "Divide every entry", from_sympy(result), Claim.EQUAL)
    return result


def _by_reduction(trail: Trail, matrix: sp.Matrix) -> sp.Matrix:
    joined = matrix.row_join(sp.eye(matrix.rows))
    say = "Write the identity matrix beside it"
    trail.go(rules.INVERSE, say, barred(joined, matrix.cols), Claim.ASIDE)
    result = reduce_rows(trail, joined)[:, matrix.cols :]
    say = "The left half is now the identity, so the right half is the inverse"
    trail.go(rules.INVERSE, say, from_sympy(result), Claim.ASIDE)
    return result
