"""What can be asked about a distribution or a sample."""

from core.maths.build import TWO, compare
from core.maths.goals import Goal
from core.maths.notation import plain
from core.maths.requests.describing import joined, listed
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.distributions import discrete, inference, normal
from core.maths.topics.probability.sentences import X
from core.maths.tree import Group, Node, Pow, Var, equation

_SAMPLE = {"size": "integer", "mean": "number?", "deviation": "number?", "successes": "integer?"}
_OF = {"deviation_of": ("population", "sample")}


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


def _sample(task: Task) -> Node:
    spread = "s" if task.choice("deviation_of") == "sample" else "sigma"
    letters = {"size": "n", "mean": "m", "deviation": spread, "successes": "x"}
    given = (equation(Var(x), task.slot(name)) for name, x in letters.items() if name in task.names)
    return Group("list", tuple(given))


def _of_what(task: Task) -> str:
    return "proportion" if task.optional("successes") else "mean"


def _say_interval(task: Task) -> str:
    level = plain(task.slot("level"))
    return f"Find the {level} confidence interval for the {_of_what(task)}, from this sample"


def _say_test(task: Task) -> str:
    tail = task.choice("tail") or inference.TAILS[0]
    return (
        f"Test whether the {_of_what(task)} is {tail} {plain(task.slot('null'))}, from this sample"
    )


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
    Goal(
        "confidence_interval",
        _say_interval,
        inference.interval,
        _SAMPLE | {"level": "number"},
        choices=_OF,
        answer="interval",
        show=_sample,
        rounds_itself=True,
    ),
    Goal(
        "significance_test",
        _say_test,
        inference.significance,
        _SAMPLE | {"null": "number", "level": "number?"},
        choices=_OF | {"tail": inference.TAILS},
        answer="quantity",
        form="tidy",
        show=_sample,
        rounds_itself=True,
    ),
)
