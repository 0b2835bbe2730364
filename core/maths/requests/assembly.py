"""Builds a task from the parts of a request, and makes sure that every part went into it."""

from dataclasses import replace

from core.maths import tree
from core.maths.requests.aims import AIMS
from core.maths.requests.aims.expressions import by_shape, is_lone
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
        case "solve_or_find" | "solve", [expression], False:
            if is_lone(expression):
                raise Unclear
            is_algebra = by_shape(expression, parts).goal is Goal.SIMPLIFY
            return ("roots", "simplify") if is_algebra else ("find",)
    return ("find" if aim == "solve_or_find" else aim,)


def assemble(aim: str, parts: Parts) -> Task:
    """Build the task, using up the parts."""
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
    task = in_unit(task, parts)
    letters = tree.variables(tree.Group("list", task.given))
    if parts.slots.get("parameter") == letters:  # "in terms of x", as the answer must be anyway
        parts.take("parameter")
    if parts.pieces() or any(parts.settings.values()) or not _is_defined(task):
        raise Unclear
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
    if "nearest" in parts.settings:
        asked.append(Rounding(parts.settings.pop("nearest")))
    if len(set(asked)) > 1 or Rounding(0, "figures") in asked:
        raise Unclear
    return asked[0] if asked else None


def _is_defined(task: Task) -> bool:
    """Tell whether the task is free of functions that the message never defined."""
    everything = tree.Group("list", (*task.given, *task.conditions, *task.at))
    return not any(isinstance(part, tree.Apply) for part in walk(everything))
