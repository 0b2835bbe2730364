"""A differential equation, with its unknown function and the values that it starts from."""

from dataclasses import dataclass
from functools import cached_property

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.numeric import agree
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.confirming import derivative_of
from core.maths.tree import (
    Apply,
    Derivative,
    Node,
    Relation,
    Var,
    children,
    equation,
    substitute,
    walk,
)

# The slots for (x, y), (x, y′) and (x, y″).
STARTS = ("through", "gradient", "second_derivative")


@dataclass(frozen=True)
class Start:
    """The value of the function, or of one of its derivatives, at one place."""

    order: int
    place: Node
    value: Node

    def written(self, y: Var) -> Node:
        return equation(Apply(y.name, (self.place,), self.order), self.value)


@dataclass(frozen=True)
class Equation:
    line: Relation
    y: Var
    x: Var
    order: int
    starts: tuple[Start, ...]

    @classmethod
    def of(cls, task: Task) -> "Equation":
        line = task.slot("equation")
        rates = [part for part in walk(line) if isinstance(part, Derivative)]
        match list({(rate.body, rate.variable) for rate in rates}), line:
            case [(Var() as y, x)], Relation():
                order = max(rate.order for rate in rates)
                return cls(line, y, x, order, starts_of(task))
        raise CannotSolve("I need an equation in one function and its derivatives.")

    @cached_property
    def rates(self) -> list[sp.Symbol]:
        """Give a symbol for y, and for each of its derivatives."""
        return [to_sympy(self.y), *(to_sympy(Var(f"d_{k + 1}")) for k in range(self.order))]

    @cached_property
    def gap(self) -> sp.Expr:
        """Give the left side minus the right, in those symbols."""
        names: dict[Node, Node] = {
            Derivative(self.y, self.x, k + 1): Var(f"d_{k + 1}") for k in range(self.order)
        }
        left, right = (to_sympy(substitute(side, names)) for side in self.line.sides)
        return left - right

    @cached_property
    def coefficients(self) -> list[sp.Expr] | None:
        """Give what multiplies y and each derivative, if the equation is linear."""
        found = [sp.simplify(self.gap.diff(rate)) for rate in self.rates]
        return None if any(each.has(*self.rates) for each in found) else found

    @property
    def forcing(self) -> sp.Expr:
        """Give the right side of a linear equation, once every term in y is on the left."""
        return -self.gap.subs(dict.fromkeys(self.rates, 0))

    @cached_property
    def slope(self) -> sp.Expr:
        """Give dy/dx, for an equation of the first order."""
        factor = self.gap.diff(self.rates[-1])
        if self.order != 1 or factor.has(self.rates[1]):
            raise CannotSolve("I need an equation that gives the first derivative.")
        return -self.gap.subs(self.rates[1], 0) / factor

    def with_solution(self, formula: Node) -> list[Node]:
        """Write each side with a formula in place of the function."""
        rates = (Derivative(self.y, self.x, k + 1) for k in range(self.order))
        body = derivative_of(formula, self.x).body
        values: dict[Node, Node] = {each: Derivative(body, self.x, each.order) for each in rates}
        return [substitute(side, values | {self.y: formula}) for side in self.line.sides]

    def is_solved_by(self, formula: Node, conditions: tuple[Node, ...] = ()) -> bool | None:
        """Put a formula in, and differentiate it by numbers alone."""
        return agree(*self.with_solution(formula), conditions=conditions)


def starts_of(task: Task) -> tuple[Start, ...]:
    pairs = ((k, children(each)) for k, slot in enumerate(STARTS) for each in task.slots(slot))
    return tuple(Start(order, *pair) for order, pair in pairs)
