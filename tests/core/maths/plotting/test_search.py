import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.plotting import labels, search

GRID = search.evenly(-10, 10, 600)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.integers(-36, 36), min_size=1, max_size=4), st.sampled_from([1, -3, 0.01, 500]))
def test_every_root_of_a_polynomial_is_found_exactly_once(quarters, scale):
    roots = [quarter / 4 for quarter in quarters]
    found = search.zeros(lambda x: scale * math.prod(x - root for root in roots), GRID)
    assert found == pytest.approx(sorted(set(roots)), abs=1e-6)


@pytest.mark.parametrize(
    "f", [lambda x: 1 / math.cos(x), lambda x: math.copysign(1, x), math.exp, lambda x: 0.0]
)
def test_a_pole_a_jump_or_a_flat_line_has_no_root(f):
    assert search.zeros(f, GRID) == []


@pytest.mark.parametrize(
    ("f", "limit"),
    [
        (lambda x: math.sin(x) / x, 1),
        (lambda x: (x - math.sin(x)) / x**3, 1 / 6),
        (math.sqrt, 0),
        (math.log, -math.inf),
        (lambda x: 1 / x**2, math.inf),
        (lambda x: math.sin(1 / x), math.nan),
    ],
)
def test_a_limit_is_estimated(f, limit):
    assert search.approach(f, 0, 1) == pytest.approx(limit, abs=1e-5, nan_ok=True)


@pytest.mark.parametrize(
    ("point", "text"),
    [
        ((2.00000001, -0.25), "(2, −0.25)"),
        ((1 / 3, 0), "(1/3, 0)"),
        ((-3 * math.pi / 2, 1), "(−3π/2, 1)"),
        ((math.sqrt(2), 0), "≈(1.41, 0)"),
        ((0.001234, 5), "≈(0.0012, 5)"),
    ],
)
def test_a_point_is_written_exactly_or_marked_as_rounded(point, text):
    assert labels.coordinates(point) == text
