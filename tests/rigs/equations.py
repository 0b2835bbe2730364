"""Sets a solving task from typed maths, and holds every solution to the same standard."""

from core.maths.checking import check_step
from core.maths.goals import solution_of
from core.maths.notation import parse, plain
from core.maths.task import Task
from core.maths.tree import Var


def task_for(text, *, goal="solve", find="", where="", **fields):
    conditions = (parse(where),) if where else ()
    return Task(goal, (parse(text),), tuple(map(Var, find)), conditions=conditions, **fields)


def solved(text, **options):
    """Solve, insisting that the second method agreed and that every step is shown to be true."""
    task = task_for(text, **options)
    solution = solution_of(task)
    assert solution.confirmed_by
    assert [step.say for step in solution.steps if not check_step(step, task)] == []
    return solution


def answer(text, **options):
    """Give the confirmed answer as it is shown."""
    task = task_for(text, **options)
    solution = solution_of(task)
    assert solution.confirmed_by
    return plain(solution.shown)


def lines(solution):
    return [plain(step.after) for step in solution.steps]
