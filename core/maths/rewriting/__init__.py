"""Rewrite one expression in the steps that a teacher would write.

Each function gives a Trail: its `steps`, and the `line` that they reach.
"""

from core.maths.rewriting.driver import Lost
from core.maths.rewriting.factorising import factorising, fully_factorised
from core.maths.rewriting.strategies import expanding, expanding_functions, simplifying

__all__ = [
    "Lost",
    "expanding",
    "expanding_functions",
    "factorising",
    "fully_factorised",
    "simplifying",
]
