"""What can be asked about an infinite series or sequence."""

from core.maths.goals import Goal
from core.maths.notation import plain
from core.maths.task import Task
from core.maths.topics.calculus.limiting import limited
from core.maths.topics.series.convergence import converges, power_series, sequence_limit
from core.maths.topics.series.taylor import taylor

_SERIES = {"series": "expression"}


def _say_taylor(task: Task) -> str:
    centre, degree, terms = (task.optional(slot) for slot in ("centre", "degree", "terms"))
    series = f"Taylor series about {plain(centre)}" if centre else "Maclaurin series"
    reach = f", up to degree {plain(degree)}" if degree else ""
    return f"Find the {series}{reach}{f', to {plain(terms)} non-zero terms' if terms else ''}"


GOALS = (
    Goal(
        "taylor",
        _say_taylor,
        limited(taylor),
        {"function": "formula", "centre": "number?", "degree": "integer?", "terms": "integer?"},
        form="tidy",
        show=lambda task: task.slot("function"),
    ),
    Goal(
        "converges",
        "Decide whether it converges",
        limited(converges),
        _SERIES,
        choices={"test": ("named",), "give": ("sum",)},
        answer="word",
    ),
    Goal("radius_of_convergence", "Find the radius of convergence", limited(power_series), _SERIES),
    Goal(
        "interval_of_convergence",
        "Find the interval of convergence",
        limited(power_series),
        _SERIES,
        answer="interval",
    ),
    Goal(
        "sequence_limit",
        "Find the limit of the sequence",
        limited(sequence_limit),
        {"term": "formula"},
    ),
)
