"""Numbers in words, and what a digit is worth."""

from fractions import Fraction
from itertools import accumulate

import sympy as sp

from core.maths.build import integer, numeral, total
from core.maths.composing import Working
from core.maths.errors import CannotSolve
from core.maths.requests.numerals import CARDINALS, join_numerals
from core.maths.requests.patterns import Token
from core.maths.steps import Claim, Solution
from core.maths.symbolic import to_sympy
from core.maths.task import Task
from core.maths.topics.place_value import rules
from core.maths.tree import Group, Node, Num, equation

_NAMES = {value: word for word, value in CARDINALS.items()}
_SCALES = ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred"))


def spelt(number: int) -> str:
    for scale, name in _SCALES:
        if number >= scale:
            count, rest = divmod(number, scale)
            link = " and " if rest < 100 else ", "
            return f"{spelt(count)} {name}{f'{link}{spelt(rest)}' if rest else ''}"
    return _NAMES.get(number) or f"{_NAMES[number - number % 10]}-{_NAMES[number % 10]}"


def columns(number: Node) -> list[tuple[int, Fraction]]:
    """List each digit with what its column is worth."""
    if not isinstance(number, Num) or len(number.digits) > 16:
        raise CannotSolve("I need a plain number for that.")
    whole, _, decimals = number.digits.partition(".")
    return [
        (int(d), Fraction(10) ** (len(whole) - 1 - at)) for at, d in enumerate(whole + decimals)
    ]


def _expanded(number: Node, working: Working) -> None:
    parts = [numeral(d * worth, decimal=True) for d, worth in columns(number) if d]
    working.write(
        rules.PLACES, "Split it into its columns", equation(number, total(parts)), Claim.FACT
    )


def in_digits(task: Task) -> Solution:
    number, working = task.slot("number"), Working()
    _expanded(number, working)
    added = sum(digit * worth for digit, worth in columns(number))
    return working.finish(
        to_sympy(number), number, "place_value", added == to_sympy(number), "adding up its columns"
    )


def in_words(task: Task) -> Solution:
    number, working = task.slot("number"), Working()
    value = integer(number)
    if value is None or not 0 <= value < 10**12:
        raise CannotSolve("I can write whole numbers in words, below a trillion.")
    _expanded(number, working)
    words = spelt(value)
    tokens = [Token(word) for word in words.replace("-", " ").replace(",", "").split()]
    agreed = [token.maths for token in join_numerals(tokens)] == [str(value)]
    return working.finish(
        sp.Integer(value),
        number,
        "place_value",
        agreed,
        "reading it back",
        answer_words=words.capitalize(),
    )


def digit_value(task: Task) -> Solution:
    number, digit, working = task.slot("number"), integer(task.slot("digit")), Working()
    places = [worth for each, worth in columns(number) if each == digit]
    if not digit or len(places) != 1:
        raise CannotSolve("That digit must be in the number just once, and not be 0.")
    _expanded(number, working)
    shown = numeral(digit * places[0], decimal=True)
    working.write(rules.PLACES, f"Pick the part that comes from the {digit}", shown)
    agreed = Fraction(to_sympy(number)) // places[0] % 10 == digit
    return working.finish(to_sympy(shown), shown, "place_value", agreed, "dividing by its column")


def multiples(task: Task) -> Solution:
    number, count, working = integer(task.slot("number")), integer(task.slot("count")), Working()
    if not number or not count or not 0 < count <= 30:
        raise CannotSolve("I list up to 30 multiples of a whole number.")
    values = [number * n for n in range(1, count + 1)]
    shown = Group("list", tuple(map(numeral, values)))
    working.write(rules.TIMES_TABLE, f"Multiply {number} by 1, 2, 3 and so on", shown)
    agreed = values == list(accumulate([number] * count))
    return working.finish(sp.Tuple(*values), shown, "hcf_lcm", agreed, "adding on")
