"""Arithmetic on any value: numbers, vectors (tuples) and matrices (tuples of rows)."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from core.maths.numeric import scalars
from core.maths.numeric.scalars import ONE, ZERO, Scalar, Undefined, Unsure, Value

MAX_MATRIX_POWER = 10_000


def is_matrix(value: Value) -> bool:
    return isinstance(value, tuple) and bool(value) and all(isinstance(r, tuple) for r in value)


def entries(value: Value) -> Iterator[Scalar]:
    """Yield every number in a value."""
    if isinstance(value, tuple):
        for item in value:
            yield from entries(item)
    else:
        yield value


def negative(value: Value) -> Value:
    return tuple(map(negative, value)) if isinstance(value, tuple) else -value


def total(terms: Sequence[Value], tolerance: Scalar = None) -> Value:
    if not any(isinstance(term, tuple) for term in terms):
        return scalars.total(terms, tolerance)
    if not all(isinstance(term, tuple) and len(term) == len(terms[0]) for term in terms):
        raise Undefined
    return tuple(total(column, tolerance) for column in zip(*terms, strict=True))


def times(a: Value, b: Value) -> Value:
    if not isinstance(b, tuple):
        return times(b, a) if isinstance(a, tuple) else scalars.times(a, b)
    if not isinstance(a, tuple):
        return tuple(times(a, item) for item in b)
    if not is_matrix(a):
        raise Unsure  # the dot product or the cross product?
    if not is_matrix(b):
        return tuple(_dot(row, b) for row in a)
    return tuple(tuple(_dot(row, column) for column in _transpose(b)) for row in a)


def over(a: Value, b: Value) -> Value:
    if isinstance(b, tuple):
        raise Undefined
    return tuple(over(item, b) for item in a) if isinstance(a, tuple) else scalars.over(a, b)


def power(base: Value, exponent: Value) -> Value:
    if isinstance(exponent, tuple):
        raise Unsure
    if not isinstance(base, tuple):
        return scalars.power(base, exponent)
    count = scalars.whole(exponent)
    if abs(count) > MAX_MATRIX_POWER:
        raise Unsure
    result = _identity(len(_square(base)))
    factor = base if count >= 0 else _inverse(base)
    for digit in f"{abs(count):b}":
        result = times(result, result)
        if digit == "1":
            result = times(result, factor)
    return result


def _square(value: Value) -> Value:
    if not is_matrix(value) or any(len(row) != len(value) for row in value):
        raise Undefined
    return value


def _identity(size: int) -> Value:
    return tuple(tuple(Fraction(i == j) for j in range(size)) for i in range(size))


def _transpose(value: Value) -> Value:
    return tuple(zip(*value, strict=False)) if is_matrix(value) else tuple((x,) for x in value)


def _eliminate(rows: list[Value]) -> Scalar:
    """Reduce the leading square to the identity, in place, and give its determinant."""
    determinant = ONE
    for column in range(len(rows)):
        found = next((i for i in range(column, len(rows)) if rows[i][column]), None)
        if found is None:
            return ZERO
        rows[column], rows[found] = rows[found], rows[column]
        pivot = rows[column][column]
        determinant = times(determinant, pivot if found == column else -pivot)
        rows[column] = over(rows[column], pivot)
        for i, row in enumerate(rows):
            if i != column:
                rows[i] = total([row, times(-row[column], rows[column])])
    return determinant


def _inverse(matrix: Value) -> Value:
    rows = [row + unit for row, unit in zip(matrix, _identity(len(matrix)), strict=True)]
    if not _eliminate(rows):
        raise Undefined
    return tuple(row[len(matrix) :] for row in rows)


def _dot(u: Value, v: Value) -> Scalar:
    left, right = list(entries(u)), list(entries(v))
    if len(left) != len(right):
        raise Undefined
    return total(list(map(times, left, right)))


def _cross(u: Value, v: Value) -> Value:
    a, b = list(entries(u)), list(entries(v))
    if not len(a) == len(b) == 3:
        raise Undefined
    result = tuple(
        total([times(a[i], b[j]), -times(a[j], b[i])]) for i, j in ((1, 2), (2, 0), (0, 1))
    )
    return _transpose(result) if is_matrix(u) and len(u) == 3 else result


def _determinant(matrix: Value) -> Scalar:
    return _eliminate(list(_square(matrix)))


def _bars(value: Value) -> Scalar:
    """Read |A| as a determinant and |v| as a length."""
    if is_matrix(value) and len(value) == len(value[0]):
        return _determinant(value)
    sizes = tuple(map(abs, entries(value)))
    return power(_dot(sizes, sizes), Fraction(1, 2))


ARRAY_FUNCTIONS: dict[str, Callable[..., Value]] = {
    "abs": _bars,
    "adj": lambda matrix: times(_determinant(matrix), _inverse(_square(matrix))),
    "cross": _cross,
    "det": _determinant,
    "dot": _dot,
    "trace": lambda matrix: total([row[i] for i, row in enumerate(_square(matrix))]),
    "transpose": _transpose,
}
