"""Long multiplication and long division."""

from fractions import Fraction

import sympy as sp

from core.maths.build import integer, numeral, times, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.steps import Ask, Claim, Solution
from core.maths.task import Task
from core.maths.topics.place_value import rules
from core.maths.topics.place_value.words import columns
from core.maths.tree import Add, Mixed, equation

LARGEST = 10**9


def _whole_numbers(task: Task) -> list[int]:
    numbers = [integer(node) or 0 for node in task.given]
    if not all(0 < number < LARGEST for number in numbers):
        raise CannotSolve("I set out written methods for whole numbers.")
    return numbers


def long_multiplication(task: Task) -> Solution:
    (first, second), working = _whole_numbers(task), Working()
    parts = [int(digit * worth) for digit, worth in reversed(columns(numeral(second))) if digit]
    for part in parts:
        line = equation(times(numeral(first), numeral(part)), numeral(first * part))
        ask = Ask(f"What is {first} × {part}?", (numeral(first * part),))
        working.write(rules.PARTIAL, f"Multiply by {part}", line, Claim.FACT, ask=ask)
    found = working.work_out(
        rules.PARTIAL, "Add the rows", total(numeral(first * p) for p in parts)
    )
    agreed = divmod(found.answer, second) == (first, 0)
    return working.finish(found.answer, found.shown, "written_methods", agreed, "dividing back")


def long_division(task: Task) -> Solution:
    (dividend, divisor), working = _whole_numbers(task), Working()
    quotient = left = 0
    for digit in map(int, str(dividend)):
        part = 10 * left + digit
        goes, left = divmod(part, divisor)
        quotient = 10 * quotient + goes
        if quotient:
            line = equation(
                numeral(part), Add((times(numeral(goes), numeral(divisor)), numeral(left)))
            )
            ask = Ask(f"How many times does {divisor} go into {part}?", (numeral(goes),))
            say = (
                f"{divisor} goes into {part} {goes} time{'s' * (goes != 1)}, with {left} left over"
            )
            working.write(rules.BRING_DOWN, say, line, Claim.FACT, ask=ask)
    shown = (
        Mixed(quotient, left, divisor)
        if left and quotient
        else numeral(Fraction(dividend, divisor))
    )
    working.write(
        rules.BRING_DOWN,
        "Read off the digits, with what is left over the divisor"
        if left
        else "Read off the digits",
        shown,
    )
    agreed = quotient * divisor + left == dividend
    words = f"{quotient} remainder {left}" * bool(left)
    return working.finish(
        sp.Rational(dividend, divisor),
        shown,
        "written_methods",
        agreed,
        "multiplying back",
        answer_words=words,
        units=("",),
    )
