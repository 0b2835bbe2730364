"""One declaration for each thing that can be asked, and the list of them all."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from importlib import import_module
from typing import Literal

from core.maths import catalogue
from core.maths.errors import BadTask, CannotSolve
from core.maths.presenting import present
from core.maths.results import Formula
from core.maths.slots import Slot
from core.maths.steps import Solution
from core.maths.task import SEVERAL, Task
from core.maths.tree import Node

Solver = Callable[[Task], Solution]
# "value" is a number or an expression. In a list the order counts, and in a set it does not.
AnswerType = Literal[
    "value", "quantity", "list", "set", "interval", "point", "ratio", "equation", "time", "word"
]
_ALWAYS_HANDLED = ("goal", "given", "names", "choices", "method", "rounding", "written_as", "unit")
# Goals that belong to no one topic.
_GENERAL = (
    "core.maths.several",
    "core.maths.parted",
    "core.maths.options",
    "core.maths.situations.goals",
)


@dataclass(frozen=True)
class Goal:
    name: str
    say: str | Callable[[Task], str]  # the instruction; it may hold a {slot} or a {choice}
    solve: Solver
    slots: Mapping[str, str]  # name -> kind, as `Slot.declared` reads it
    # The task's other fields that the solver honours; a task that sets another is declined.
    handles: tuple[str, ...] = ()
    on_interval: bool = False  # "on [0, 3]" is a condition on its letter
    methods: Mapping[str, str] = field(default_factory=dict)  # name -> "by factorising"
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # name -> its values
    answer: AnswerType = "value"
    form: str = "simplest"  # what makes an answer finished: one of those in marking/form.py
    graph: str = ""  # the kind of graph that helps: one of those in plotting/solved.py
    # What becomes of the £ in its amounts: a mean keeps it, a percentage of one in another cancels
    # it, and a goal that scales its first amount keeps that one's.
    amounts: Literal["keeps", "cancels", "scales"] | None = None
    label: str = ""  # names its answer among several, if the instruction will not do
    show: Callable[[Task], Formula | Node] | None = None  # the maths as read, if not its slots
    rounds_itself: bool = False  # its solver honours `Task.rounding`, as the engine does for others
    unknown_functions: bool = False  # its maths may hold an f that has no formula
    quantities: tuple[str, ...] = ()  # what `Task.find` may name
    # Tells whether an option that is a sentence says what the solution does; None to go by value.
    agrees_with: Callable[[Task, Solution, str], bool | None] | None = None

    @property
    def all_slots(self) -> list[Slot]:
        return [Slot.declared(name, kind) for name, kind in self.slots.items()]


@cache
def goals() -> dict[str, Goal]:
    """List every goal by name."""
    found: dict[str, Goal] = {}
    for module in (*catalogue.modules("goals"), *map(import_module, _GENERAL)):
        for goal in module.GOALS:
            if found.setdefault(goal.name, goal) is not goal:
                raise ValueError(f"{module.__name__} repeats the goal {goal.name}")
    return found


def goal_of(task: Task) -> Goal:
    if task.goal not in goals():
        raise BadTask(f"There is no goal called {task.goal}.")
    return goals()[task.goal]


def with_names(task: Task) -> Task:
    """Name the slots of a task whose maths is simply in the goal's order."""
    if task.names or task.goal == SEVERAL:
        return task
    slots, names = goal_of(task).all_slots, []
    spare = len(task.given) - sum(not slot.optional for slot in slots)
    for slot in slots:
        extra = max(0, spare if slot.many else min(spare, slot.optional))
        names += [slot.name] * (extra + (not slot.optional))
        spare -= extra
    if spare:
        raise BadTask(f"The goal {task.goal} takes {', '.join(slot.name for slot in slots)}.")
    return replace(task, names=tuple(names))


def solution_of(task: Task) -> Solution:
    """Hand a task to its goal's solver. Solvers put smaller questions to other topics this way."""
    goal = goal_of(task)
    handled = (*_ALWAYS_HANDLED, *goal.handles)
    ignored = any(getattr(task, each.name) for each in fields(task) if each.name not in handled)
    if ignored or task.method not in (None, *goal.methods):
        raise CannotSolve("I can't do that in quite the way you asked.")
    return goal.solve(with_names(task))


def presented(task: Task, solution: Solution) -> Solution:
    """Round the answer, or write it in another form, if the task asks and its solver has not."""
    return present(replace(task, rounding=None) if goal_of(task).rounds_itself else task, solution)
