import math
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths import tree
from core.maths.notation import parse
from core.maths.numeric import holds_at, undefined_at, value_at

EXACT = {
    "0.1 + 0.2": Fraction(3, 10),
    "2 1/2": Fraction(5, 2),
    "1/3^40 - 1/3^41": Fraction(2, 3**41),
    "sin(pi)": 0,
    "cos(90°)": 0,
    "sqrt(2)^2": 2,
    "floor(sqrt(3)*sqrt(3))": 3,
    "(-8)^(1/3)": -2,
    "(-8)^(2/3)": 4,
    "(4/9)^(-1/2)": Fraction(3, 2),
    "log(1000)": 3,
    "5!": 120,
    "20% * 50": 10,
    "(1+i)^4": -4,
    "abs(3+4i)": 5,
    "gcd(12, 18)": 6,
    r"\binom{6}{2}": 15,
    r"\sum_{k=1}^{10} k^2": 385,
    r"\lim_{x \to 0} \sin(x)/x": 1,
    r"\lim_{x \to \infty} x e^{-x}": 0,
    r"\int_0^1 1/\sqrt{x} dx": 2,
    "det([[1,2],[3,4]])": -2,
    "[[1,1],[0,1]]^(-3)": ((1, -3), (0, 1)),
    "2(1, 2, 3) - (1, 1, 1)": (1, 3, 5),
}
ROUGH = {
    "e^(-300) + 1 - 1": math.exp(-300),
    "e^(10^(-40)) - 1": 1e-40,
    "d/dx (x^x)": 4 * (1 + math.log(2)),
    "d^2/dx^2 (sin(x))": -math.sin(2),
    r"\int_{-\infty}^{\infty} e^{-t^2} dt": math.sqrt(math.pi),
    r"\int_{-1}^{2} |t| dt": 2.5,
    r"\lim_{n \to \infty} (1 + 1/n)^n": math.e,
    r"\sum_{k=1}^{\infty} 1/k^2": math.pi**2 / 6,
}
UNDEFINED = [
    "1/0",
    "0^0",
    "tan(pi/2)",
    "1/(sqrt(2)^2 - 2)",
    "sqrt(-1)",
    "ln(0)",
    "asin(2)",
    "(-2)!",
    "d/dx (abs(x - 2))",
    r"\lim_{t \to 0} 1/t",
    "[[1,2],[2,4]]^(-1)",
]
OUT_OF_REACH = [
    "9^9^9^9",
    "sin(9^9^9)",
    "y + 1",
    "dy/dx",
    r"\sum_{k=1}^{\infty} 2^k",
    r"\sum_{k=1}^{\infty} 1/k",
    r"\int_{-1}^{1} 1/t dt",
]


@pytest.mark.parametrize(("text", "value"), EXACT.items())
def test_exact_values(text, value):
    assert value_at(parse(text), {}) == value


@pytest.mark.parametrize(("text", "value"), ROUGH.items())
def test_rough_values(text, value):
    assert float(value_at(parse(text), {"x": 2})) == pytest.approx(value, rel=1e-9, abs=0)


@pytest.mark.parametrize("text", UNDEFINED + OUT_OF_REACH)
def test_no_value(text):
    assert value_at(parse(text), {"x": 2}) is None
    assert undefined_at(parse(text), {"x": 2}) == (text in UNDEFINED)


def test_complex_values_only_on_request():
    assert value_at(parse("sqrt(-4)"), {}, complex_numbers=True) == 2j


def test_an_antiderivative_is_approached_where_it_is_undefined():
    bracket = tree.Between(parse("x ln(x) - x"), tree.Var("x"), parse("0"), parse("1"))
    assert value_at(bracket, {}) == -1


@pytest.mark.parametrize(
    ("text", "x", "truth"),
    [
        ("x^2 = 2", math.sqrt(2), True),
        ("x^2 = 2", Fraction("1.4142135623730951"), False),
        ("1 < x <= 2", 2, True),
        ("1 < x < 2", 2, False),
        ("1/x > 0", 0, None),
        ("1/x > 0 or x = 0", 0, True),
        ("x ∈ [0, 1)", 1, False),
        ("x ∈ {1, 2}", 2, True),
    ],
)
def test_statements(text, x, truth):
    assert holds_at(parse(text), {"x": x}) is truth


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.integers(-9, 9), min_size=1, max_size=6), st.fractions(-5, 5).filter(bool))
def test_polynomials_are_exact(coefficients, x):
    text = " + ".join(f"({c})*x^{power}" for power, c in enumerate(coefficients))
    assert value_at(parse(text), {"x": x}) == sum(c * x**p for p, c in enumerate(coefficients))
