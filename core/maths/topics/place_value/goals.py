"""What can be asked about the size and the digits of numbers."""

from core.maths.build import times
from core.maths.goals import Goal
from core.maths.requests.describing import rounded_to
from core.maths.task import Task
from core.maths.topics.place_value import sizes, words, written
from core.maths.tree import Div

_NUMBER = {"number": "number"}


def _say_bounds(task: Task) -> str:
    rounding = sizes.accuracy(task)
    had = f", which was rounded {rounded_to(rounding)}" if rounding else ""
    return f"Find the {task.choice('which') or sizes.BOUNDS[2]} of this{had}"


GOALS = (
    Goal("in_digits", "Write in digits", words.in_digits, _NUMBER),
    Goal("in_words", "Write in words", words.in_words, _NUMBER, answer="word"),
    Goal(
        "digit_value",
        "Find the value of the digit {digit} in",
        words.digit_value,
        {"digit": "integer"} | _NUMBER,
    ),
    Goal(
        "multiples",
        "List the first {count} multiples of",
        words.multiples,
        {"count": "integer", "number": "integer"},
        answer="list",
    ),
    Goal(
        "order",
        "Put in order, {first} first",
        sizes.order,
        {"values": "number+"},
        choices={"first": ("smallest", "largest")},
        answer="list",
        form="tidy",
    ),
    Goal("estimate", "Estimate", sizes.estimate, {"calculation": "number"}, form="worked_out"),
    Goal(
        "bounds",
        _say_bounds,
        sizes.bounds,
        _NUMBER | {"to_places": "integer?", "to_figures": "integer?"},
        choices={"which": sizes.BOUNDS},
        amounts="keeps",
        show=lambda task: task.slot("number"),
    ),
    Goal(
        "long_multiplication",
        "Work out by long multiplication",
        written.long_multiplication,
        {"first": "integer", "second": "integer"},
        form="worked_out",
        show=lambda task: times(*task.given),
    ),
    Goal(
        "long_division",
        "Work out by long division",
        written.long_division,
        {"dividend": "integer", "divisor": "integer"},
        form="tidy",
        show=lambda task: Div(task.given[0], task.given[1], "÷"),
    ),
)
