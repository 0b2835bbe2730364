"""The numbers in a text or in a tree, as exact values."""

import re
from collections.abc import Iterator
from fractions import Fraction

from core.maths import tree
from core.maths.notation import clean
from core.maths.notation.signs import RAISED_DIGITS
from core.maths.numeric import value_at
from core.maths.requests.numerals import join_numerals
from core.maths.requests.patterns import Token

_NUMBER = re.compile(r"\d{1,200}(?:,\d{3})*(?:\.\d{1,200})?")
_SUPERSCRIPTS = re.compile(f"[{RAISED_DIGITS}]+")


def numbers_in(text: str) -> Iterator[Fraction]:
    """Yield the unsigned numbers written in digits, in order."""
    for digits in _NUMBER.findall(clean(_SUPERSCRIPTS.sub(" ", text))):
        yield Fraction(digits.replace(",", ""))


def spelt_numbers_in(text: str) -> Iterator[Fraction]:
    """Yield the numbers written in English words."""
    tokens = join_numerals([Token(word) for word in re.findall(r"[a-z]+", text.lower())])
    return (Fraction(token.maths) for token in tokens if token.maths)


def real(node: tree.Node) -> Fraction | None:
    """Give the value of a real number, to a float's precision if it is irrational."""
    value = None if tree.variables(node) else value_at(node, {})
    if value is None or isinstance(value, Fraction):
        return value
    try:
        return Fraction(float(value))
    except (TypeError, ValueError, OverflowError):
        return None
