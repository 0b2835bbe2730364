"""What can be asked about a ratio."""

from dataclasses import replace

from core.maths.goals import Goal, solution_of
from core.maths.steps import Solution
from core.maths.task import Task


def _simplify(task: Task) -> Solution:
    return replace(solution_of(replace(task, goal="simplify", names=())), skill="ratio")


GOALS = (
    Goal(
        "simplify_ratio",
        "Simplify the ratio",
        _simplify,
        {"ratio": "ratio"},
        handles=("at", "conditions"),
        answer="ratio",
    ),
)
