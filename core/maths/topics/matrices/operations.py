"""Arithmetic with matrices and vectors: write out the pattern, then work out the entries."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import sympy as sp

from core.maths.build import TWO, integer, root, signed, times, total, unsigned
from core.maths.confirming import confirmed_equal
from core.maths.errors import CannotSolve
from core.maths.steps import Claim, Rule, Solution, Trail
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.matrices import rules
from core.maths.topics.matrices.arrays import (
    check_size,
    components,
    has_array,
    is_array,
    matrix_of,
    rows_of,
    tidy,
    worked_out,
    written_like,
)
from core.maths.tree import (
    Add,
    Call,
    Div,
    Matrix,
    Mul,
    Neg,
    Node,
    Pow,
    Var,
    children,
    map_children,
    substitute,
    walk,
)

LARGEST_EXPANDED = 4  # rows of a determinant that is expanded by minors
LARGEST_POWER_SHOWN = 4
Pattern = tuple[Rule, str, Node]


class NoPattern(CannotSolve):
    """There is an answer, but no short working for it."""


def _add(terms: Sequence[Node]) -> Pattern:
    grids = [rows_of(unsigned(term)) for term in terms]
    if len({(len(grid), len(grid[0])) for grid in grids}) > 1:
        raise CannotSolve("Only matrices of the same size can be added.")
    rows = (
        (
            Add(
                tuple(
                    Neg(e) if isinstance(t, Neg) else e for e, t in zip(entries, terms, strict=True)
                )
            )
            for entries in zip(*row, strict=True)
        )
        for row in zip(*grids, strict=True)
    )
    return (
        rules.ENTRYWISE,
        "Combine the entries in matching positions",
        written_like(unsigned(terms[0]), rows),
    )


def _each_entry(array: Node, say: str, change: Callable[[Node], Node]) -> Pattern:
    return rules.ENTRYWISE, say, written_like(array, (map(change, row) for row in rows_of(array)))


def _paired(first: Sequence[Node], second: Sequence[Node]) -> Node:
    if len(first) != len(second):
        raise CannotSolve("Those sizes don't match, so they can't be multiplied.")
    return total(times(a, b) for a, b in zip(first, second, strict=True))


def _multiply(node: Mul) -> Pattern:
    arrays = [factor for factor in node.factors if is_array(factor)]
    scalars = [factor for factor in node.factors if not is_array(factor)]
    if len(arrays) == 1:
        return _each_entry(arrays[0], "Multiply every entry", lambda e: times(*scalars, e))
    columns = list(zip(*rows_of(arrays[1]), strict=True))
    first = written_like(arrays[1], ((_paired(r, c) for c in columns) for r in rows_of(arrays[0])))
    return (
        rules.ROW_BY_COLUMN,
        "Multiply each row by each column",
        times(*scalars, first, *arrays[2:]),
    )


def _power(matrix: Node, exponent: Node) -> Pattern:
    if exponent == Var("T"):
        return _transpose(matrix)
    count = integer(exponent) or 0
    if not 1 <= count <= LARGEST_POWER_SHOWN:
        raise NoPattern
    return rules.ROW_BY_COLUMN, "Write the power as a product", times(*[matrix] * count)


def _transpose(matrix: Node) -> Pattern:
    return (
        rules.TRANSPOSE,
        "Write each row as a column",
        Matrix(tuple(zip(*rows_of(matrix), strict=True))),
    )


def _trace(matrix: Node) -> Pattern:
    diagonal = (row[i] for i, row in enumerate(rows_of(matrix)))
    return rules.TRACE, "Add the leading diagonal", total(diagonal)


def _determinant(matrix: Node) -> Pattern:
    rows = rows_of(matrix)
    if len(rows) > LARGEST_EXPANDED:
        raise NoPattern
    if len(rows) == 1:
        return rules.DETERMINANT, "It has just one entry", rows[0][0]
    if len(rows) == 2:
        (a, b), (c, d) = rows
        return rules.DETERMINANT, "Use ad − bc", Add((times(a, d), Neg(times(b, c))))
    i = max(range(len(rows)), key=lambda i: sum(integer(entry) == 0 for entry in rows[i]))
    terms = []
    for j, entry in enumerate(rows[i]):
        minor = Matrix(tuple(row[:j] + row[j + 1 :] for k, row in enumerate(rows) if k != i))
        if integer(entry) != 0:
            terms.append(signed(times(entry, Call("det", (minor,))), (i + j) % 2 == 1))
    return rules.DETERMINANT, f"Expand along row {i + 1}, with alternating signs", total(terms)


def _adjoint(matrix: Node) -> Pattern:
    rows = rows_of(matrix)
    if not 1 < len(rows) <= LARGEST_EXPANDED:
        raise NoPattern

    def cofactor(i: int, j: int) -> Node:
        minor = tuple(row[:j] + row[j + 1 :] for k, row in enumerate(rows) if k != i)
        return signed(Call("det", (Matrix(minor),)) if minor[1:] else minor[0][0], (i + j) % 2 == 1)

    places = range(len(rows))
    cofactors = Matrix(tuple(tuple(cofactor(i, j) for i in places) for j in places))
    worked = Matrix(tuple(tuple(map(worked_out, row)) for row in cofactors.rows))
    return rules.ADJOINT, "Write the cofactors of each row as a column", worked


def _size(array: Node) -> Pattern:
    rows = rows_of(array)
    if len(rows) == len(rows[0]):
        return _determinant(array)
    squares = total(Pow(entry, TWO) for entry in components(array))
    return rules.MAGNITUDE, "Square the components, add, and take the root", root(squares)


def _dot(u: Node, v: Node) -> Pattern:
    return rules.DOT, "Multiply matching components, and add", _paired(components(u), components(v))


def _cross(u: Node, v: Node) -> Pattern:
    a, b = components(u), components(v)
    turns = ((1, 2), (2, 0), (0, 1))
    entries = [Add((times(a[j], b[k]), Neg(times(a[k], b[j])))) for j, k in turns]
    rows = [entries] if len(rows_of(u)) == 1 else [[entry] for entry in entries]
    return rules.CROSS, "For each component, cross-multiply the other two", written_like(u, rows)


CALLS: dict[str, Callable[..., Pattern]] = {
    "det": _determinant,
    "adj": _adjoint,
    "abs": _size,
    "transpose": _transpose,
    "trace": _trace,
    "dot": _dot,
    "cross": _cross,
}


def _pattern(node: Node) -> Pattern | None:
    """Write out one operation whose operands are ready."""
    parts = [unsigned(part) if isinstance(node, Add) else part for part in children(node)]
    if not any(map(is_array, parts)) or any(has_array(p) and not is_array(p) for p in parts):
        return None
    match node:
        case Add(terms):
            return _add(terms)
        case Mul():
            return _multiply(node)
        case Neg(array):
            return _each_entry(array, "Change the sign of every entry", Neg)
        case Div(array, scalar):
            return _each_entry(array, "Divide every entry", lambda entry: Div(entry, scalar))
        case Pow(matrix, exponent):
            return _power(matrix, exponent)
        case Call(name, args) if name in CALLS:
            return CALLS[name](*args)
    raise NoPattern


def _scalars_worked_out(node: Node) -> Node:
    return map_children(node, _scalars_worked_out) if has_array(node) else worked_out(node)


def working(node: Node) -> Trail:
    """Carry out the operations from the inside out, all those of one kind together."""
    trail = Trail(node)
    while found := _ready(trail.line):
        rule, say, _ = next(iter(found.values()))
        alike = {part: after for part, (_, words, after) in found.items() if words == say}
        trail.go(rule, say, substitute(trail.line, alike), Claim.EQUAL)
        done = {after: _scalars_worked_out(after) for after in alike.values()}
        trail.go(
            rules.WORK_OUT, "Work out the arithmetic", substitute(trail.line, done), Claim.EQUAL
        )
    trail.go(rules.WORK_OUT, "Work out what is left", _scalars_worked_out(trail.line), Claim.EQUAL)
    return trail


def _ready(node: Node) -> dict[Node, Pattern]:
    if pattern := _pattern(node):
        return {node: pattern}
    parts = [
        unsigned(p) if isinstance(node, Add) and is_array(unsigned(p)) else p
        for p in children(node)
    ]
    return {part: pattern for child in parts for part, pattern in _ready(child).items()}


def calculate(task: Task) -> Solution:
    """Work out an expression of matrices or vectors."""
    (node,) = task.given
    check_size(node)
    try:
        value = to_sympy(node)
    except CannotSolve:
        raise CannotSolve(
            "Those don't fit together: check their sizes, and that any inverse exists."
        ) from None
    try:
        trail = working(node)
    except NoPattern:
        trail = Trail(from_sympy(value.applyfunc(tidy) if value.is_Matrix else tidy(value)))
    answer = to_sympy(trail.line)
    if answer.has(sp.nan):
        raise CannotSolve("Part of that is undefined.")
    skill = (
        "matrices"
        if any(isinstance(p, Matrix) and len(p.rows[0]) > 1 for p in walk(node))
        else "vectors"
    )
    return Solution(
        answer, trail.line, tuple(trail.steps), skill, confirmed_equal(node, trail.line, task)
    )


def determinant(task: Task) -> Solution:
    """Find a determinant by ad − bc, or by minors."""
    matrix_of(task.given[0], square=True)
    solution = calculate(replace(task, given=(Call("det", task.given),)))
    return replace(solution, skill="determinants")
