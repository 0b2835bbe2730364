"""What can be asked to be shown."""

from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.task import Task
from core.maths.topics.proofs import always, identities


def _say_multiple(task: Task) -> str:
    claim = "odd" if task.choice("leaves") else f"a multiple of {plain(task.slot('of'))}"
    return f"Show that this is always {claim}"


GOALS = (
    Goal(
        "show_identity",
        "Show that",
        identities.show_identity,
        {"claim": "equation"},
        handles=("conditions", "complex_numbers"),
        answer="word",
    ),
    Goal(
        "show_inequality",
        "Show that, for all real values",
        always.show_inequality,
        {"claim": "statement"},
        handles=("conditions",),
        answer="word",
    ),
    Goal(
        "show_multiple",
        _say_multiple,
        always.show_multiple,
        {"subject": "expression", "of": "integer"},
        choices={"leaves": ("one",)},
        answer="word",
        show=lambda task: task.slot("subject"),
    ),
    Goal(
        "match_coefficients",
        lambda task: f"Find {in_words(map(plain, task.slots('wanted')))}, if this is an identity",
        identities.match_coefficients,
        {"claim": "equation", "wanted": "letter+"},
        show=lambda task: task.slot("claim"),
        handles=("unknowns",),
        answer="set",
    ),
)
