"""What a method for limits proposes."""

from collections.abc import Callable
from dataclasses import dataclass

import sympy as sp

from core.maths.steps import Rule
from core.maths.topics.calculus.limits.approach import Approach
from core.maths.topics.calculus.lines import written
from core.maths.tree import Div, Node

Line = tuple[Rule, str, Node]


@dataclass(frozen=True)
class Move:
    """Lines to write after "lim", and the function whose limit is then left to find."""

    lines: tuple[Line, ...]
    rest: sp.Expr


def move_to(rest: sp.Expr, rule: Rule, say: str, *before: Line) -> Move:
    """Build a move whose last line is the function that is left."""
    return Move((*before, (rule, say, written(rest))), rest)


def over(top: sp.Expr, bottom: sp.Expr) -> Node:
    """Write a fraction without cancelling it."""
    return written(top) if bottom == 1 else Div(written(top), written(bottom))


Method = Callable[[sp.Expr, Approach], Move | None]
