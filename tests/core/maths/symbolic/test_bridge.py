import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.errors import CannotSolve, TooBig
from core.maths.notation import parse, plain
from core.maths.symbolic import from_sympy, restrictions, to_sympy, with_real_roots

x, y = sp.symbols("x y", real=True)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1 + 0.2", sp.Rational(3, 10)),
        ("2 1/2", sp.Rational(5, 2)),
        ("(-8)^(1/3)", -2),
        ("(-8)^(2/3)", 4),
        ("1/0", sp.nan),
        ("0^0", sp.nan),
        ("tan(90°)", sp.nan),
        ("15%", sp.Rational(3, 20)),
        ("1 ± 2", sp.FiniteSet(-1, 3)),
        ("x = ±2", sp.Eq(x, 2) | sp.Eq(x, -2)),
        ("2(x + 1)(x + 3)", sp.Mul(2, x + 1, x + 3)),
        ("[[1, 2], [3, 4]]^2", sp.ImmutableMatrix([[7, 10], [15, 22]])),
        ("|(3, 4)|", 5),
    ],
)
def test_values_are_exact(text, value):
    assert to_sympy(parse(text)) == value


@pytest.mark.parametrize(
    "text", ["9^9^9", "(10^8)!", "(2x)^(10^9)", "e^e^e^e", "0.5^(10^7)", "sqrt(10^3000 + 1)"]
)
def test_huge_numbers_are_refused(text):
    with pytest.raises(TooBig):
        to_sympy(parse(text))


def test_pieces_that_do_not_fit_are_declined():
    with pytest.raises(CannotSolve):
        to_sympy(parse("[[1, 2]] + 3"))


def test_odd_roots_of_unknowns_can_be_kept_real():
    assert with_real_roots(sp.cbrt(x)).subs(x, -8) == -2


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (1 - x**2, "1 − x²"),
        (3 - 2 * x, "−2x + 3"),
        (x + x * y + y**3, "y³ + xy + x"),
        (x + 4 + 4 / x, "x + 4 + 4/x"),
        (-2 * x / 3, "−2x/3"),
        (3 * sp.I - 2, "−2 + 3i"),
        (1 / sp.sqrt(x), "1/√x"),
        (sp.And(x > 1, x <= 3), "1 < x ≤ 3"),
        (sp.FiniteSet(sp.sqrt(2), 3, -1), "{−1, √2, 3}"),
        (sp.Interval.open(-sp.oo, 0) | sp.Interval(1, 2), "(−∞, 0) ∪ [1, 2]"),
    ],
)
def test_values_are_written_as_a_teacher_would(value, text):
    assert plain(from_sympy(value)) == text


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("x^2/x", ["x ≠ 0"]),
        ("1/sqrt(x - 1)", ["x − 1 ≥ 0", "√(x − 1) ≠ 0"]),
        ("ln(x) + x^(-2)", ["x > 0", "x ≠ 0"]),
        ("x^(1/3) + 1/2", []),
        ("tan(x)", ["cos x ≠ 0"]),
    ],
)
def test_restrictions_follow_what_was_written(text, needs):
    assert list(map(plain, restrictions(parse(text)))) == needs


VALUES = st.recursive(
    st.sampled_from([x, y, sp.pi, sp.sqrt(2), sp.Integer(-3), sp.Rational(2, 5)]),
    lambda inner: (
        st.builds(sp.Add, inner, inner)
        | st.builds(sp.Mul, inner, inner)
        | st.builds(lambda a, b: a / (b**2 + 1), inner, inner)
        | st.builds(sp.sin, inner)
    ),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(VALUES)
def test_what_is_written_has_the_same_value(value):
    gap = (to_sympy(from_sympy(value)) - value).evalf(subs={x: 0.7, y: -1.3})
    assert abs(gap) < 1e-9
