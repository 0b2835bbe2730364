"""Answers a question that asks for several things about the same maths: the HCF and the LCM."""

from collections.abc import Callable

import sympy as sp

from core.maths.notation import plain
from core.maths.solvers.contract import accept
from core.maths.solvers.numbers import as_amount, present
from core.maths.steps import Solution
from core.maths.task import Goal, Task
from core.maths.tree import Group

LABELS = {Goal.HCF: "HCF", Goal.LCM: "LCM", Goal.FUNCTION_RANGE: "Range"}


def solve_each(solver_for: Callable[[Goal], Callable[[Task], Solution]], task: Task) -> Solution:
    """Solve the parts in the order asked. The whole is verified only if every part is."""
    accept(task, "parts")
    solved = [present(part, solver_for(part.goal)(part)) for part in task.parts]
    methods = dict.fromkeys(each.confirmed_by or "" for each in solved)
    return Solution(
        answer=sp.Tuple(*(each.answer for each in solved)),
        shown=Group("list", tuple(each.shown for each in solved)),
        steps=tuple(dict.fromkeys(step for each in solved for step in each.steps)),
        skill=solved[0].skill,
        confirmed_by=" and ".join(methods) if all(methods) else None,
        assumed=tuple(note for each in solved for note in each.assumed),
        answer_words=". ".join(map(_labelled, task.parts, solved)),
    )


def _labelled(task: Task, solution: Solution) -> str:
    label = LABELS.get(task.goal, task.goal.replace("_", " ").capitalize())
    words = as_amount(task, solution) or solution.answer_words
    return f"{label}: {words[:1].lower() + words[1:] or plain(solution.shown)}"
