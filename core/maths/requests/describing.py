"""Says back to the student how a question was read."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import sympy as sp

from core.maths import notation
from core.maths.errors import CannotSolve, TooBig
from core.maths.goals import goal_of, with_names
from core.maths.results import Formula, Reading
from core.maths.symbolic import to_sympy
from core.maths.task import SEVERAL, Rounding, Task
from core.maths.tree import Group, Node

FORMS = {
    "fraction": "as a fraction",
    "decimal": "as a decimal",
    "percent": "as a percentage",
    "mixed": "as a mixed number",
    "standard_form": "in standard form",
}
WHERE = Formula(", where ", r",\quad\text{where }")
ROUNDINGS = {"places": "decimal place", "figures": "significant figure"}


def describe(task: Task, assumed: Iterable[str] = ()) -> Reading:
    """Give the instruction in our own words, and the maths with its conditions."""
    if task.goal == SEVERAL and task.parts:
        return replace(describe(task.parts[-1], assumed), say=instruction(task))
    task, goal = with_names(task), goal_of(task)
    said = goal.say if isinstance(goal.say, str) else ""
    pairs = zip(task.given, task.names, strict=True)
    given = [node for node, name in pairs if f"{{{name}}}" not in said] or task.given
    shown = goal.show(task) if goal.show else _together(given)
    if isinstance(shown, Node):
        given, shown = [shown], notation.formula(shown)
    if extras := (*task.at, *task.conditions):
        shown = joined(shown, WHERE, listed(extras))
    return Reading(instruction(task), shown, _srepr(given), tuple(dict.fromkeys(assumed)))


def describe_maths(pieces: Sequence[Node], assumed: Iterable[str]) -> Reading:
    """Give the reading of maths that came with no instruction."""
    return Reading("", listed(pieces), _srepr(pieces), tuple(dict.fromkeys(assumed)))


def instruction(task: Task) -> str:
    """Say what is to be done, by what method, and how the answer is to be written."""
    task, goal = with_names(task), goal_of(task)
    if isinstance(goal.say, str):
        slots = {name: listed(task.slots(name)).text for name in task.names}
        say = goal.say.format_map(slots | dict(task.choices))
    else:
        say = goal.say(task)
    words = [say, goal.methods.get(task.method or "", "")]
    if task.complex_numbers and task.goal in ("solve", "factor"):
        words.append("over the complex numbers")
    manners = [FORMS[task.written_as]] if task.written_as else []
    manners += [rounded_to(task.rounding)] if task.rounding else []
    return ", ".join([" ".join(filter(None, words)), *manners])


def rounded_to(rounding: Rounding) -> str:
    digits = rounding.digits
    if digits <= 0:
        return f"to the nearest {10**-digits if digits else 'whole number'}"
    return f"to {digits} {ROUNDINGS[rounding.kind]}{'s' * (digits != 1)}"


def listed(pieces: Sequence[Node]) -> Formula:
    return notation.formula(_together(pieces))


def joined(*formulas: Formula) -> Formula:
    return Formula("".join(f.text for f in formulas), "".join(f.latex for f in formulas))


def _together(pieces: Sequence[Node]) -> Node:
    return pieces[0] if len(pieces) == 1 else Group("list", tuple(pieces))


def _srepr(pieces: Sequence[Node]) -> str:
    """Give the maths for a script to read; nothing if it has no value that SymPy can hold."""
    try:
        return sp.srepr(to_sympy(_together(pieces)))
    except (CannotSolve, TooBig, ValueError):  # Python writes no number of over 4300 digits
        return ""
