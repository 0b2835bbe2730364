"""Builds a task from the parts of a request, and makes sure that every part went into it."""

from collections.abc import Iterator
from dataclasses import replace

from core.maths import tree
from core.maths.requests.aims import AIMS
from core.maths.requests.aims.expressions import by_shape
from core.maths.requests.conditions import take_conditions, take_values
from core.maths.requests.parts import Parts, is_statement
from core.maths.requests.request import Unclear
from core.maths.task import Goal, Method, Rounding, Task
from core.maths.tree import Call, Num, walk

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
_INVERSE_TRIG = ("asin", "acos", "atan", "asec", "acsc", "acot", "arg")


def likely_aims(aim: str, parts: Parts) -> Iterator[str]:
    """Yield the aim to build. "Solve" with no equals sign may mean either of two."""
    has_statement = any(map(is_statement, parts.pieces()))
    asked = [piece for piece in parts.slots.get("given", []) if not is_statement(piece)]
    if aim in ("", "find", "solve_or_find") and parts.settings.get("implicit"):
        yield "differentiate"
    elif aim in ("", "find", "solve_or_find") and parts.settings.get("method") in _METHOD_AIMS:
        yield _METHOD_AIMS[parts.settings["method"]]
    elif aim == "complete_square" and has_statement and not asked and _is_set_to_zero(parts):
        parts.settings["method"] = Method.COMPLETING_SQUARE
        yield "solve"
    elif aim in ("solve_or_find", "solve") and len(asked) == 1 and not has_statement:
        if by_shape(asked[0], parts).goal is not Goal.SIMPLIFY:
            yield "find"
        else:
            yield from ("roots", "simplify")
    else:
        yield "find" if aim == "solve_or_find" else aim


def _is_set_to_zero(parts: Parts) -> bool:
    return any(len(tree.variables(piece)) == 1 for piece in parts.pieces() if _is_plain(piece))


def _is_plain(node: tree.Node) -> bool:
    return not any(isinstance(part, tree.Apply) for part in walk(node))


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
    if parts.settings.pop("other_method", False):
        parts.assumed.append(OTHER_METHOD)
    _take_angles(parts, task)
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


def _take_angles(parts: Parts, task: Task) -> None:
    """Accept "in degrees" or "in radians" only where the answer will really be in that unit."""
    unit = parts.settings.pop("angles", None)
    calls = {
        p.name for n in (*task.given, *task.conditions) for p in walk(n) if isinstance(p, Call)
    }
    if unit == "radians" and task.goal is Goal.SOLVE and "degrees" in calls:
        raise Unclear
    takes_angles = task.goal is Goal.EVALUATE and not calls.intersection(_INVERSE_TRIG)
    if unit == "degrees" and not ("degrees" in calls and (takes_angles or task.goal is Goal.SOLVE)):
        raise Unclear


def _is_defined(task: Task) -> bool:
    """Tell whether the task is free of functions that the message never defined."""
    return all(map(_is_plain, (*task.given, *task.conditions, *task.at)))
