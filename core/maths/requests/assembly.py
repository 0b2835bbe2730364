"""Builds a task from the parts of a request, and makes sure that every part went into it."""

from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import cache

from core.maths import catalogue, tree
from core.maths.goals import goal_of
from core.maths.requests.amounts import with_unit
from core.maths.requests.angles import in_unit
from core.maths.requests.conditions import take_conditions, take_values
from core.maths.requests.definitions import definition
from core.maths.requests.filling import aims
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import by_shape, is_lone, percentage_added
from core.maths.requests.unprompted import BY_VERB
from core.maths.slots import is_statement
from core.maths.task import SEVERAL, Rounding, Task
from core.maths.tree import Num, walk

OTHER_METHOD = "My steps may use a different method from the one you named."

# What a method is for, when the message names no goal: "x e^x by parts".
_METHOD_AIMS = {
    "formula": "roots",
    "first_principles": "differentiate",
    "logarithmic": "differentiate",
    "by_parts": "integrate",
}
NOTES = {
    "other_method": OTHER_METHOD,
    "extras": "I have answered the main question, and left out the extra parts.",
    "own_instruction": "I followed the exercise's own instruction, and not the one before it.",
}


def likely_aims(aim: str, parts: Parts) -> tuple[str, ...]:
    """Settle what the words left open. "Solve" with no equals sign may mean either of two aims."""
    if spotted := next(filter(None, (spot(aim, parts) for spot in _spotters())), None):
        return (spotted,)
    is_open = aim in ("", "find", "solve_or_find")
    if is_open and parts.settings.get("implicit"):
        return ("differentiate",)
    if is_open and parts.settings.get("method") in _METHOD_AIMS:
        return (_METHOD_AIMS[parts.settings["method"]],)
    match aim, parts.slots.get("given"), any(map(is_statement, parts.pieces())):
        case "complete_square", [equation], True if sides_of(equation) and not definition(equation):
            parts.settings["method"] = "completing_square"
            return ("solve",)
        case "" | "find" | "solve_or_find", [written], False if percentage_added(written):
            return ("add_percentage", "find")
        case "solve_or_find" | "solve", [expression], False:
            if is_lone(expression):
                raise Unclear
            is_algebra = by_shape(expression, parts).goal == "simplify"
            return ("roots", "simplify") if is_algebra else ("find",)
    return ("find" if aim == "solve_or_find" else aim,)


def assemble(aim: str, parts: Parts) -> Task:
    """Build the task, using up the parts."""
    if also := parts.settings.pop("also", ()):
        return _several((aim, *also), parts)
    task = (BY_VERB.get(aim) or aims()[aim])(parts)
    task = replace(task, at=task.at + take_values(parts, task))
    task = replace(
        task,
        conditions=task.conditions + take_conditions(parts, task),
        method=_take_method(parts, task),
        complex_numbers=parts.settings.pop("complex", False),
        rounding=_take_rounding(parts),
        written_as=parts.settings.pop("written_as", None),
    )
    if task.complex_numbers and task.written_as == "standard_form":
        task = replace(task, written_as=None)  # a + bi, as the answer already is
    parts.assumed += [note for flag, note in NOTES.items() if parts.settings.pop(flag, False)]
    task = with_unit(in_unit(task, parts), parts)
    for narrowed in _narrowings():
        task = narrowed(task, parts)
    letters = tree.variables(tree.Group("list", task.given))
    if parts.slots.get("parameter") == letters:  # "in terms of x", as the answer must be anyway
        parts.take("parameter")
    if parts.pieces() or any(parts.settings.values()) or not _is_defined(task):
        raise Unclear
    return task


@cache
def _narrowings() -> list[Callable[[Task, Parts], Task]]:
    """List the topics' ways of spotting their own goal in a plain sum: 6:9 is a ratio."""
    modules = catalogue.modules("aims")
    return [each for module in modules for each in getattr(module, "NARROWINGS", ())]


@cache
def _spotters() -> list[Callable[[str, Parts], str | None]]:
    """List the topics' ways of knowing their own aim by its maths: y′ = y is not algebra."""
    modules = catalogue.modules("aims")
    lists = ("FIRST_SPOTTERS", "SPOTTERS")
    return [each for name in lists for module in modules for each in getattr(module, name, ())]


def _several(listed: tuple[str, ...], parts: Parts) -> Task:
    copies = [parts.copy() for _ in listed]
    tasks = tuple(map(assemble, listed, copies))
    parts.assumed += [note for each in copies for note in each.assumed]
    return Task(SEVERAL, tasks[0].given, parts=tasks)


def _take_method(parts: Parts, task: Task) -> str | None:
    """Keep a method where it applies. Elsewhere it is a manner of speaking: "the sample mean"."""
    name = parts.settings.pop("method", None)
    return name if name in goal_of(task).methods else None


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
    if goal_of(task).unknown_functions:
        return True
    everything = tree.Group("list", (*task.given, *task.conditions, *task.at))
    defined = {found.name for found in map(definition, task.given) if found}
    return all(part.name in defined for part in walk(everything) if isinstance(part, tree.Apply))
