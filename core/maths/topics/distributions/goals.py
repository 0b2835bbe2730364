"""What can be asked about a distribution."""

from core.maths.build import TWO, compare
from core.maths.goals import Goal
from core.maths.requests.describing import joined, listed
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.distributions import discrete, normal
from core.maths.topics.probability.sentences import X
from core.maths.tree import Pow, Var

_WRITTEN = {"binomial": "B", "poisson": "Po", "geometric": "Geo", "normal_distribution": "N"}
_COUNTS = {"binomial": "the successes", "geometric": "the tries up to the first success"}


def _say(task: Task) -> str:
    if task.optional("below"):
        return "Find the value k"
    wanted = "probability" if task.optional("event") else task.choice("measure") or "mean"
    counts = _COUNTS.get(task.goal)
    return f"Find the {wanted}, where X counts {counts}" if counts else f"Find the {wanted}"


def _show(task: Task) -> Formula:
    """Write X ~ N(50, 4²), P(X < 55)."""
    numbers = [
        Pow(node, TWO) if name == "deviation" else node
        for name, node in zip(task.names, task.given, strict=True)
        if name not in ("event", "below")
    ]
    name, close = _WRITTEN[task.goal], Formula(")", ")")
    parts = [Formula(f"X ~ {name}(", rf"X \sim \text{{{name}}}("), listed(numbers), close]
    below = task.slots("below")
    if event := compare(X, "<", Var("k")) if below else task.optional("event"):
        parts += [Formula(", P(", r",\quad P("), listed([event]), close]
    return joined(*parts, *[Formula(" = ", " = "), listed(below)] if below else ())


GOALS = (
    *(
        Goal(
            name,
            _say,
            discrete.discrete,
            dict.fromkeys(family.letters, "number") | {"event": "statement?"},
            choices={"measure": discrete.MEASURES},
            answer="quantity",
            form="tidy",
            show=_show,
            rounds_itself=True,
        )
        for name, family in discrete.FAMILIES.items()
    ),
    Goal(
        "normal_distribution",
        _say,
        normal.normal,
        {"mean": "number", "deviation": "number", "event": "statement?", "below": "number?"},
        answer="quantity",
        form="tidy",
        show=_show,
        rounds_itself=True,
    ),
)
