"""What can be asked about a function."""

from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.requests.describing import listed
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.functions import building, features
from core.maths.topics.functions.composites import composite, from_values
from core.maths.topics.functions.domains import domain, inverse
from core.maths.topics.functions.outputs import function_range
from core.maths.tree import Matrix

_FUNCTION = {"function": "formula"}


def _say_pieces(task: Task) -> str:
    return f"Find the value at {in_words(map(plain, task.slots('inputs')))}"


def _show_pieces(task: Task) -> Formula:
    return listed([Matrix(tuple(zip(task.slots("formulas"), task.slots("where"), strict=True)))])


def _say_asymptotes(task: Task) -> str:
    return " ".join(filter(None, ["Find the", task.choice("which"), "asymptotes"]))


GOALS = (
    Goal(
        "look_up_values",
        "Find {wanted}",
        from_values,
        {"wanted": "expression", "values": "equation+"},
        form="worked_out",
        unknown_functions=True,
    ),
    Goal(
        "of_the_vertex",
        "Find the {wanted}",
        features.of_the_vertex,
        _FUNCTION,
        choices={"wanted": ("maximum value", "minimum value", "axis of symmetry")},
        graph="function",
    ),
    Goal(
        "symmetry",
        "Decide whether it is even, odd or neither",
        features.symmetry,
        _FUNCTION,
        answer="word",
        graph="function",
    ),
    Goal(
        "asymptotes",
        _say_asymptotes,
        features.asymptotes,
        _FUNCTION,
        choices={"which": features.ASYMPTOTES},
        answer="set",
        graph="function",
    ),
    Goal(
        "piece_values",
        _say_pieces,
        features.piece_values,
        {"formulas": "expression+", "where": "statement+", "inputs": "number+"},
        show=_show_pieces,
        form="worked_out",
    ),
    Goal(
        "transformed",
        "Find the new formula when (x, y) moves to {moves}, in turn",
        building.transformed,
        _FUNCTION | {"moves": "point+"},
        answer="equation",
        form="tidy",
    ),
    Goal(
        "quadratic_from_vertex",
        "Find the quadratic with vertex {vertex} through",
        building.quadratic_from_vertex,
        {"vertex": "point", "through": "point"},
        answer="equation",
    ),
    Goal(
        "exponential_through",
        "Find the exponential function through",
        building.exponential_through,
        {"first": "point", "second": "point"},
        answer="equation",
    ),
    Goal(
        "other_form",
        "Write in {form} form",
        building.other_form,
        {"statement": "equation"},
        choices={"form": ("logarithmic", "exponential")},
        answer="equation",
    ),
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
        "Find {wanted}",
        composite,
        {"wanted": "expression", "functions": "equation+"},
    ),
)
