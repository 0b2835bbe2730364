"""Puts a solution together from smaller questions, keeping their steps and their checks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from core.maths.confirming import confirmed
from core.maths.goals import solution_of
from core.maths.presenting import without_glimpse
from core.maths.slots import is_statement
from core.maths.steps import Ask, Claim, Rule, Solution, Step
from core.maths.task import Task
from core.maths.tree import Node, Var, equation, variables


@dataclass
class Working:
    steps: list[Step] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)
    all_confirmed: bool = True  # every smaller result had its own second method

    def result(self, task: Task) -> Solution:
        """Solve a smaller question, without showing its steps."""
        solution = solution_of(task)
        self.all_confirmed &= bool(solution.confirmed_by)
        return solution

    def show(self, task: Task) -> Solution:
        """Solve a smaller question, and show its steps."""
        solution = self.result(task)
        self.steps += solution.steps
        self.assumed += solution.assumed
        return solution

    def write(
        self,
        rule: Rule,
        say: str,
        line: Node,
        claim: Claim = Claim.ASIDE,
        *,
        detail: Sequence[Step] = (),
        ask: Ask | None = None,
    ) -> None:
        """Write one line. Claim it as a FACT wherever it is true by itself, and it is checked."""
        before = self.steps[-1].after if self.steps else line
        self.steps.append(Step(rule, say, before, line, claim, tuple(detail), ask))

    def work_out(
        self, rule: Rule, say: str, formula: Node, name: Node | None = None, ask: Ask | None = None
    ) -> Solution:
        """Write a calculation, as `name = …` if it has one, and then simplify it step by step."""
        solution = self.result(Task("simplify" if variables(formula) else "evaluate", (formula,)))

        def named(line: Node) -> Node:
            return equation(name, line) if name and not is_statement(line) else line

        self.write(rule, say, named(formula), ask=ask)
        for step in solution.steps:
            if name is None:
                self.steps.append(step)
            else:  # the step inside it is the one that is checked
                self.write(step.rule, step.say, named(step.after), detail=[step], ask=step.ask)
        value = without_glimpse(solution.shown)
        if not solution.steps and value != formula:
            self.write(rule, "Work it out", named(value))
        return Solution(solution.answer, value, (), solution.skill, solution.confirmed_by)

    def solve(
        self, equations: Sequence[Node], unknowns: Sequence[Var], conditions: Sequence[Node] = ()
    ) -> Solution:
        """Solve equations that have been written, and show the steps."""
        task = Task("solve", tuple(equations), tuple(unknowns), conditions=tuple(conditions))
        return self.show(task)

    def finish(
        self, answer: Any, shown: Node, skill: str, agreed: bool | None, method: str, **more: Any
    ) -> Solution:
        """Finish, given the verdict of a second method that shares no formula with the first."""
        method_used = confirmed(agreed, method) if self.all_confirmed or not agreed else None
        assumed = tuple(dict.fromkeys(self.assumed))
        return Solution(answer, shown, tuple(self.steps), skill, method_used, assumed, **more)
