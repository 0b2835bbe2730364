"""Writes an answer as money, or in a unit of measure."""

from fractions import Fraction

import sympy as sp

from core.maths.build import decimal_places, numeral
from core.maths.notation import plain
from core.maths.presenting import rounded
from core.maths.steps import Solution
from core.maths.task import Rounding, Task
from core.maths.units import CURRENCIES

PENNIES = Rounding(2)


def as_amount(task: Task, solution: Solution) -> str:
    """Give £7.50 or 156 kg; nothing if the task has no unit or the answer is not one number."""
    value = solution.answer
    if not task.unit or solution.units or not isinstance(value, sp.Rational):
        return ""
    places, is_money = decimal_places(Fraction(value)), task.unit in CURRENCIES
    is_rough = places is None or (is_money and places > PENNIES.digits and not task.rounding)
    if task.rounding:
        size = rounded(abs(value), task.rounding)
    elif is_rough or (is_money and places):
        size = rounded(abs(value), PENNIES)
    else:
        size = numeral(abs(Fraction(value)), decimal=True)
    amount = f"{task.unit}{plain(size)}" if is_money else f"{plain(size)} {task.unit}"
    return f"{'−' * bool(value < 0)}{amount}{', to 2 decimal places' * is_rough}"
