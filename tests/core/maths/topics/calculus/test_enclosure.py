import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.topics.calculus.integrals.enclosure import is_never_zero

x = sp.Symbol("x", real=True)


@pytest.mark.parametrize(
    ("f", "low", "high", "expected"),
    [
        (sp.sin(x) ** 7 + sp.cos(x) ** 7, 0, sp.pi / 2, True),
        (sp.sin(x) ** 7 + sp.cos(x) ** 7, 0, sp.pi, False),
        (1 - sp.exp(-(10**6) * (x - sp.Rational(1, 3)) ** 2), 0, 1, False),
        (sp.cos(x), sp.pi / 2, 0, False),
        (x**2 + 1, 0, sp.oo, False),
        (sp.log(x), 2, 3, False),
    ],
)
def test_it_says_so_only_when_it_is_certain(f, low, high, expected):
    assert is_never_zero(f, x, low, high) is expected


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.fractions(-3, 3, max_denominator=50), st.integers(1, 4), st.integers(-5, 5))
def test_a_planted_zero_is_never_missed(root, power, k):
    f = sp.sin(x - sp.Rational(root)) ** power * (sp.exp(x) + k * x**2)
    assert not is_never_zero(f, x, -3, 3)
