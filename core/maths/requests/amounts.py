"""Sums on money or on one unit of measure: "20% of £150". Units are never converted."""

import re
from dataclasses import dataclass, replace

from core.maths.goals import goal_of
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.tree import Add, Call, Div, Group, Mixed, Mul, Neg, Node, Num, map_children, walk

# The unit as the answer shows it -> how it is typed. A lone m, g or l is a letter of algebra.
BEFORE = {"£": "£", "$": r"\\?\$", "€": "€", "₹": r"₹|\brs\.?"}
AFTER = {
    "$": "dollars?",
    "€": "€|euros?",
    "₹": "rupees?",
    "kg": "kg|kilograms?",
    "g": "grams?",
    "km": "km|kilomet(?:re|er)s?",
    "m": "met(?:re|er)s?",
    "cm": "cm|centimet(?:re|er)s?",
    "mm": "millimet(?:re|er)s?",
    "litres": "lit(?:re|er)s?",
    "ml": "ml|millilit(?:re|er)s?",
    "miles": "miles",
    "hours": "hours",
    "minutes": "minutes",
}
_NUMBER = r"(?<![\d.^/])(?<!\d,)(\d+(?:(?:,\d{2,3})*,\d{3})?(?:\.\d+)?)"
_ENDS = r"(?![\w^/%]|[.,]\d)"
_SHAPES = (
    *((unit, rf"(?<![^\s(+*×÷-])(?:{typed}) ?{_NUMBER}{_ENDS}") for unit, typed in BEFORE.items()),
    *((unit, rf"{_NUMBER} ?(?:{typed}){_ENDS}") for unit, typed in AFTER.items()),
)
_NEAREST = {
    unit: re.compile(rf"\bnearest ([\d.]*) ?(?:{typed})\b") for unit, typed in AFTER.items()
}
_OPENS_MATHS = re.compile(r"(?<!\\)\$(?!\d)")
MIXED_UP = "I can't keep track of the units in that."


@dataclass(frozen=True)
class Amounts:
    unit: str
    numbers: tuple[Num, ...]  # those that were written with it


def take_amounts(text: str) -> tuple[str, Amounts | None]:
    """Take the unit off each amount. A message with two different units is left as it is."""
    units, numbers, bare = set(), [], text
    for unit, nearest in _NEAREST.items():
        bare, count = nearest.subn(lambda found: f"nearest {found[1] or 1}", bare)
        if count:
            units.add(unit)
    for unit, shape in _SHAPES:
        if unit == "$" and _OPENS_MATHS.search(text):
            continue
        for digits in re.findall(shape, bare, re.IGNORECASE):
            units.add(unit)
            numbers.append(Num(digits.replace(",", "")))
        bare = re.sub(shape, lambda found: found[1].replace(",", ""), bare, flags=re.IGNORECASE)
    if len(units) != 1 or not numbers:
        return text, None
    return bare, Amounts(units.pop(), tuple(numbers))


def with_unit(task: Task, parts: Parts) -> Task:
    """Give the answer its unit, where the sum leaves no doubt of it."""
    amounts: Amounts | None = parts.settings.pop("amounts", None)
    if amounts is None:
        return task
    given = [_without_percentages(node) for node in task.given]
    found = [part for part in walk(Group("list", tuple(given))) if part in amounts.numbers]
    if len(found) != len(amounts.numbers) or task.written_as:
        raise Unclear(MIXED_UP)
    powers = {_power_of_unit(node, amounts) for node in given}
    is_sum = task.goal in ("evaluate", "simplify")
    if powers <= {0, 1} and goal_of(task).amounts == "scales" and _power_of_unit(given[0], amounts):
        return replace(task, unit=amounts.unit)
    if powers == {1} and (is_sum or goal_of(task).amounts == "keeps"):
        return replace(task, unit=amounts.unit)
    if (powers == {0} and is_sum) or (powers == {1} and goal_of(task).amounts == "cancels"):
        return task
    raise Unclear(MIXED_UP)


def _without_percentages(node: Node) -> Node:
    """Empty each percentage, so that the 20 of 20% is not taken for that of £20."""
    if isinstance(node, Call) and node.name == "percent":
        return Mul(())
    return map_children(node, _without_percentages)


def _power_of_unit(node: Node, amounts: Amounts) -> int:
    match node:
        case Num() | Mixed():
            return int(node in amounts.numbers)
        case Neg(inside) | Call("abs", (inside,)):
            return _power_of_unit(inside, amounts)
        case Mul(factors):
            return sum(_power_of_unit(factor, amounts) for factor in factors)
        case Div(top, bottom):
            return _power_of_unit(top, amounts) - _power_of_unit(bottom, amounts)
        case Add(terms) if len(powers := {_power_of_unit(term, amounts) for term in terms}) == 1:
            return powers.pop()
    raise Unclear(MIXED_UP)
