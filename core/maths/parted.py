"""Answers a question that is set in parts: (a), (b) and (c)."""

from collections.abc import Sequence
from dataclasses import replace

import sympy as sp

from core.maths.amounts import as_amount
from core.maths.checking import check_step
from core.maths.errors import BadTask
from core.maths.goals import Goal, presented, solution_of
from core.maths.notation import plain
from core.maths.requests.describing import describe, instruction, joined
from core.maths.requests.items import MOST_ITEMS, ROMAN
from core.maths.results import Formula
from core.maths.steps import Claim, Solution, Step
from core.maths.task import Task
from core.maths.tree import Group

PARTS = "parts"
_LABELS = {
    "letters": tuple("abcdefghijkl"),
    "roman": ROMAN,
    "numbers": tuple(str(number + 1) for number in range(MOST_ITEMS)),
}


def in_parts(tasks: Sequence[Task], labels: Sequence[str]) -> Task:
    style = "numbers" if labels[0].isdigit() else "roman" if labels[0] == "i" else "letters"
    return Task(PARTS, (), parts=tuple(tasks), choices=(("labels", style),))


def solve_parts(task: Task) -> Solution:
    """Solve the parts in order. The whole is verified only if every part is."""
    solved = {label: _solved(part) for label, part in _labelled(task).items()}
    each = list(solved.values())
    methods = dict.fromkeys(solution.confirmed_by or "" for solution in each)
    words = (
        f"({label}) {as_amount(part, solution) or solution.answer_words or plain(solution.shown)}"
        for (label, solution), part in zip(solved.items(), task.parts, strict=True)
    )
    return Solution(
        answer=sp.Tuple(*(solution.answer for solution in each)),
        shown=Group("list", tuple(solution.shown for solution in each)),
        steps=tuple(step for label in solved for step in _steps(label, solved[label])),
        skill=each[0].skill,
        confirmed_by=" and ".join(methods) if all(methods) else None,
        assumed=tuple(note for solution in each for note in solution.assumed),
        answer_words="; ".join(words),
        diagram=next((solution.diagram for solution in each if solution.diagram), None),
    )


def _labelled(task: Task) -> dict[str, Task]:
    if not 0 < len(task.parts) <= MOST_ITEMS:
        raise BadTask(f"A question has from 1 to {MOST_ITEMS} parts.")
    return dict(zip(_LABELS[task.choice("labels") or "letters"], task.parts, strict=False))


def _solved(part: Task) -> Solution:
    """Check a part's steps here, since each part has conditions of its own."""
    solution = presented(part, solution_of(part))
    under = replace(part, conditions=part.conditions + solution.conditions)
    if any(check_step(step, under) is False for step in solution.steps):
        return replace(solution, steps=(), confirmed_by=None)
    return solution


def _steps(label: str, solution: Solution) -> list[Step]:
    return [
        replace(_unclaimed(step), say=step.say if at else f"({label}) {step.say}")
        for at, step in enumerate(solution.steps)
    ]


def _unclaimed(step: Step) -> Step:
    return replace(step, claim=Claim.ASIDE, detail=tuple(map(_unclaimed, step.detail)))


def _say(task: Task) -> str:
    said = {label: instruction(part) for label, part in _labelled(task).items()}
    if len(set(said.values())) == 1:
        return said.popitem()[1]
    return "; ".join(f"({label}) {each}" for label, each in said.items())


def _show(task: Task) -> Formula:
    shown = {label: describe(part).maths for label, part in _labelled(task).items()}
    if len(set(shown.values())) == 1:
        return shown.popitem()[1]
    pieces = []
    for at, (label, maths) in enumerate(shown.items()):
        gap, space = ("; ", r";\quad ") if at else ("", "")
        pieces += [Formula(f"{gap}({label}) ", rf"{space}\text{{({label}) }}"), maths]
    return joined(*pieces)


GOALS = (
    Goal(
        PARTS,
        _say,
        solve_parts,
        {},
        handles=("parts",),
        choices={"labels": tuple(_LABELS)},
        answer="list",
        show=_show,
    ),
)
