import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.notation import parse
from core.maths.numeric import agree, difference, value_at

PAIRS = [
    ("(x+3)^2", "x^2+6x+9", True),
    ("sin(x)^2 + cos(x)^2", "1", True),
    ("(x^2-9)/(x-3)", "x+3", True),
    ("(x-y)^5000", "(y-x)^5000", True),
    ("1 - tanh(9x)^2", "1/cosh(9x)^2", True),
    ("sqrt(x-200) sqrt(201-x)", "sqrt((x-200)(201-x))", True),
    ("(-1)^(n+2)", "(-1)^n", True),
    (r"\sum_{k=1}^{n} k", "n(n+1)/2", True),
    ("d/dx (y^2)", "2y dy/dx", True),
    ("d/dx (f(x)^2)", "2 f(x) f'(x)", True),
    ("∫ cos(x) dx", "sin(x) + 7", True),
    ("∫ x e^x dx", "x e^x - ∫ e^x dx", True),
    ("tan(pi/2)", "tan(pi/2)", True),
    (r"d/dx (\int_1^{x^2} 1/(1+t^2) dt)", "2x/(1+x^4)", True),
    ("∫ cos(x) dx", "-sin(x)", False),
    ("1/3^40", "1/3^41", False),
    ("1 + e^(-300)", "1", False),
    ("sqrt(x^2)", "x", False),
    ("abs(x-500)", "500-x", False),
    ("asin(sin(x))", "x", False),
    ("abs(x y)", "x y", False),
    ("1/0", "1", False),
    ("ln(x)", "ln(-x)", None),
    ("9^9^9^9", "9^9^9^8", None),
]


@pytest.mark.parametrize(("a", "b", "verdict"), PAIRS)
def test_agree(a, b, verdict):
    assert agree(parse(a), parse(b)) is verdict


@pytest.mark.parametrize(("b", "condition"), [("x", "x > 0"), ("x", "x > 900"), ("3", "x = -3")])
def test_conditions_limit_the_points(b, condition):
    assert agree(parse("sqrt(x^2)"), parse(b), conditions=[parse(condition)])


def test_a_difference_comes_with_its_point():
    a, b = parse("(x+y)^2"), parse("x^2+y^2")
    point = difference(a, b)
    assert value_at(a, point) != value_at(b, point)
    assert difference(a, parse("(y+x)^2")) is None


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.integers(-9, 9), min_size=1, max_size=7), st.integers(0, 6), st.integers(1, 9))
def test_a_polynomial_differs_from_itself_with_any_one_term_changed(roots, power, change):
    product = "".join(f"(x + ({root}))" for root in roots)
    assert agree(parse(product), parse(f"{product} + {change}x^{power}/1000")) is False
    assert agree(parse(product), parse(f"(2{product})/2")) is True
