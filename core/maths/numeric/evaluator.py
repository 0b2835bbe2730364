"""The value of an expression at one point."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache, reduce
from typing import Any, TypeVar

import mpmath
from mpmath import mp

from core.maths import tree
from core.maths.numeric import analysis, arrays
from core.maths.numeric.functions import FUNCTIONS
from core.maths.numeric.scalars import (
    MAX_EXACT_BITS,
    Scalar,
    Undefined,
    Unsure,
    Value,
    bits,
    inexact,
    is_exact,
    is_infinite,
    settle,
    whole,
)
from core.maths.tree import Node

Point = Mapping[str, Any]  # a variable's name -> an int, Fraction, float, complex or Value
T = TypeVar("T")

DIGITS = 60
MAX_DIGITS = 2500
MAX_TERMS = 10_000
MAX_WORK = 150_000  # nodes visited for one value

CONSTANTS: dict[str, Callable[[], Scalar]] = {
    "pi": lambda: +mpmath.pi,
    "e": lambda: +mpmath.e,
    "i": lambda: mpmath.j,
    "oo": lambda: mpmath.inf,
}

_number = lru_cache(maxsize=256)(Fraction)  # one tree is evaluated at thousands of points


def value_at(node: Node, point: Point, *, complex_numbers: bool = False) -> Value | None:
    """Give a Fraction, an mpf, an mpc or a tuple of them; None if undefined or out of reach."""
    try:
        return evaluate(lambda run, at: run.value(node, at), point, complex_numbers)
    except (Undefined, Unsure):
        return None


def undefined_at(node: Node, point: Point, *, complex_numbers: bool = False) -> bool:
    """Say whether an expression surely has no value, as against one that is out of reach."""
    try:
        evaluate(lambda run, at: run.value(node, at), point, complex_numbers)
    except (Undefined, Unsure) as reason:
        return isinstance(reason, Undefined)
    return False


def is_rough(node: Node) -> bool:
    """Say whether this is worked out slowly, and to only a few digits."""
    match node:
        case tree.Limit() | tree.Integral(low=Node()) | tree.Sum(high=tree.Const("oo")):
            return True
    return False


def evaluate(
    job: Callable[["Evaluation", Point], T],
    point: Point,
    complex_numbers: bool,
    digits: int = DIGITS,
) -> T:
    """Run a job with enough digits that its largest number cannot swallow its smallest."""
    while digits <= MAX_DIGITS:
        run = Evaluation(complex_numbers)
        with mp.workdps(digits):
            try:
                result = job(run, {name: run.given(value) for name, value in point.items()})
            except Undefined:
                if run.digits_needed() <= digits:
                    raise
            else:
                if run.digits_needed() <= digits:
                    return result
        digits = run.digits_needed() + 20
    raise Unsure


class Evaluation:
    """One pass over a tree, which notes how far its result can be trusted."""

    def __init__(self, complex_numbers: bool) -> None:
        self.complex_numbers = complex_numbers
        self.tolerance: Scalar = None  # set once a value is rougher than the working precision
        self.exact = True
        self.reach = 0  # the most bits that a sum or a function could have swallowed
        self.largest_term = -MAX_EXACT_BITS  # in bits: a sum's error is in proportion to this
        self.work = 0
        self.anchors: dict[str, Scalar] = {}  # where each antiderivative is taken to be zero

    def digits_needed(self) -> int:
        return 0 if self.exact else 40 + self.reach // 2

    def given(self, value: Any) -> Value:
        """Take in a caller's number. One with few digits is trusted only roughly."""
        if isinstance(value, tuple):
            return tuple(map(self.given, value))
        if isinstance(value, int | Fraction):
            return Fraction(value)
        if isinstance(value, float | complex):
            self.tolerance = analysis.ROUGH
            value = mpmath.mpmathify(value)
        self.tolerance = self.tolerance or mpmath.mpf(10) ** (-DIGITS * 2 // 3)
        return settle(value)

    def value(self, node: Node, at: Point) -> Value:
        self.work += 1
        if self.work > MAX_WORK:
            raise Unsure
        result = self._compute(node, at)
        if not isinstance(result, tuple):
            self.exact = self.exact and is_exact(result)
            if isinstance(result, mpmath.mpc) and not self.complex_numbers:
                self._allow_complex(node)
        return result

    def whole_line(self, node: Node, at: Point) -> Value:
        """Evaluate a line, or recall it: each step starts from the line that the last ended on."""
        result, alone = _line(
            node, tuple(at.items()), self.complex_numbers, self.tolerance, mp.prec
        )
        self.complex_numbers, self.tolerance = alone.complex_numbers, alone.tolerance
        self.exact &= alone.exact
        self.reach = max(self.reach, alone.reach)
        self.largest_term = max(self.largest_term, alone.largest_term)
        if isinstance(result, type):
            raise result
        return result

    def _allow_complex(self, node: Node) -> None:
        """Switch to complex numbers only if the maths itself brings one in."""
        if not isinstance(node, tree.Const | tree.Var):
            raise Undefined
        self.complex_numbers = True

    def _compute(self, node: Node, at: Point) -> Value:
        match node:
            case tree.Num(digits):
                return _number(digits)
            case tree.Var(name) if name in at:
                return at[name]
            case tree.Add(terms):
                return self._total([self.value(term, at) for term in terms])
            case tree.Mul(factors):
                return reduce(arrays.times, [self.value(factor, at) for factor in factors])
            case tree.Neg(arg):
                return arrays.negative(self.value(arg, at))
            case tree.Div(top, bottom):
                return arrays.over(self.value(top, at), self.value(bottom, at))
            case tree.Pow(base, exponent):
                return arrays.power(self.value(base, at), self._argument(exponent, at))
            case tree.Call(name, args):
                return self._call(name, [self._argument(arg, at) for arg in args])
            case tree.Const(name) if name in CONSTANTS:
                return CONSTANTS[name]()
            case tree.Const("undefined") | tree.Mixed(bottom=0):
                raise Undefined
            case tree.Mixed(units, numerator, denominator):
                return units + Fraction(numerator, denominator)
            case tree.Group("tuple" | "list", items):
                return tuple(self.value(item, at) for item in items)
            case tree.Matrix(rows):
                return tuple(tuple(self.value(item, at) for item in row) for row in rows)
        return self._calculus(node, at)

    def _total(self, terms: list[Value]) -> Value:
        sizes = [bits(entry) for entry in arrays.entries(tuple(terms)) if entry] or [0]
        self.reach = max(self.reach, max(sizes) - min(sizes))
        self.largest_term = max(self.largest_term, *sizes)
        return arrays.total(terms, self.tolerance)

    def _argument(self, node: Node, at: Point) -> Value:
        """Evaluate what goes into a function: cos x hides a small x twice as deep as 1 + x does."""
        value = self.value(node, at)
        self.reach = max(self.reach, *(2 * abs(bits(entry)) for entry in arrays.entries(value)), 0)
        return value

    def _call(self, name: str, args: list[Value]) -> Value:
        table = arrays.ARRAY_FUNCTIONS if any(isinstance(a, tuple) for a in args) else FUNCTIONS
        if name not in table:
            raise Unsure
        return table[name](*args)

    def _calculus(self, node: Node, at: Point) -> Value:
        match node:
            case tree.Derivative(body, variable, order) if variable.name in at:
                if isinstance(body, tree.Var) and body != variable:
                    raise Unsure  # dy/dx: a value of y says nothing of its slope
                x = self.anchors[variable.name] = at[variable.name]
                f = self._function(node, at)
                if any(map(is_rough, tree.walk(body))):
                    return self._rough(analysis.rough_derivative(f, x, order))
                self.value(body, at)  # so that its sizes are noted
                return analysis.derivative(f, x, order)
            case tree.Integral(_, variable, None, None) if variable.name in self.anchors:
                start, end = inexact(self.anchors[variable.name]), inexact(at[variable.name])
                return settle((end - start) * inexact(self._function(node, at)((start + end) / 2)))
            case tree.Integral(_, _, Node() as low, Node() as high):
                ends = self.value(low, at), self.value(high, at)
                return self._rough(analysis.integral(self._function(node, at), *ends))
            case tree.Limit(_, _, point, side):
                f = self._function(node, at)
                return self._rough(analysis.limit(f, lambda: self.value(point, at), side))
            case tree.Between(_, _, low, high):
                ends = self._end(node, high, at), arrays.negative(self._end(node, low, at))
                return arrays.total(ends, self.tolerance)
            case tree.Sum():
                return self._sum(node, at)
        raise Unsure

    def _function(
        self, node: tree.Derivative | tree.Integral | tree.Limit | tree.Sum, at: Point
    ) -> analysis.Function:
        """Turn a body into a function, whose caller sees to its own precision."""

        def f(x: Scalar) -> Scalar:
            notes, tolerance, self.tolerance = (self.reach, self.largest_term), self.tolerance, None
            try:
                return self.value(node.body, {**at, node.variable.name: x})
            finally:
                self.reach, self.largest_term = notes
                self.tolerance, self.exact = self.tolerance or tolerance, False

        return f

    def _rough(self, value: Scalar) -> Scalar:
        self.tolerance = analysis.ROUGH
        return value

    def _end(self, node: tree.Between, end: Node, at: Point) -> Value:
        x = self.value(end, at)
        try:
            if not is_infinite(x):
                return self.value(node.body, {**at, node.variable.name: x})
        except Undefined:
            pass
        return self.value(tree.Limit(node.body, node.variable, end), at)

    def _sum(self, node: tree.Sum, at: Point) -> Value:
        first, last = whole(self.value(node.low, at)), self.value(node.high, at)
        if last == mpmath.inf:
            return self._rough(analysis.series(self._function(node, at), first))
        if whole(last) < first:
            raise Undefined
        if last - first > MAX_TERMS:
            raise Unsure
        places = ({**at, node.variable.name: Fraction(k)} for k in range(first, whole(last) + 1))
        return self._total([self.value(node.body, place) for place in places])

    def equal(self, a: Value, b: Value) -> bool:
        if isinstance(a, tuple) and isinstance(b, tuple):
            if arrays.is_matrix(a) != arrays.is_matrix(b):
                a, b = _as_vector(a), _as_vector(b)
            return len(a) == len(b) and all(map(self.equal, a, b))
        if isinstance(a, tuple) or isinstance(b, tuple):
            return False
        if is_infinite(a) or is_infinite(b):
            return bool(inexact(a) == inexact(b))
        gap = arrays.total([a, -b], self.tolerance)
        if not gap:
            return True
        depth = self.largest_term - bits(gap)
        if self.tolerance and depth > -bits(self.tolerance):
            raise Unsure
        self.reach = max(self.reach, depth)
        return False


@lru_cache(maxsize=256)
def _line(
    node: Node, at: tuple[tuple[str, Value], ...], complex_numbers: bool, tolerance: Scalar, _: int
) -> tuple[Value | type[Undefined], Evaluation]:
    """Evaluate in a pass of its own. The last argument is the precision, for the cache's sake."""
    run = Evaluation(complex_numbers)
    run.tolerance = tolerance
    try:
        return run.value(node, dict(at)), run
    except Undefined:
        return Undefined, run


def _as_vector(value: Value) -> Value:
    """Let a single row or column stand for a tuple."""
    if arrays.is_matrix(value) and 1 in (len(value), len(value[0])):
        return tuple(arrays.entries(value))
    return value
