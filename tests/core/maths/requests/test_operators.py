"""Arithmetic in words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.notation import parse
from core.maths.requests.numerals import CARDINALS
from core.maths.requests.understanding import understand
from core.maths.symbolic import to_sympy

NAMES = {value: word for word, value in CARDINALS.items()}


def values(text):
    return [to_sympy(option.task.given[0]) for option in understand(text)]


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("two plus three times four", ["14"]),
        ("(2 plus 3) times 4", ["20"]),
        ("10 minus 3 minus 1", ["6"]),
        ("12 divided by 3 times 2", ["8"]),
        ("1/2 divided by 3/4", ["2/3"]),
        ("what is -7 less than 2", ["9"]),
        ("9 take away -2", ["11"]),
        ("2 times the sum of 3 and 4", ["14"]),
        ("5 squared - 3 squared", ["16"]),
        ("3x squared plus 2x", ["3x^2 + 2x"]),
        ("x + 1 all squared", ["(x+1)^2"]),
        ("2 to the 5th power", ["32"]),
        ("the cube root of negative 27", ["-3"]),
        ("2 root 3 times root 12", ["12"]),
        ("log base 2 of 8", ["3"]),
        ("sin of 30 degrees", ["1/2"]),
        ("two thirds of 90", ["60"]),
        ("15 percent of 80", ["12"]),
        ("three point two five times 4", ["13"]),
        ("x + 4 divided by 2", ["(x+4)/2", "x + 2"]),
        ("square root of 16 + 9", ["5", "13"]),
        ("-3 squared", ["9", "-9"]),
    ],
)
def test_readings(text, readings):
    assert values(text) == [to_sympy(parse(reading)) for reading in readings]


def in_words(number):
    for size, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= size:
            rest = number % size
            link = " and " if rest < 100 else " "
            return f"{in_words(number // size)} {name}" + (link + in_words(rest) if rest else "")
    return NAMES.get(number) or f"{NAMES[number - number % 10]}-{NAMES[number % 10]}"


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 10**8), st.integers(0, 999))
def test_numbers_in_words(first, second):
    assert values(f"{in_words(first)} minus {in_words(second)}") == [first - second]
