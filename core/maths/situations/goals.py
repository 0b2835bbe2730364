"""Each situation is a goal, whose slots are its quantities."""

import re
from functools import partial

from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import formula, latex, plain
from core.maths.requests.describing import joined
from core.maths.results import Formula
from core.maths.situations.definitions import Situation, situations
from core.maths.situations.planning import FACTS, PI
from core.maths.situations.solving import solve
from core.maths.task import Task
from core.maths.tree import Const, equation
from core.maths.units import unit_named, with_unit


def as_goal(situation: Situation) -> Goal:
    slots = dict.fromkeys(situation.quantities, "number?") | {FACTS: "equation*", PI: "number?"}
    return Goal(
        situation.id,
        partial(_say, situation),
        partial(solve, situation),
        slots,
        handles=("units", "find"),
        answer="quantity",
        form="tidy",
        show=partial(_show, situation),
        quantities=tuple(situation.quantities),
        rounds_itself=True,
    )


def _say(situation: Situation, task: Task) -> str:
    wanted = in_words(map(situation.name_of, task.find or situation.quantities))
    of, unit = situation.called and f" of {situation.called}", task.unit and f", in {task.unit}"
    return f"Find the {wanted}{of}{unit}"


def _show(situation: Situation, task: Task) -> Formula:
    """Write "radius r = 5 cm, angle θ = 60°", to show how each number was taken."""
    written = []
    for name, node in zip(task.names, task.given, strict=True):
        if name in situation.quantities:
            called, letter = situation.name_of(name), situation.quantities[name].var
            beside = situation.quantities[name].beside
            called = next((beside[other] for other in beside if other in task.names), called)
            called = "" if called == letter.name else f"{called.removesuffix(' ' + letter.name)} "
            amount = with_unit("\0", unit_named(dict(task.units).get(name, "")))
            before, after = map(_as_text, amount.split("\0"))
            written.append(
                Formula(
                    f"{called}{plain(letter)} = {amount.replace(chr(0), plain(node))}",
                    f"{_as_text(called)}{latex(letter)} = {before}{latex(node)}{after}",
                )
            )
        else:
            written.append(formula(equation(Const("pi"), node) if name == PI else node))
    return joined(*[part for each in written for part in (Formula(", ", r",\quad "), each)][1:])


def _as_text(words: str) -> str:
    escaped = re.sub(r"([$%])", r"\\\1", words)
    return rf"\text{{{escaped}}}" if words else ""


GOALS = tuple(map(as_goal, situations().values()))
