"""What can be asked about a function."""

from core.maths.goals import Goal
from core.maths.requests.describing import WHERE, joined, listed
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.functions.composites import composite
from core.maths.topics.functions.domains import domain, inverse
from core.maths.topics.functions.outputs import function_range

_FUNCTION = {"function": "formula"}


def _with_definitions(task: Task) -> Formula:
    return joined(listed(task.slots("wanted")), WHERE, listed(task.slots("functions")))


GOALS = (
    Goal(
        "domain",
        "Find the domain",
        domain,
        _FUNCTION,
        handles=("unknowns", "conditions"),
        answer="interval",
        graph="function",
    ),
    Goal(
        "function_range",
        "Find the range",
        function_range,
        _FUNCTION,
        handles=("conditions",),
        on_interval=True,
        answer="interval",
        graph="function",
    ),
    Goal(
        "inverse_function",
        "Find the inverse function",
        inverse,
        _FUNCTION,
        handles=("unknowns", "conditions"),
        on_interval=True,
    ),
    Goal(
        "composite",
        "Find the composite function",
        composite,
        {"wanted": "expression", "functions": "equation+"},
        show=_with_definitions,
    ),
)
