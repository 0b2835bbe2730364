"""What can be asked about a function."""

from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.requests.describing import listed
from core.maths.results import Formula
from core.maths.task import Task
from core.maths.topics.functions import building, features, pairs
from core.maths.topics.functions.composites import composite, from_values
from core.maths.topics.functions.domains import domain, inverse, of_inverse, where_continuous
from core.maths.topics.functions.joins import continuous_for
from core.maths.topics.functions.outputs import end_of_range, function_range
from core.maths.tree import Matrix

_FUNCTION = {"function": "formula"}


def _say_pieces(task: Task) -> str:
    return f"Find the value at {in_words(map(plain, task.slots('inputs')))}"


def _show_pieces(task: Task) -> Formula:
    pieces = tuple(zip(task.slots("formulas"), task.slots("where"), strict=True))
    said = "; ".join(f"{plain(formula)} if {plain(where)}" for formula, where in pieces)
    return Formula(said, listed([Matrix(pieces)]).latex)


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
        "end_of_range",
        "Find the {wanted}",
        end_of_range,
        _FUNCTION,
        choices={"wanted": ("maximum value", "minimum value")},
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
        "of_inverse",
        "Find the {part} of the inverse",
        of_inverse,
        _FUNCTION,
        handles=("conditions",),
        on_interval=True,
        choices={"part": pairs.PARTS},
        answer="interval",
    ),
    Goal(
        "where_continuous",
        "Find where it is continuous",
        where_continuous,
        _FUNCTION,
        answer="interval",
        graph="function",
    ),
    Goal(
        "continuous_for",
        "Choose the constants that make it continuous",
        continuous_for,
        {"formulas": "expression+", "where": "statement+"},
        show=_show_pieces,
        answer="set",
    ),
    Goal(
        "part_of_relation",
        "Find the {part}",
        pairs.part_of_relation,
        {"pairs": "point+"},
        choices={"part": pairs.PARTS},
        answer="set",
    ),
    Goal(
        "is_function",
        "Decide whether it is a function",
        pairs.is_function,
        {"pairs": "point+"},
        answer="word",
    ),
    Goal(
        "polynomial_through",
        "Find the {kind} function through",
        pairs.polynomial_through,
        {"points": "point+"},
        choices={"kind": tuple(pairs.DEGREES)},
        answer="equation",
    ),
    Goal(
        "composite",
        "Find {wanted}",
        composite,
        {"wanted": "expression", "functions": "equation+"},
    ),
)
