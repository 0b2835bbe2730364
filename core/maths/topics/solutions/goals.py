"""What can be asked about solutions."""

from core.maths.goals import Goal
from core.maths.topics.solutions import (
    kinds,
    logarithms,
    numerical,
    related,
    testing,
    whole_numbers,
)

_EQUATIONS = {"equations": "equation+"}

GOALS = (
    Goal(
        "is_solution",
        "Test {values} as a solution",
        testing.is_solution,
        {"statements": "statement+", "values": "anything+"},
        answer="word",
    ),
    Goal("classify_equations", "Classify, and solve", kinds.classify, _EQUATIONS, answer="set"),
    Goal(
        "count_solutions",
        "Find the number of solutions",
        kinds.count_solutions,
        _EQUATIONS,
        handles=("conditions", "complex_numbers", "in_degrees"),
        on_interval=True,
        graph="solutions",
    ),
    Goal(
        "excluded_values",
        "Find the values for which this is undefined",
        kinds.excluded_values,
        {"subject": "anything"},
        answer="set",
    ),
    Goal(
        "whole_solutions",
        whole_numbers.say,
        whole_numbers.whole_solutions,
        {"statements": "statement+"},
        choices={"among": tuple(whole_numbers.LOWEST), "pick": ("greatest", "least", "count")},
        answer="set",
    ),
    Goal(
        "value_from",
        "Find {wanted}, given",
        related.value_from,
        {"wanted": "expression", "known": "equation+"},
        handles=("conditions",),
    ),
    Goal(
        "log_from",
        "Find {wanted}, given",
        logarithms.log_from,
        {"wanted": "expression", "known": "statement+"},
    ),
    Goal(
        "root_between",
        numerical.say,
        numerical.root_between,
        {"equation": "equation", "low": "number", "high": "number"},
        show=lambda task: task.slot("equation"),
        rounds_itself=True,
    ),
)
