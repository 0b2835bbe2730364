"""What can be asked about numbers."""

from fractions import Fraction

from core.maths.goals import Goal
from core.maths.results import Formula
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.numbers import calculating, multiples, percentages, primes, recurring
from core.maths.tree import Div

_NUMBER = {"number": "expression"}
_SEVERAL = {"values": "expression+"}


def _as_recurring(task: Task) -> Formula:
    return Formula(*recurring.as_recurring(Fraction(to_sympy(task.given[0]))))


def _say_change(task: Task) -> str:
    return f"Find the percentage {task.choice('way') or 'change'} from the first to the second"


GOALS = (
    Goal(
        "evaluate",
        "Work out",
        calculating.evaluate,
        {"expression": "expression"},
        handles=("at", "conditions", "complex_numbers"),
        methods={"half_angle": "with the half-angle formulae"},
        form="worked_out",
    ),
    Goal(
        "round",
        "Round",
        calculating.round_off,
        {"number": "number"},
        handles=("complex_numbers",),
        form="worked_out",
    ),
    Goal(
        "decide",
        "Decide whether this is true",
        calculating.decide,
        {"statement": "statement"},
        handles=("complex_numbers",),
        answer="word",
    ),
    Goal("greatest", "Find the greatest", calculating.extreme, _SEVERAL),
    Goal("least", "Find the least", calculating.extreme, _SEVERAL),
    Goal(
        "percentage_of",
        "Write the first as a percentage of the second",
        percentages.percentage_of,
        {"part": "expression", "whole": "expression"},
        amounts="cancels",
    ),
    Goal(
        "percentage_change",
        _say_change,
        percentages.percentage_change,
        {"old": "number", "new": "number"},
        choices={"way": ("change", "decrease")},
        amounts="cancels",
    ),
    Goal(
        "change_by_percentage",
        "{way} by {percentage}",
        percentages.change_by_percentage,
        {"amount": "number", "percentage": "number"},
        choices={"way": ("Increase", "Decrease")},
        form="worked_out",
        amounts="scales",
    ),
    Goal(
        "recurring",
        "Write this recurring decimal as a fraction",
        recurring.recurring,
        {"value": "number"},
        show=_as_recurring,
    ),
    Goal("is_prime", "Decide whether this is prime", primes.is_prime, _NUMBER, answer="word"),
    Goal(
        "is_composite", "Decide whether this is composite", primes.is_prime, _NUMBER, answer="word"
    ),
    Goal("prime_factors", "Find the prime factors", primes.prime_factors, _NUMBER, form="primes"),
    Goal("divisors", "List the factors", primes.divisors, _NUMBER, answer="set"),
    Goal("hcf", "Find the highest common factor", multiples.hcf, _SEVERAL, label="HCF"),
    Goal("lcm", "Find the lowest common multiple", multiples.lcm, _SEVERAL, label="LCM"),
    Goal(
        "common_denominator",
        "Find the lowest common denominator",
        multiples.common_denominator,
        {"fractions": "expression+"},
    ),
    Goal(
        "remainder",
        "Find the remainder",
        multiples.remainder,
        {"dividend": "expression", "divisor": "expression"},
        handles=("unknowns",),
        show=lambda task: Div(task.given[0], task.given[1], "÷"),
    ),
)
