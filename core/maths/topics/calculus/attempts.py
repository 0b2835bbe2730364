"""Try a method that may fail or run on for too long."""

from collections.abc import Callable
from typing import Any, TypeVar

import sympy as sp
from sympy.polys.polyerrors import BasePolynomialError

from core.maths.budget import OutOfTime, budget

Result = TypeVar("Result")

# The ways in which SymPy says that it has no method for an input.
GIVES_UP = (
    NotImplementedError,
    BasePolynomialError,
    sp.PoleError,
    ArithmeticError,
    RecursionError,
    TypeError,
    ValueError,
)


def attempt(cpu_seconds: float, method: Callable[..., Result], *args: Any) -> Result | None:
    """Give the method's result, or None if it runs out of time or SymPy gives up."""
    try:
        with budget(cpu_seconds):
            return method(*args)
    except (OutOfTime, *GIVES_UP):
        return None
