"""What can be asked about a progression."""

from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.requests.describing import joined, listed
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.calculus.limiting import limited
from core.maths.topics.sequences.answering import WANTED, sequence
from core.maths.topics.sequences.iterating import iterate
from core.maths.topics.sequences.progressions import nth_term, series_sum
from core.maths.tree import Const, Var, equation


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


def _say(task: Task) -> str:
    count, value = (", ".join(map(plain, task.slots(slot))) for slot in ("count", "value"))
    wanted = task.choice("wanted") or WANTED[0]
    asked = {
        "term": f"Find term number {count} of",
        "terms": f"List the first {count} terms of",
        "sum": f"Find the sum of the first {count} terms of",
        "position": f"Find the position of {value} in",
        "whether": f"Decide whether {value} is in",
    }.get(wanted, f"Find the {wanted} of")
    return " ".join(filter(None, [asked, "the", task.choice("kind"), "sequence"]))


def _known(task: Task) -> Formula:
    if task.slots("terms"):
        return _terms(task)
    formula = [equation(Var("a_n"), each) for each in task.slots("formula")]
    return listed([*task.slots("facts"), *task.slots("recurrence"), *formula])


def _say_iterate(task: Task) -> str:
    letter = plain(task.slot("start"))[0]
    wanted = (plain(Var(f"{letter}_{plain(place)}")) for place in task.slots("places"))
    return f"Find {in_words(wanted)}, from this first value and this formula for the next"


GOALS = (
    Goal(
        "iterate",
        _say_iterate,
        iterate,
        {"start": "equation", "formula": "expression", "places": "integer+"},
        answer="list",
        show=lambda task: listed([task.slot("start"), task.slot("formula")]),
        rounds_itself=True,
    ),
    Goal(
        "sequence",
        _say,
        sequence,
        {
            "terms": "expression*",
            "facts": "equation*",
            "formula": "expression?",
            "recurrence": "equation?",
            "count": "integer?",
            "value": "number?",
        },
        choices={"wanted": WANTED, "kind": ("arithmetic", "geometric")},
        form="tidy",
        show=_known,
    ),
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
