"""The bridge between maths as written and SymPy."""

from core.maths.symbolic.domain import restrictions
from core.maths.symbolic.meaning import to_sympy, with_real_roots
from core.maths.symbolic.writing import from_sympy

__all__ = ["from_sympy", "restrictions", "to_sympy", "with_real_roots"]
