"""Prove by interval arithmetic that a function is never zero. Solving can take seconds."""

import math
from itertools import pairwise
from typing import Any

import sympy as sp
from mpmath import iv

PIECES = 16
_MARGIN = 1e-9  # beyond each end, which has been rounded to a float
_FUNCTIONS = {sp.sin: iv.sin, sp.cos: iv.cos, sp.exp: iv.exp}


def is_never_zero(f: sp.Expr, x: sp.Symbol, low: sp.Expr, high: sp.Expr) -> bool:
    """Say True only if that is certain, between the ends."""
    start, end = sorted((float(low), float(high)))
    if not math.isfinite(end - start):
        return False
    margin = _MARGIN * max(1, abs(start), abs(end))
    cuts = [start + (end - start) * k / PIECES for k in range(PIECES + 1)]
    pieces = (iv.mpf([a - margin, b + margin]) for a, b in pairwise(cuts))
    try:
        return all(0 not in _range(f, x, piece) for piece in pieces)
    except NotImplementedError:
        return False


def _range(f: sp.Expr, x: sp.Symbol, piece: Any) -> Any:
    """Give an interval that holds every value of f."""
    if f == x:
        return piece
    if f.is_Rational:
        return iv.mpf(f.p) / f.q
    if f.is_Pow and f.exp.is_Integer and f.exp > 0:
        return _range(f.base, x, piece) ** int(f.exp)
    if f.is_Add or f.is_Mul:
        parts = [_range(part, x, piece) for part in f.args]
        return sum(parts) if f.is_Add else math.prod(parts)
    if f.func in _FUNCTIONS and f.args[0].is_polynomial(x):
        return _FUNCTIONS[f.func](_range(f.args[0], x, piece))
    raise NotImplementedError
