"""A function of one letter, and the smaller questions that are asked about it."""

from dataclasses import dataclass, field

import sympy as sp

from core.maths.confirming import confirmed
from core.maths.errors import CannotSolve
from core.maths.goals import solution_of
from core.maths.numeric import agree
from core.maths.steps import Solution
from core.maths.symbolic import from_sympy
from core.maths.task import Task
from core.maths.topics.equations.framing import IN_DEGREES
from core.maths.tree import Call, Derivative, Group, Node, Var, equation, variables, walk

_JUMPING = ("floor", "ceil", "sign", "mod", "factorial", "choose", "permute", "acot", "min", "max")


@dataclass
class Curve:
    formula: Node
    x: Var
    conditions: tuple[Node, ...]
    checks: list[str | None] = field(default_factory=list)  # one for each result relied on

    @classmethod
    def of(cls, task: Task) -> "Curve":
        """Take the task's first formula, if it has no breaks but those in its domain."""
        everything = Group("list", (*task.given, *task.conditions))
        letters = variables(everything)
        if len(letters) != 1:
            raise CannotSolve("I need a function of just one letter for that.")
        if any(isinstance(part, Call) and part.name in _JUMPING for part in walk(everything)):
            raise CannotSolve("I can't do that for a graph with jumps.")
        return cls(task.given[0], letters[0], task.conditions)

    def ask(self, task: Task) -> Solution:
        """Solve a smaller question, and keep a record of whether it was confirmed."""
        solution = solution_of(task)
        if IN_DEGREES in solution.assumed:
            raise CannotSolve("I can only do that with angles in radians.")
        self.checks.append(solution.confirmed_by)
        return solution

    def domain(self, formula: Node) -> Solution:
        """Find where a formula is defined, within the conditions."""
        return self.ask(Task("domain", (formula,), (self.x,), conditions=self.conditions))

    def gradient(self) -> Solution:
        """Differentiate."""
        return self.ask(Task("differentiate", (Derivative(self.formula, self.x),)))

    def meeting(self, left: Node, right: Node) -> tuple[list[sp.Expr], Solution]:
        """Find where two formulas are equal, from left to right."""
        line = equation(left, right)
        solution = self.ask(Task("solve", (line,), conditions=self.conditions))
        if not solution.answer.is_finite_set:
            raise CannotSolve("That happens endlessly often. Give me a range to look in.")
        return sorted(solution.answer, key=float), solution

    def value(self, formula: Node, place: sp.Expr) -> Solution:
        """Work a formula out at one place."""
        at = (equation(self.x, from_sympy(place)),) if variables(formula) else ()
        return self.ask(Task("evaluate", (formula,), at=at))

    def confirm(self, first: Node, second: Node) -> None:
        """Compare two values by numbers alone."""
        self.checks.append(confirmed(agree(first, second), "recalculating"))

    @property
    def confirmed_by(self) -> str | None:
        """Name the second method, if every result relied on had one."""
        return "checking each part with numbers" if all(self.checks) else None
