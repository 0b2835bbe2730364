"""Confirm results with numbers alone, and find what must be assumed of the other letters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import sympy as sp

from core.maths.build import ZERO
from core.maths.confirming import DISAGREED
from core.maths.errors import CannotSolve
from core.maths.lists import in_words
from core.maths.numeric import agree, sample_points, undefined_at, value_at
from core.maths.steps import Solution
from core.maths.task import Task
from core.maths.topics.calculus.lines import value_of, words
from core.maths.tree import Add, Comparison, Derivative, Group, Node, Relation, Var, variables

Check = Callable[[Sequence[Node]], bool | None]  # is the result right under these conditions?


def confirm_equal(question: Node, answer: Node, conditions: Sequence[Node] = ()) -> bool:
    """Say whether numbers confirm the answer, and refuse one that they contradict."""
    verdict = agree(question, answer, conditions=conditions)
    if verdict is False:
        raise CannotSolve(DISAGREED)
    return bool(verdict)


def derivative_of(body: Node, x: Var) -> Derivative:
    """Build a derivative in which a lone letter is a constant, and not the y of dy/dx."""
    return Derivative(Add((body,)) if isinstance(body, Var) else body, x)


def is_antiderivative(
    answer: Node, integrand: Node, x: Var, conditions: Sequence[Node]
) -> bool | None:
    """Differentiate numerically. The answer must exist wherever the integrand does."""
    for point in sample_points((integrand, answer, x), conditions):
        if value_at(integrand, point) is not None and undefined_at(answer, point):
            return False
    return agree(derivative_of(answer, x), integrand, conditions=conditions)


@dataclass(frozen=True)
class Parameters:
    """The other letters in a question. Like a textbook, we first take them to be positive."""

    letters: tuple[Var, ...]
    task: Task

    @classmethod
    def of(cls, question: Node, x: Var, task: Task) -> "Parameters":
        return cls(tuple(v for v in variables(question) if v != x), task)

    def value(self, node: Node) -> sp.Expr:
        """Give the exact value of a line, with the parameters positive."""
        positive = {value_of(v): sp.Symbol(v.name, positive=True) for v in self.letters}
        return value_of(node).xreplace(positive)

    def compared_with_zero(self, sign: Comparison) -> tuple[Relation, ...]:
        """State a sign for each parameter of which the question says nothing."""
        named = variables(Group("list", self.task.conditions))
        return tuple(Relation((v, ZERO), (sign,)) for v in self.letters if v not in named)

    def confirm(
        self, solution: Solution, check: Check, method: str, *, signs_matter: bool = False
    ) -> Solution:
        """Check a solution, and name only the assumptions that it needs."""
        given = self.task.conditions
        positive, negative = self.compared_with_zero(">"), self.compared_with_zero("<")
        verdict = check((*given, *positive))
        # The working took every parameter to be positive, whatever the question says of it.
        if verdict is False or (verdict is None and len(positive) < len(self.letters)):
            raise CannotSolve(DISAGREED)
        needed = bool(positive) and (
            signs_matter or not (check((*given, *negative)) and check(given))
        )
        claims = [words("{}", condition) for condition in positive if needed] + [
            words("{} ≠ 0", divisor)
            for divisor in self._divisors(self.value(solution.shown))
            if not (needed and divisor.is_positive)
        ]
        assumed = [f"I assumed that {in_words(claims)}."] if claims else []
        return replace(
            solution,
            confirmed_by=method if verdict else None,
            assumed=(*solution.assumed, *assumed),
            conditions=positive if needed else (),
        )

    def _divisors(self, answer: sp.Expr) -> list[sp.Expr]:
        names = {letter.name for letter in self.letters}
        bases = {power.base for power in answer.atoms(sp.Pow) if power.exp.is_negative}
        bases = {base.args[0] if isinstance(base, sp.Abs) else base for base in bases}
        only_parameters = (b for b in bases if {s.name for s in b.free_symbols} <= names)
        return sorted((b for b in only_parameters if b.free_symbols), key=str)
