"""Answers a question that asks for several things: the HCF and the LCM."""

from dataclasses import replace

import sympy as sp

from core.maths.amounts import as_amount
from core.maths.errors import BadTask
from core.maths.goals import Goal, goal_of, presented, solution_of
from core.maths.notation import plain
from core.maths.requests.describing import instruction
from core.maths.steps import Solution
from core.maths.task import SEVERAL, Task
from core.maths.tree import Group


def solve_each(task: Task) -> Solution:
    """Solve the parts in the order asked. The whole is verified only if every part is."""
    if not task.parts:
        raise BadTask("There are no parts to answer.")
    solved = [presented(part, solution_of(part)) for part in task.parts]
    methods = dict.fromkeys(each.confirmed_by or "" for each in solved)
    return Solution(
        answer=sp.Tuple(*(each.answer for each in solved)),
        shown=Group("list", tuple(each.shown for each in solved)),
        steps=tuple(dict.fromkeys(step for each in solved for step in each.steps)),
        skill=solved[0].skill,
        confirmed_by=" and ".join(methods) if all(methods) else None,
        assumed=tuple(note for each in solved for note in each.assumed),
        answer_words=". ".join(map(_labelled, task.parts, solved)),
        conditions=tuple(condition for each in solved for condition in each.conditions),
        diagram=next((each.diagram for each in solved if each.diagram), None),
    )


def _labelled(task: Task, solution: Solution) -> str:
    label = goal_of(task).label or _wanted(task).removeprefix("the ")
    words = as_amount(task, solution) or solution.answer_words
    said = words[:1].lower() + words[1:] or plain(solution.shown)
    return f"{label[:1].upper()}{label[1:]}: {said}"


def _wanted(task: Task) -> str:
    bare = replace(task, method=None, rounding=None, written_as=None)
    return instruction(bare).removeprefix("Find ")


def _say(task: Task) -> str:
    *first, last = task.parts
    return f"Find {', '.join(map(_wanted, first))} and {instruction(last).removeprefix('Find ')}"


GOALS = (Goal(SEVERAL, _say, solve_each, {}, handles=("parts",), answer="list"),)
