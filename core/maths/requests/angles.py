"""Honours "in degrees" and "in radians", or declines if the answer would not be in that unit."""

from dataclasses import replace

from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.task import Goal, Task
from core.maths.tree import Call, Const, Div, Mul, Node, Num, walk

_INVERSE_TRIG = {"asin", "acos", "atan", "asec", "acsc", "acot", "arg"}
_TO_DEGREES = Div(Num("180"), Const("pi"))
_TO_RADIANS = Div(Const("pi"), Num("180"))


def in_unit(task: Task, parts: Parts) -> Task:
    """Take the unit from the parts, and convert the answer to it where it is an angle."""
    unit = parts.settings.pop("angles", None)
    if unit is None:
        return task
    pieces = [part for node in (*task.given, *task.conditions) for part in walk(node)]
    calls = {part.name for part in pieces if isinstance(part, Call)}
    has_degrees = "degrees" in calls
    match unit, task.goal, task.given[0]:
        case _, Goal.SOLVE, _ if has_degrees == (unit == "degrees"):
            return task
        case "radians", Goal.EVALUATE, Call("degrees", (size,)):
            return _scaled(task, size, _TO_RADIANS)
        case "radians", _, _ if calls and not has_degrees:
            return task
        case "degrees", Goal.EVALUATE, angle if not calls or _is_inverse_trig(angle):
            parts.assumed.append("The answer is in degrees.")
            return _scaled(task, angle, _TO_DEGREES)
        case "degrees", Goal.EVALUATE, _ if calls > {"degrees"} and not calls & _INVERSE_TRIG:
            return task  # "sin 1 in degrees" speaks of the angle given
    raise Unclear


def _is_inverse_trig(node: Node) -> bool:
    return isinstance(node, Call) and node.name in _INVERSE_TRIG


def _scaled(task: Task, angle: Node, factor: Node) -> Task:
    return replace(task, given=(Mul((angle, factor), explicit=True),))
