"""The forms that an expression can be put into."""

from core.maths.goals import Goal
from core.maths.topics.algebra import indices
from core.maths.topics.algebra.division import divide
from core.maths.topics.algebra.forms import complete_square, expand, factor
from core.maths.topics.algebra.partial_fractions import partial_fractions
from core.maths.topics.algebra.simplify import simplify
from core.maths.tree import Div

_ONE = {"expression": "expression"}
_ANY_NUMBERS = ("conditions", "complex_numbers")

GOALS = (
    Goal(
        "simplify",
        "Simplify",
        simplify,
        _ONE,
        handles=("at", *_ANY_NUMBERS),
        methods={"half_angle": "with the half-angle formulae"},
        form="simplified",
    ),
    Goal(
        "rationalise",
        "Rationalise the denominator",
        simplify,
        _ONE,
        handles=("at", *_ANY_NUMBERS),
        form="rationalised",
    ),
    Goal("expand", "Expand", expand, _ONE, handles=_ANY_NUMBERS, form="expanded"),
    Goal("factor", "Factorise", factor, _ONE, handles=_ANY_NUMBERS, form="factorised"),
    Goal(
        "complete_square",
        "Complete the square",
        complete_square,
        _ONE,
        handles=("unknowns",),
        form="completed_square",
        graph="function",
    ),
    Goal(
        "partial_fractions",
        "Split into partial fractions",
        partial_fractions,
        _ONE,
        handles=("unknowns",),
        form="partial_fractions",
    ),
    Goal("with_indices", "Write with a fractional index", indices.with_indices, _ONE, form="tidy"),
    Goal("as_radical", "Write as a root", indices.with_roots, _ONE, form="tidy"),
    Goal(
        "find_index", "Find the index", indices.find_index, {"equation": "equation"}, answer="set"
    ),
    Goal(
        "divide",
        "Divide",
        divide,
        {"dividend": "expression", "divisor": "expression"},
        handles=("unknowns", "complex_numbers"),
        form="divided",
        show=lambda task: Div(task.given[0], task.given[1], "÷"),
    ),
)
