"""Honours "in degrees" and "in radians", or declines if the answer would not be in that unit."""

from dataclasses import replace
from math import inf

from core.maths.notation.doubts import SHIFT_IN_RADIANS
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.tree import (
    Call,
    Const,
    Div,
    Mul,
    Neg,
    Node,
    Num,
    Relation,
    Var,
    equation,
    substitute,
    variables,
    walk,
)

TRIG = {"sin", "cos", "tan", "sec", "csc", "cot"}
SMALLEST_IN_DEGREES = 10  # a smaller value of an angle is likelier to be in radians
_INVERSE_TRIG = {"asin", "acos", "atan", "asec", "acsc", "acot", "arg"}
_TO_DEGREES = Div(Num("180"), Const("pi"))
_TO_RADIANS = Div(Const("pi"), Num("180"))


def in_unit(task: Task, parts: Parts) -> Task:
    """Take the unit from the parts, and convert the answer to it where it is an angle."""
    unit = parts.settings.pop("angles", None)
    pieces = [part for node in (*task.given, *task.conditions) for part in walk(node)]
    calls = {part.name for part in pieces if isinstance(part, Call)}
    has_degrees = "degrees" in calls
    may_be_degrees = calls & TRIG and Const("pi") not in pieces and _is_only_an_angle(task)
    if may_be_degrees and (unit == "degrees" or (not unit and _suggests_degrees(task, parts))):
        parts.assumed[:] = [note for note in parts.assumed if note != SHIFT_IN_RADIANS]
        return replace(task, in_degrees=True)
    if task.goal == "evaluate" and task.at and unit != "radians":
        task = replace(task, at=tuple(_as_angle(value, task, parts) for value in task.at))
    if unit is None:
        return task
    match unit, task.goal, task.given[0]:
        case _, "solve", _ if has_degrees == (unit == "degrees"):
            return task
        case "radians", "evaluate", Call("degrees", (size,)):
            return _scaled(task, size, _TO_RADIANS)
        case "radians", "evaluate", Neg(Call("degrees", (size,))):
            return _scaled(task, Neg(size), _TO_RADIANS)
        case "radians", _, _ if calls and not has_degrees:
            return task
        case "degrees", "evaluate", angle if not calls or _is_inverse_trig(angle):
            parts.assumed.append("The answer is in degrees.")
            return _scaled(task, angle, _TO_DEGREES)
        case "degrees", "evaluate", _ if calls > {"degrees"} and not calls & _INVERSE_TRIG:
            return task  # "sin 1 in degrees" speaks of the angle given
    raise Unclear


def _is_only_an_angle(task: Task) -> bool:
    """Tell whether this is one equation whose letter is nowhere but inside trig functions."""
    if task.goal != "solve" or len(task.given) != 1 or len(variables(*task.given)) != 1:
        return False
    return not _outside_trig(*task.given)


def _outside_trig(line: Node) -> list[Var]:
    waves = (part for part in walk(line) if isinstance(part, Call) and part.name in TRIG)
    return variables(substitute(line, dict.fromkeys(waves, Num("0"))))


def _as_angle(value: Relation, task: Task, parts: Parts) -> Relation:
    """Read "sin x when x = 30" as sin 30 is read."""
    (formula,), (letter, size) = task.given, value.sides
    insides = [p.args[0] for p in walk(formula) if isinstance(p, Call) and p.name in TRIG]
    is_angle = letter in variables(formula) and letter not in _outside_trig(formula)
    is_plain = all(isinstance(p, Var | Num | Mul | Div) for each in insides for p in walk(each))
    smallest = {"auto": SMALLEST_IN_DEGREES, "degrees": 0, "radians": inf}[parts.conventions.angles]
    match size:
        case Num(digits) | Neg(Num(digits)) if is_angle and is_plain and float(digits) >= smallest:
            parts.assumed.append("I took angles to be in degrees.")
            return equation(letter, Call("degrees", (size,)))
    return value


def _suggests_degrees(task: Task, parts: Parts) -> bool:
    """Follow the class's own setting, or else a shift such as the 30 of sin(x + 30)."""
    if task.conditions:
        limits = (part for condition in task.conditions for part in walk(condition))
        is_marked = any(isinstance(part, Call) and part.name == "degrees" for part in limits)
        return is_marked and SHIFT_IN_RADIANS in parts.assumed
    if parts.conventions.angles == "auto":
        return SHIFT_IN_RADIANS in parts.assumed
    return parts.conventions.angles == "degrees"


def _is_inverse_trig(node: Node) -> bool:
    return isinstance(node, Call) and node.name in _INVERSE_TRIG


def _scaled(task: Task, angle: Node, factor: Node) -> Task:
    return replace(task, given=(Mul((angle, factor), explicit=True),))
