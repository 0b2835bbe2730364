"""What can be asked about a binomial expansion."""

from core.maths.goals import Goal
from core.maths.notation import plain
from core.maths.task import Task
from core.maths.topics.binomial.terms import WANTED, binomial_term


def _say(task: Task) -> str:
    wanted, which = task.choice("wanted") or WANTED[0], ", ".join(map(plain, task.slots("which")))
    said = {"first terms": f"the first {which} terms", "term number": f"term number {which}"}
    return f"Find {said.get(wanted, f'the {wanted} {which}'.strip())} in the expansion of"


GOALS = (
    Goal(
        "binomial_term",
        _say,
        binomial_term,
        {"binomial": "expression", "which": "expression?"},
        choices={"wanted": WANTED},
        form="tidy",
        show=lambda task: task.slot("binomial"),
    ),
)
