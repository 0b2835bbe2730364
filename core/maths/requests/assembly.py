"""Builds a task from the parts of a request, and makes sure that every part went into it."""

from dataclasses import replace
from decimal import Decimal

from core.maths import tree
from core.maths.notation import plain
from core.maths.notation.doubts import AS_RECURRING
from core.maths.requests.aims import AIMS
from core.maths.requests.aims.expressions import by_shape, is_lone
from core.maths.requests.aims.numbers import percentage_added
from core.maths.requests.amounts import with_unit
from core.maths.requests.angles import in_unit
from core.maths.requests.conditions import take_conditions, take_values
from core.maths.requests.definitions import definition
from core.maths.requests.parts import Parts, is_statement, sides_of
from core.maths.requests.request import Unclear
from core.maths.task import Goal, Method, Rounding, Task
from core.maths.tree import Num, walk

OTHER_METHOD = "My steps may use a different method from the one you named."

_SPREAD = {Goal.VARIANCE, Goal.STANDARD_DEVIATION}
_METHOD_GOALS = {
    Method.FACTORING: {Goal.SOLVE},
    Method.FORMULA: {Goal.SOLVE},
    Method.COMPLETING_SQUARE: {Goal.SOLVE},
    Method.SQUARE_ROOTS: {Goal.SOLVE},
    Method.SUBSTITUTION: {Goal.SOLVE, Goal.INTEGRATE},
    Method.ELIMINATION: {Goal.SOLVE},
    Method.FIRST_PRINCIPLES: {Goal.DIFFERENTIATE},
    Method.LOGARITHMIC: {Goal.DIFFERENTIATE},
    Method.BY_PARTS: {Goal.INTEGRATE},
    Method.LHOPITAL: {Goal.LIMIT},
    Method.HALF_ANGLE: {Goal.EVALUATE, Goal.SIMPLIFY},
    Method.SAMPLE: _SPREAD,
    Method.POPULATION: _SPREAD,
}
# What a method is for, when the message names no goal: "x e^x by parts".
_METHOD_AIMS = {
    "formula": "roots",
    "first_principles": "differentiate",
    "logarithmic": "differentiate",
    "by_parts": "integrate",
}
_NOTES = {
    "other_method": OTHER_METHOD,
    "extras": "I have answered the main question, and left out the extra parts.",
}


def likely_aims(aim: str, parts: Parts) -> tuple[str, ...]:
    """Settle what the words left open. "Solve" with no equals sign may mean either of two aims."""
    is_open = aim in ("", "find", "solve_or_find")
    if is_open and parts.settings.get("implicit"):
        return ("differentiate",)
    if is_open and parts.settings.get("method") in _METHOD_AIMS:
        return (_METHOD_AIMS[parts.settings["method"]],)
    match aim, parts.slots.get("given"), any(map(is_statement, parts.pieces())):
        case "complete_square", [equation], True if sides_of(equation) and not definition(equation):
            parts.settings["method"] = Method.COMPLETING_SQUARE
            return ("solve",)
        case "" | "find" | "solve_or_find", [written], False if percentage_added(written):
            return ("add_percentage", "find")
        case "solve_or_find" | "solve", [expression], False:
            if is_lone(expression):
                raise Unclear
            is_algebra = by_shape(expression, parts).goal is Goal.SIMPLIFY
            return ("roots", "simplify") if is_algebra else ("find",)
    return ("find" if aim == "solve_or_find" else aim,)


def assemble(aim: str, parts: Parts) -> Task:
    """Build the task, using up the parts."""
    if also := parts.settings.pop("also", ()):
        return _several((aim, *also), parts)
    task = AIMS[aim](parts)
    task = replace(task, at=take_values(parts, task))
    task = replace(
        task,
        conditions=take_conditions(parts, task),
        method=_take_method(parts, task.goal),
        complex_numbers=parts.settings.pop("complex", False),
        rounding=_take_rounding(parts),
        written_as=parts.settings.pop("written_as", None),
    )
    if task.complex_numbers and task.written_as == "standard_form":
        task = replace(task, written_as=None)  # a + bi, as the answer already is
    parts.assumed += [note for flag, note in _NOTES.items() if parts.settings.pop(flag, False)]
    task = _as_typed(task, parts)
    task = with_unit(in_unit(task, parts), parts)
    letters = tree.variables(tree.Group("list", task.given))
    if parts.slots.get("parameter") == letters:  # "in terms of x", as the answer must be anyway
        parts.take("parameter")
    if parts.pieces() or any(parts.settings.values()) or not _is_defined(task):
        raise Unclear
    return task


def _several(aims: tuple[str, ...], parts: Parts) -> Task:
    copies = [parts.copy() for _ in aims]
    tasks = tuple(map(assemble, aims, copies))
    parts.assumed += [note for each in copies for note in each.assumed]
    return Task(Goal.SEVERAL, tasks[0].given, parts=tasks)


def _as_typed(task: Task, parts: Parts) -> Task:
    """Keep "0.333… as a fraction" a question, though the reader has already made it 1/3."""
    notes = [note for note in parts.assumed if AS_RECURRING in note]
    match task:
        case Task(given=(tree.Div(Num(), Num()) as value,), written_as="fraction", rounding=None):
            if len(notes) == 1 and notes[0].endswith(f" {plain(value)}."):
                parts.assumed.remove(notes[0])
                return Task(Goal.RECURRING, (value,))
    return task


def _take_method(parts: Parts, goal: Goal) -> Method | None:
    """Keep a method where it applies. Elsewhere it is a manner of speaking: "the sample mean"."""
    name = parts.settings.pop("method", None)
    return Method(name) if name and goal in _METHOD_GOALS[Method(name)] else None


def _take_rounding(parts: Parts) -> Rounding | None:
    asked = [Rounding(int(n.digits)) for n in parts.take("places") if isinstance(n, Num)]
    asked += [
        Rounding(int(n.digits), "figures") for n in parts.take("figures") if isinstance(n, Num)
    ]
    units = (Decimal(n.digits) for n in parts.take("nearest") if isinstance(n, Num))
    asked += [Rounding(-unit.adjusted()) for unit in units]
    if "nearest" in parts.settings:
        asked.append(Rounding(parts.settings.pop("nearest")))
    if len(set(asked)) > 1 or Rounding(0, "figures") in asked:
        raise Unclear
    return asked[0] if asked else None


def _is_defined(task: Task) -> bool:
    """Tell whether the task is free of functions that the message never defined."""
    everything = tree.Group("list", (*task.given, *task.conditions, *task.at))
    return not any(isinstance(part, tree.Apply) for part in walk(everything))
