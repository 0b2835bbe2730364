import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from core.maths.errors import CannotSolve, TooBig
from core.maths.numeric import agree
from core.maths.tree import Add, Call, Derivative, Div, Integral, Mul, Neg, Num, Pow, Var
from tests.rigs.calculus import X, equals, maths, rules_of, solve

Y = Var("y")


def differentiate(text, order=1, **fields):
    return solve("differentiate", Derivative(maths(text), X, order), **fields)


@pytest.mark.parametrize(
    ("function", "derivative", "first_rule"),
    [
        ("9", "0", "constant_rule"),
        ("4x^5", "20x^4", "power_rule"),
        ("tan(x)", "sec(x)^2", "standard_derivative"),
        ("7x^4 - x + 2", "28x^3 - 1", "sum_rule"),
        ("6/sqrt(x)", "-3x^(-3/2)", "rewrite"),
        ("x^4 cos(x)", "4x^3 cos(x) - x^4 sin(x)", "product_rule"),
        ("(x + 3)/(x - 1)", "-4/(x - 1)^2", "quotient_rule"),
        ("(x + 1)^1000", "1000(x + 1)^999", "chain_rule"),
        ("ln(abs(cos(x)))", "-tan(x)", "chain_rule"),
        ("asec(3x)", "1/(abs(x) sqrt(9x^2 - 1))", "chain_rule"),
        ("x^x", "x^x (ln(x) + 1)", "logarithmic_differentiation"),
    ],
)
def test_each_function_opens_with_its_rule(function, derivative, first_rule):
    solution = differentiate(function)
    assert equals(solution, derivative)
    assert rules_of(solution)[0] == first_rule
    assert solution.steps[0].before == Derivative(maths(function), X)
    assert solution.confirmed_by


def test_a_higher_derivative_keeps_each_round_as_detail():
    solution = differentiate("x^5 + 2x^2", 3)
    assert solution.shown == maths("60x^2")
    assert [bool(step.detail) for step in solution.steps] == [True] * 3


def test_other_letters_are_named_as_constants():
    solution = differentiate("a x^2 + b")
    assert equals(solution, "2a x")
    assert solution.assumed == ("I treated a and b as constants.",)


@pytest.mark.parametrize(
    ("function", "derivative"),
    [("x^3", "3x^2"), ("sqrt(x)", "1/(2sqrt(x))"), ("2/x", "-2/x^2"), ("cos(x)", "-sin(x)")],
)
def test_first_principles_never_uses_a_derivative(function, derivative):
    solution = differentiate(function, method="first_principles")
    assert equals(solution, derivative)
    assert rules_of(solution)[0] == "first_principles"
    assert "lhopital" not in rules_of(solution)


def test_logarithmic_differentiation_holds_where_a_factor_is_negative():
    solution = differentiate("x^3 (x - 2)^5", method="logarithmic")
    assert equals(solution, "x^2 (x - 2)^4 (8x - 6)")


def test_the_fundamental_theorem_uses_both_limits():
    area = Integral(maths("t^2"), Var("t"), X, maths("3x"))
    assert equals(solve("differentiate", Derivative(area, X)), "26x^2")


def test_an_odd_root_stays_real_at_a_negative_point():
    assert equals(differentiate("x^(2/3)", at=(maths("x = -8"),)), "-1/3")


@pytest.mark.parametrize(("function", "point"), [("ln(x)", "-1"), ("x^2/x", "0"), ("abs(x)", "0")])
def test_there_is_no_gradient_at_a_gap_or_a_corner(function, point):
    with pytest.raises(CannotSolve):
        differentiate(function, at=(maths(f"x = {point}"),))


def test_a_huge_order_is_refused():
    with pytest.raises(TooBig):
        differentiate("sin(x)", 500)


@pytest.mark.parametrize("fields", [{"method": "by_parts"}, {"complex_numbers": True}])
def test_a_field_that_does_not_apply_is_not_ignored(fields):
    with pytest.raises(CannotSolve):
        differentiate("x^2", **fields)


@pytest.mark.parametrize(
    ("curve", "order", "at", "derivative"),
    [
        ("x^2 + y^2 = 25", 1, (), "-x/y"),
        ("x^2 + y^2 = 25", 2, (), "-(x^2 + y^2)/y^3"),
        ("x^2 + y^2 = 25", 1, ("x = 3", "y = -4"), "3/4"),
        ("x y = 6", 1, ("x = 2",), "-3/2"),
        ("y = sin(x + y)", 1, (), "cos(x + y)/(1 - cos(x + y))"),
    ],
)
def test_implicit_derivatives(curve, order, at, derivative):
    wanted = Derivative(Y, X, order)
    solution = solve("implicit", maths(curve), wanted, at=tuple(map(maths, at)))
    assert solution.shown.sides[0] == wanted
    assert agree(solution.shown.sides[1], maths(derivative))
    assert solution.confirmed_by


@pytest.mark.parametrize("at", [("x = 1", "y = 1"), ("x = 3",)])
def test_the_point_must_be_one_point_of_the_curve(at):
    with pytest.raises(CannotSolve):
        solve("implicit", maths("x^2 + y^2 = 25"), Derivative(Y, X), at=tuple(map(maths, at)))


functions = st.recursive(
    st.sampled_from([X, maths("x^2"), maths("3x"), maths("x + 2")]),
    lambda inner: st.one_of(
        st.builds(lambda a, b: Add((a, Neg(Mul((Num("5"), b))))), inner, inner),
        st.builds(lambda a, b: Mul((a, b)), inner, inner),
        st.builds(lambda a, b: Div(a, Add((Pow(b, Num("2")), Num("1")))), inner, inner),
        st.builds(lambda name, a: Call(name, (a,)), st.sampled_from(["sin", "atan"]), inner),
    ),
    max_leaves=3,
)


@settings(derandomize=True, deadline=None, max_examples=8, phases=[Phase.generate])
@given(functions)
def test_every_line_equals_the_derivative_asked_for(function):
    question = Derivative(function, X)
    solution = solve("differentiate", question)
    assert all(agree(question, step.after) for step in solution.steps)
    assert solution.steps[-1].after == solution.shown
