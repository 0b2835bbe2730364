"""What can be asked about a polynomial."""

from core.maths.goals import Goal
from core.maths.lists import in_words
from core.maths.notation import plain
from core.maths.task import Task
from core.maths.topics.polynomials import anatomy, conditions, finding, roots
from core.maths.tree import Group

_ONE = {"polynomial": "expression"}
_IN_ROOTS = {**_ONE, "roots": "letter+", "wanted": "expression"}


def _say_facts(task: Task) -> str:
    facts = zip(task.slots("divisors"), task.slots("remainders"), strict=False)
    said = in_words(f"{plain(left)} when divided by {plain(by)}" for by, left in facts)
    return f"Find the unknown constants, if this leaves {said}"


def _say_new_roots(task: Task) -> str:
    new, old = (", ".join(map(plain, task.slots(slot))) for slot in ("new_roots", "roots"))
    wanted = "a polynomial" if task.choice("as") == "polynomial" else "an equation"
    return (
        f"Find {wanted} with roots {new}, if {old} are the roots of"
        if old
        else f"Find {wanted} with these roots"
    )


GOALS = (
    Goal(
        "polynomial_feature",
        "Give the {feature} of this polynomial",
        anatomy.describe,
        {"polynomial": "formula"},
        choices={"feature": anatomy.FEATURES},
    ),
    Goal(
        "perfect_square",
        "Add a constant to make a perfect square",
        anatomy.perfect_square,
        {"binomial": "expression"},
        choices={"give": ("constant",)},
        form="tidy",
    ),
    Goal("of_roots", "Find {wanted}, where {roots} are the roots of", roots.of_roots, _IN_ROOTS),
    *(
        Goal(
            f"{name}_of_roots",
            f"Find the {name} of the roots",
            roots.of_roots,
            _IN_ROOTS,
            show=lambda task: task.slot("polynomial"),
        )
        for name in ("sum", "product")
    ),
    Goal(
        "with_roots",
        _say_new_roots,
        roots.with_roots,
        {"new_roots": "expression+", "polynomial": "expression?", "roots": "letter*"},
        handles=("complex_numbers",),
        choices={"as": ("polynomial",)},
        answer="equation",
        show=lambda task: task.optional("polynomial") or Group("list", task.given),
    ),
    Goal(
        "nature_of_roots",
        "Find the nature of the roots",
        conditions.nature_of_roots,
        _ONE,
        answer="word",
        graph="function",
    ),
    Goal(
        "root_condition",
        "Find the values of the constant that give {roots}",
        conditions.root_condition,
        _ONE,
        handles=("unknowns", "conditions"),
        choices={"roots": tuple(conditions.ROOTS)},
        answer="set",
    ),
    Goal(
        "zeros_from_factor",
        "Use the factor {factor} to find the zeros of",
        finding.zeros_from_factor,
        {**_ONE, "factor": "expression"},
        handles=("complex_numbers",),
        answer="set",
    ),
    Goal(
        "rational_zeros",
        lambda task: f"Find the {'possible ' * bool(task.choice('give'))}rational zeros",
        finding.rational_zeros,
        _ONE,
        choices={"give": ("candidates",)},
        answer="set",
    ),
    Goal(
        "is_factor",
        "Decide whether {factor} is a factor of",
        conditions.is_factor,
        {**_ONE, "factor": "expression"},
        answer="word",
    ),
    Goal(
        "factor_condition",
        _say_facts,
        conditions.factor_condition,
        {**_ONE, "divisors": "expression+", "remainders": "expression+"},
        handles=("unknowns", "conditions"),
        answer="set",
        show=lambda task: task.slot("polynomial"),
    ),
)
