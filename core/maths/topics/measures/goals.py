"""What can be asked about units and times."""

from core.maths.goals import Goal
from core.maths.notation import plain
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.measures import converting
from core.maths.tree import children
from core.maths.units import unit_named, with_unit


def _as_text(text: str) -> Formula:
    return Formula(text, rf"\text{{{text.replace('$', chr(92) + '$')}}}")


def _amount(task: Task) -> Formula:
    unit = unit_named(dict(task.units).get("amount", ""))
    return _as_text(with_unit(plain(task.slot("amount")), unit))


def _times(task: Task) -> Formula:
    clocks = (":".join(plain(part).zfill(2) for part in children(end)) for end in task.given)
    return _as_text(" to ".join(clocks))


GOALS = (
    Goal(
        "convert_unit",
        lambda task: f"Convert into {task.unit}",
        converting.convert_unit,
        {"amount": "number"},
        handles=("units",),
        answer="quantity",
        form="tidy",
        show=_amount,
        rounds_itself=True,
    ),
    Goal(
        "duration",
        "Find how long it is from",
        converting.duration,
        {"start": "point", "end": "point"},
        answer="quantity",
        form="tidy",
        show=_times,
    ),
)
