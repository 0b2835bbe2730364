"""What a solver promises: it checks its answer by a second method."""

from core.maths.errors import CannotSolve
from core.maths.numeric import agree
from core.maths.task import Task
from core.maths.tree import Node, variables

DISAGREED = "My two ways of working this out didn't agree, so I won't guess."


def confirmed(agreed: bool | None, method: str) -> str | None:
    """Name the second method if it agreed, and decline if it did not."""
    if agreed is False:
        raise CannotSolve(DISAGREED)
    return method if agreed else None


def confirmed_equal(question: Node, answer: Node, task: Task) -> str | None:
    """Compare an answer with its question by putting numbers in."""
    same = agree(question, answer, conditions=task.conditions, complex_numbers=task.complex_numbers)
    return confirmed(
        same, "trying numbers in both forms" if variables(question) else "recalculating"
    )
