"""What can be asked about a ratio."""

from collections.abc import Sequence
from dataclasses import replace

from core.maths.goals import Goal, solution_of
from core.maths.lists import in_words
from core.maths.notation import latex, plain
from core.maths.requests.describing import WHERE, joined, listed
from core.maths.results import Formula
from core.maths.steps import Solution
from core.maths.task import Task
from core.maths.topics.ratio import sharing, variation
from core.maths.tree import Node, children, variables
from core.maths.units import unit_named, with_unit


def _simplify(task: Task) -> Solution:
    return replace(solution_of(replace(task, goal="simplify", names=())), skill="ratio")


def _as_ratio(nodes: Sequence[Node]) -> Formula:
    return Formula(" : ".join(map(plain, nodes)), " : ".join(map(latex, nodes)))


def _say_share(task: Task) -> str:
    return f"Share {with_unit(plain(task.slot('amount')), unit_named(task.unit))} in this ratio"


def _say_parts(task: Task) -> str:
    amount, known, wanted = (plain(task.slot(name)) for name in ("amount", "known", "wanted"))
    worth = with_unit(amount, unit_named(task.unit))
    return f"If {worth} is {known} of the parts of this ratio, find {wanted} of them"


def _say_unitary(task: Task) -> str:
    count, worth, _ = map(plain, task.given)
    return (
        f"If {count} come to {with_unit(worth, unit_named(task.unit))}, find what this many come to"
    )


def _say_variation(task: Task) -> str:
    given = {next(children(line)) for line in task.slots("asked")}
    letters = {task.slot("subject"), *variables(task.slot("proportional_to"))} - given
    where = f" when {in_words(map(plain, task.slots('asked')))}" if given else ""
    return f"Find {in_words(map(plain, letters)) if given else 'the equation'}{where}"


def _show_variation(task: Task) -> Formula:
    subject, shape = (listed(task.slots(name)) for name in ("subject", "proportional_to"))
    return joined(subject, Formula(" ∝ ", r" \propto "), shape, WHERE, listed(task.slots("known")))


GOALS = (
    Goal(
        "simplify_parts",
        "Simplify the ratio",
        sharing.simplify_parts,
        {"parts": "number+"},
        answer="ratio",
        show=lambda task: _as_ratio(task.given),
    ),
    Goal(
        "so_many_parts",
        _say_parts,
        sharing.so_many_parts,
        {"parts": "number+", "amount": "number", "known": "integer", "wanted": "integer"},
        answer="quantity",
        show=lambda task: _as_ratio(task.slots("parts")),
        rounds_itself=True,
    ),
    Goal(
        "share",
        _say_share,
        sharing.share,
        {"amount": "number", "parts": "number+"},
        answer="list",
        amounts="scales",
        form="tidy",
        show=lambda task: _as_ratio(task.slots("parts")),
        rounds_itself=True,
    ),
    Goal(
        "unitary",
        _say_unitary,
        sharing.unitary,
        {"count": "number", "worth": "number", "wanted": "number"},
        answer="quantity",
        form="tidy",
        show=lambda task: task.slot("wanted"),
        rounds_itself=True,
    ),
    Goal(
        "variation",
        _say_variation,
        variation.variation,
        {
            "subject": "letter",
            "proportional_to": "expression",
            "known": "equation+",
            "asked": "equation*",
        },
        show=_show_variation,
    ),
    Goal(
        "simplify_ratio",
        "Simplify the ratio",
        _simplify,
        {"ratio": "ratio"},
        handles=("at", "conditions"),
        answer="ratio",
    ),
)
