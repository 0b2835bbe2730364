"""What can be asked about a progression."""

from core.maths.goals import Goal
from core.maths.notation import plain
from core.maths.requests.describing import joined, listed
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.calculus.limiting import limited
from core.maths.topics.sequences.progressions import nth_term, series_sum
from core.maths.tree import Const, Var


def _terms(task: Task) -> Formula:
    first = joined(listed(task.slots("terms")), Formula(", …", r",\ \ldots"))
    last = task.slots("last")
    return joined(first, Formula(", ", r",\ "), listed(last)) if last else first


def _say_term(task: Task) -> str:
    place = task.optional("count")
    is_general = place is None or isinstance(place, Var)
    return "Find the nth term" if is_general else f"Find term number {plain(task.slot('count'))}"


def _say_sum(task: Task) -> str:
    match task.optional("count"):
        case None:
            return "Find the sum"
        case Const():
            return "Find the sum to infinity"
        case count:
            return f"Find the sum of the first {plain(count)} terms"


GOALS = (
    Goal(
        "nth_term",
        _say_term,
        limited(nth_term),
        {"terms": "expression+", "count": "expression?"},
        show=_terms,
    ),
    Goal(
        "series_sum",
        _say_sum,
        limited(series_sum),
        {"terms": "expression+", "count": "expression?", "last": "expression?"},
        show=_terms,
    ),
)
