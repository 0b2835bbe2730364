"""What can be asked in calculus. The maths holds its own sign: d/dx (x²), ∫ x dx."""

from core.maths.goals import Goal
from core.maths.topics.calculus.derivatives.implicit import differentiate_implicitly
from core.maths.topics.calculus.limiting import limited
from core.maths.topics.calculus.operators import work_out

_WORK_OUT = limited(work_out)
_OF_FUNCTIONS = ("unknowns", "conditions", "at")

GOALS = (
    Goal(
        "differentiate",
        "Differentiate",
        _WORK_OUT,
        {"derivative": "expression"},
        handles=_OF_FUNCTIONS,
        methods={
            "first_principles": "from first principles",
            "logarithmic": "by taking logarithms",
        },
        form="tidy",
        graph="gradient",
    ),
    Goal(
        "implicit",
        "Differentiate implicitly to find {derivative}",
        limited(differentiate_implicitly),
        {"equation": "equation", "derivative": "expression"},
        handles=_OF_FUNCTIONS,
        form="tidy",
    ),
    Goal(
        "integrate",
        "Integrate",
        _WORK_OUT,
        {"integral": "expression"},
        handles=_OF_FUNCTIONS,
        methods={"substitution": "by substitution", "by_parts": "by parts"},
        form="tidy",
        graph="area",
    ),
    Goal(
        "limit",
        "Find the limit",
        _WORK_OUT,
        {"limit": "expression"},
        handles=_OF_FUNCTIONS,
        methods={"lhopital": "with l'Hôpital's rule"},
        graph="approach",
    ),
    Goal("sum", "Find the sum", _WORK_OUT, {"sum": "expression"}, handles=_OF_FUNCTIONS),
)
