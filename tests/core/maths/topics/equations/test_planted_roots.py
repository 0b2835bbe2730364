"""Planted roots are found, and `solved` checks that every step keeps its meaning."""

import sympy as sp
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from core.maths.notation import plain
from core.maths.symbolic import from_sympy
from tests.rigs.equations import solved

x = sp.Symbol("x", real=True)
small = st.integers(-6, 6)
non_zero = small.filter(bool)
fractions = st.builds(sp.Rational, small, st.integers(1, 3))
quick = settings(max_examples=5, derandomize=True, deadline=None, database=None)


def written(value):
    return plain(from_sympy(sp.expand(value)))


@quick
@given(fractions, non_zero, small, small)
def test_linear(root, a, b, c):
    assume(a != c)
    right = written(c * (x - root) + a * (root + b))
    assert solved(f"{a}({written(x + b)}) = {right}").answer == sp.FiniteSet(root)


@quick
@given(st.lists(fractions, min_size=2, max_size=4), small)
def test_polynomial(roots, shift):
    left = written(sp.prod(x - root for root in roots) + shift * x)
    assert solved(f"{left} = {written(shift * x)}").answer == sp.FiniteSet(*roots)


@quick
@given(small, small, small)
def test_a_hole_is_never_a_root(first, second, hole):
    text = f"({written((x - first) * (x - second))})/({written(x - hole)}) = 0"
    assert solved(text).answer == sp.FiniteSet(*{first, second} - {hole})


@quick
@given(small, small, small)
def test_squaring_brings_in_no_false_root(first, second, shift):
    inside = written((x + shift) ** 2 - (x - first) * (x - second))
    true = {root for root in (first, second) if root + shift >= 0}
    assert solved(f"sqrt({inside}) = {written(x + shift)}").answer == sp.FiniteSet(*true)


@quick
@given(small, small, non_zero)
def test_quadratic_inequality(first, second, scale):
    found = solved(f"{written(scale * (x - first) * (x - second))} > 0").answer
    for point in (sp.Rational(k, 2) for k in range(-13, 14)):
        assert (point in found) == bool(scale * (point - first) * (point - second) > 0)


@quick
@given(small, small, non_zero, non_zero, non_zero, non_zero)
def test_system(p, q, a, b, c, d):
    assume(a * d != b * c)
    text = f"{a}x + {b}y = {a * p + b * q}, {c}x + {d}y = {c * p + d * q}"
    assert solved(text).answer == sp.FiniteSet((p, q))
