"""A recurring decimal as a fraction. The reader gives its value, and this shows how to find it."""

from fractions import Fraction

from core.maths.build import number, numeral, product
from core.maths.confirming import confirmed_equal
from core.maths.errors import CannotSolve
from core.maths.notation import parse
from core.maths.presenting import CONVERT
from core.maths.steps import Claim, Solution, Trail
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.numbers import rules
from core.maths.tree import Add, Div, Neg, Var, equation

X = Var("x")
LONGEST_CYCLE = 30


def fixed_and_cycle(value: Fraction) -> tuple[str, str]:
    """Divide by hand, and give the digits before the repeats and those that repeat."""
    digits, remainders = "", [value.numerator % value.denominator]
    while remainders[-1] not in remainders[:-1]:
        if len(digits) > LONGEST_CYCLE:
            raise CannotSolve("That decimal takes too long to repeat.")
        digit, left = divmod(10 * remainders[-1], value.denominator)
        digits, remainders = f"{digits}{digit}", [*remainders, left]
    start = remainders.index(remainders[-1])
    return digits[:start], digits[start:]


def as_recurring(value: Fraction) -> tuple[str, str]:
    """Write 1/6 as 0.1666…, in plain text and in LaTeX."""
    fixed, cycle = fixed_and_cycle(value)
    head = f"{int(value)}.{fixed}"
    return f"{head}{cycle * 3}…", rf"{head}\overline{{{cycle}}}"


def recurring(task: Task) -> Solution:
    """Shift the decimal by one whole cycle, and subtract so that the endless tails cancel."""
    (given,), trail = task.given, Trail(X)
    value = number(given) or Fraction()
    fixed, cycle = fixed_and_cycle(value)
    small, large = 10 ** len(fixed), 10 ** len(fixed + cycle)
    whole, times = numeral(value * (large - small)), numeral(large - small)
    shifted = Add((product([numeral(large), X]), Neg(product([numeral(small), X]))))
    say = "Call the decimal x. Subtract two multiples of it with the same tail, so the tails cancel"
    trail.go(rules.RECURRING, say, equation(shifted, whole), Claim.ASIDE)
    for say, line in (
        ("Collect the terms", equation(product([times, X]), whole)),
        (f"Divide both sides by {large - small}", equation(X, Div(whole, times))),
        ("Cancel down", equation(X, given)),
    ):
        trail.go(CONVERT, say, line, Claim.EQUIVALENT)
    method = confirmed_equal(parse(as_recurring(value)[1]), Div(whole, times), task)
    return Solution(to_sympy(given), given, tuple(trail.steps), "decimals", method)
