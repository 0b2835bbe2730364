"""The steps that lie ahead of a student, from wherever they have got to."""

from dataclasses import dataclass, replace
from functools import cached_property

from core.maths import tree
from core.maths.amounts import as_amount
from core.maths.build import unsigned
from core.maths.dialogue import words
from core.maths.dialogue.moves import is_balance, step_by
from core.maths.dialogue.shapes import alike, holds_part
from core.maths.dialogue.turns import Place
from core.maths.engine import Worked, work, work_task
from core.maths.equivalence import is_statement
from core.maths.leaks import Secret
from core.maths.notation import formula, plain
from core.maths.results import Answer, Question
from core.maths.steps import Step
from core.maths.task import Task
from core.maths.tree import Node


@dataclass(frozen=True)
class Plan:
    question: Question
    worked: Worked
    steps: tuple[Step, ...]

    @cached_property
    def secret(self) -> Secret:
        task, solution = self.worked.task, self.worked.solution
        said = as_amount(task, solution) or solution.answer_words
        return Secret(Answer(formula(solution.shown), "", said), self.worked.reading.maths.text)

    def is_safe(self, text: str) -> bool:
        return not self.secret.leaks(text)

    def may_show(self, index: int) -> bool:
        """Say whether the line that a step reaches keeps the answer back."""
        solution, step = self.worked.solution, self.steps[index]
        # Where the answer is a verdict, such as "it is prime", any step may give it.
        in_words = solution.answer_words and not solution.units
        if in_words and not solution.answer_words.endswith(plain(solution.shown)):
            return False
        is_last = index == len(self.steps) - 1
        return not is_last and self.is_safe(f"{step.say}: {plain(step.after)}")

    def may_tell(self, index: int) -> bool:
        """Say whether a step's move may be named. Near the answer, it must bring in no maths."""
        step = self.steps[index]
        if self.may_show(index):
            return True
        is_old = all(holds_part(step.before, unsigned(p)) for p in words.maths_in(step.say))
        is_verdict = bool(self.worked.solution.answer_words) and not self.worked.solution.units
        return is_old and not is_verdict and self.is_safe(step.say)

    def from_line(self, line: Node, move: str = "") -> "Plan | None":
        """Plan afresh from a student's own line, or from their move on it."""
        own = step_by(move, line) if move else None
        if move and own is None:
            return None
        rest = _steps_from(self.worked, own.after if own else line)
        steps = () if rest is None else (own, *rest) if own else rest
        return replace(self, steps=steps) if steps else None


def plan_for(question: Question, place: Place) -> Plan | None:
    """Solve a question again, by the way that the student is taking."""
    question = replace(question, method=place.method or question.method)
    worked = work(question)
    if not isinstance(worked, Worked) or not worked.solution.steps:
        return None
    plan = Plan(question, worked, worked.solution.steps)
    line = words.read(place.line) if place.line else None
    return (line and plan.from_line(line, place.move)) or plan


def _steps_from(worked: Worked, line: Node) -> tuple[Step, ...] | None:
    task, solution = worked.task, worked.solution
    if len(task.given) == 1 and is_statement(line) == is_statement(task.given[0]):
        again = work_task(replace(task, given=(line,)))
        if isinstance(again, Worked) and again.solution.answer == solution.answer:
            return again.solution.steps
    if not is_balance(line) or len(tree.variables(line)) != 1:
        return None
    # An equation inside a longer solution is solved, and the solution goes on from its root.
    inner = work_task(Task("solve", (line,)))
    if not isinstance(inner, Worked):
        return None
    ends = (
        n for n, step in enumerate(solution.steps, 1) if alike(step.after, inner.solution.shown)
    )
    end = next(ends, None)
    return None if end is None else (*inner.solution.steps, *solution.steps[end:])
