"""Ask the calculus solvers a question, and check every step of what comes back."""

from dataclasses import replace

from core.maths.checking import check_step
from core.maths.goals import solution_of
from core.maths.notation import parse, plain
from core.maths.numeric import agree
from core.maths.task import Task
from core.maths.tree import Var

X = Var("x")


def maths(text):
    return parse(text, calculus=True)


def solve(goal, *given, **fields):
    task = Task(goal, given, **fields)
    solution = solution_of(task)
    task = replace(task, conditions=task.conditions + solution.conditions)
    false_steps = [step.say for step in solution.steps if check_step(step, task) is False]
    assert not false_steps
    return solution


def equals(solution, text):
    return agree(solution.shown, maths(text), conditions=solution.conditions) is True


def rules_of(solution):
    return [step.rule.name for step in solution.steps]


def lines_of(solution):
    return [plain(step.after) for step in solution.steps]
