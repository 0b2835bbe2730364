"""What each named function and operator means in SymPy."""

from collections.abc import Callable
from functools import reduce
from typing import Any

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.symbolic.sizes import check_power, check_product_length

# Those that SymPy has under one class, so that they can be written back by the same name.
SAME_BOTH_WAYS: dict[str, Any] = {
    "sin": sp.sin, "cos": sp.cos, "tan": sp.tan, "sec": sp.sec, "csc": sp.csc, "cot": sp.cot,
    "asin": sp.asin, "acos": sp.acos, "atan": sp.atan,
    "asec": sp.asec, "acsc": sp.acsc, "acot": sp.acot,
    "sinh": sp.sinh, "cosh": sp.cosh, "tanh": sp.tanh,
    "sech": sp.sech, "csch": sp.csch, "coth": sp.coth,
    "asinh": sp.asinh, "acosh": sp.acosh, "atanh": sp.atanh,
    "asech": sp.asech, "acsch": sp.acsch, "acoth": sp.acoth,
    "ln": sp.log, "abs": sp.Abs, "floor": sp.floor, "ceil": sp.ceiling, "sign": sp.sign,
    "re": sp.re, "im": sp.im, "arg": sp.arg, "conj": sp.conjugate,
    "factorial": sp.factorial, "choose": sp.binomial, "permute": sp.ff,
    "mod": sp.Mod, "min": sp.Min, "max": sp.Max,
}  # fmt: skip


def power(base: Any, exponent: Any, *, real: bool = True) -> Any:
    """Raise to a power as at school: 0^0 is undefined, and the cube root of −8 is −2."""
    if isinstance(base, sp.MatrixBase):
        return _matrix_power(base, exponent)
    if sp.nan in (base, exponent) or (base == 0 and exponent == 0):
        return sp.nan
    check_power(base, exponent)
    if real and base.is_negative and exponent.is_Rational and exponent.q % 2:
        return sp.S.NegativeOne**exponent.p * (-base) ** exponent
    return base**exponent


def _matrix_power(matrix: sp.MatrixBase, exponent: sp.Expr) -> sp.MatrixBase:
    if exponent.is_Symbol and exponent.name == "T":
        return matrix.T
    if not exponent.is_Integer:
        raise CannotSolve("I can only raise a matrix to a whole-number power.")
    check_power(sp.Add(2, *map(abs, matrix.atoms(sp.Rational))), exponent)
    return matrix**exponent


def _absolute(value: Any) -> sp.Expr:
    if not isinstance(value, sp.MatrixBase):
        return sp.Abs(value)
    return value.norm() if 1 in value.shape else value.det()


def _log(value: sp.Expr, base: sp.Expr) -> sp.Expr:
    return sp.nan if base in (0, 1) else sp.log(value, base)


def _factorial(n: sp.Expr) -> sp.Expr:
    check_product_length(n)
    return sp.factorial(n)


def _choose(n: sp.Expr, r: sp.Expr) -> sp.Expr:
    both_counts = n.is_Integer and r.is_Integer and n >= 0
    check_product_length(min(r, n - r) if both_counts else r)
    return sp.binomial(n, r)


def _permute(n: sp.Expr, r: sp.Expr) -> sp.Expr:
    check_product_length(abs(r))
    return sp.ff(n, r)


FUNCTIONS: dict[str, Callable[..., Any]] = SAME_BOTH_WAYS | {
    "sqrt": lambda value: power(value, sp.S.Half),
    "root": lambda value, index: power(value, 1 / index),
    "exp": lambda value: power(sp.E, value),
    "log": _log,
    "abs": _absolute,
    "factorial": _factorial,
    "choose": _choose,
    "permute": _permute,
    "mod": lambda value, modulus: sp.nan if modulus == 0 else sp.Mod(value, modulus),
    "percent": lambda value: value / 100,
    "degrees": lambda value: value * sp.pi / 180,
    "gcd": lambda *values: reduce(sp.gcd, values),
    "lcm": lambda *values: reduce(sp.lcm, values),
    "det": lambda matrix: matrix.det(),
    "adj": lambda matrix: matrix.adjugate(),
    "trace": lambda matrix: matrix.trace(),
    "transpose": lambda matrix: matrix.T,
    "dot": lambda u, v: u.dot(v) if isinstance(u, sp.MatrixBase) else u * v,
    "cross": lambda u, v: u.cross(v) if isinstance(u, sp.MatrixBase) else u * v,
}
