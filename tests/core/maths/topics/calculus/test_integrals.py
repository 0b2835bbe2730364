import pytest
import sympy as sp
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from core.maths.errors import CannotSolve
from core.maths.goals import solution_of
from core.maths.notation import plain
from core.maths.numeric import agree
from core.maths.symbolic import from_sympy, to_sympy
from core.maths.task import Task
from core.maths.topics.calculus.confirming import is_antiderivative
from core.maths.topics.calculus.integrals.search import Route, Search, split_constant
from core.maths.topics.calculus.lines import value_of, written
from core.maths.tree import Add, Integral, Mul, Num, Relation, Var
from tests.rigs.calculus import X, equals, lines_of, maths, rules_of, solve

SUBSTITUTION, PARTS = "integration_by_substitution", "integration_by_parts"


def answer_to(question):
    """Leave the steps unchecked: each check of a definite integral is a slow quadrature."""
    return solution_of(Task("integrate", (question,)))


def integrate(function, *ends, **fields):
    return solve("integrate", Integral(maths(function), X, *map(maths, ends)), **fields)


@pytest.mark.parametrize(
    ("function", "antiderivative", "rule"),
    [
        ("1/x", "ln(abs(x))", "standard_integral"),
        ("x^(-2/3)", "3x^(1/3)", "power_rule_integral"),
        ("(x^2 + 4)/x", "x^2/2 + 4ln(abs(x))", "rewrite"),
        ("x^2 e^(x^3)", "e^(x^3)/3", SUBSTITUTION),
        ("1/(1 + sqrt(x))", "2sqrt(x) - 2ln(1 + sqrt(x))", SUBSTITUTION),
        ("1/(1 + e^x)", "x - ln(1 + e^x)", SUBSTITUTION),
        ("1/(5 + 3cos(x))", "atan(tan(x/2)/2)/2", SUBSTITUTION),
        ("x^2 ln(x)", "x^3 ln(x)/3 - x^3/9", PARTS),
        ("e^x cos(x)", "e^x (sin(x) + cos(x))/2", "integral_returns"),
        ("1/(x^2 - x)", "ln(abs(1 - 1/x))", "partial_fractions"),
        ("x^2/(x^2 + 1)", "x - atan(x)", "divide_first"),
        ("1/(x^2 + 2x + 5)", "atan((x + 1)/2)/2", "complete_square_integral"),
        ("sin(x)^3", "cos(x)^3/3 - cos(x)", "trig_identity_integral"),
        ("cos(x) cos(3x)", "sin(2x)/4 + sin(4x)/8", "trig_identity_integral"),
        ("sec(x)^3", "(sec(x) tan(x) + ln(abs(sec(x) + tan(x))))/2", "reduction_formula"),
        ("1/(x^2 sqrt(x^2 - 4))", "sqrt(x^2 - 4)/(4x)", "trig_substitution"),
        ("abs(x)", "x abs(x)/2", "rewrite"),
    ],
)
def test_each_integral_is_found_by_its_method(function, antiderivative, rule):
    solution = integrate(function)
    assert agree(from_sympy(solution.answer), maths(antiderivative))
    assert rule in rules_of(solution)
    assert solution.shown.terms[-1] == Var("C")
    assert solution.confirmed_by


def test_the_working_for_a_substitution():
    solution = integrate("2x (x^2 + 1)^5")
    assert solution.steps[0].say == "Let u = x² + 1, so du = 2x dx"
    assert lines_of(solution) == ["∫ u⁵ du", "u⁶/6", "(x² + 1)⁶/6", "(x² + 1)⁶/6 + C"]


def test_a_polynomial_is_left_multiplied_out():
    assert plain(integrate("3x^2 - 4x + 5").shown) == "x³ − 2x² + 5x + C"


@pytest.mark.parametrize(
    ("function", "assumed"),
    [
        ("1/sqrt(a^2 - x^2)", ("I assumed that a > 0.",)),
        ("x^k", ("I assumed that k + 1 ≠ 0.",)),
        ("a x", ()),
    ],
)
def test_only_the_assumptions_that_are_needed_are_named(function, assumed):
    assert integrate(function).assumed == assumed


@pytest.mark.parametrize(
    ("answer", "function"), [("ln(x)", "1/x"), ("asec(x)", "1/(x sqrt(x^2 - 1))")]
)
def test_an_antiderivative_for_positive_x_alone_fails_the_check(answer, function):
    assert is_antiderivative(maths(answer), maths(function), X, ()) is False


def test_the_method_asked_for_comes_first():
    assert rules_of(integrate("x sqrt(x + 1)", method="substitution"))[0] == SUBSTITUTION
    assert rules_of(integrate("ln(x)/x^2", method="by_parts"))[0] == PARTS
    assert integrate("cos(x)", method="by_parts").assumed


def test_an_integral_with_no_elementary_form_is_declined():
    with pytest.raises(CannotSolve):
        integrate("e^(x^2)")


@pytest.mark.parametrize(
    ("function", "low", "high", "value"),
    [
        ("3x^2 + 2x", "1", "2", "10"),
        ("1/x", "-3", "-1", "-ln(3)"),
        ("root(x, 3)", "-8", "1", "-45/4"),
        ("abs(x - 1)", "0", "3", "5/2"),
        ("ln(x)", "0", "1", "-1"),
        ("x^(-2/3)", "-1", "8", "9"),
        ("1/(1 + x^2)", "-∞", "∞", "pi"),
        ("1/(2 + cos(x))", "0", "2pi", "2pi/sqrt(3)"),
        ("x^3 cos(x)", "-1", "1", "0"),
        ("ln(1 + tan(x))", "0", "pi/4", "pi ln(2)/8"),
        ("x sin(x)/(1 + cos(x)^2)", "0", "pi", "pi^2/4"),
    ],
)
def test_definite_integrals(function, low, high, value):
    solution = answer_to(Integral(maths(function), X, maths(low), maths(high)))
    assert equals(solution, value)
    assert solution.confirmed_by


@pytest.mark.parametrize(
    ("function", "low", "high", "value"),
    [
        ("1/x^2", "-1", "1", sp.oo),
        ("1/(x - 1)^2", "3", "0", -sp.oo),
        ("sec(x)^2", "0", "pi", sp.oo),
        ("1/x", "1", "∞", sp.oo),
        ("1/x", "-1", "1", sp.nan),
        ("x", "-∞", "∞", sp.nan),
        ("sin(x)", "0", "∞", sp.nan),
    ],
)
def test_divergent_integrals(function, low, high, value):
    solution = integrate(function, low, high)
    assert solution.answer == value
    assert "diverges" in solution.answer_words


@pytest.mark.parametrize("question", [("sqrt(x)", "-1", "1"), ("1/(x - 1)^2", "0", "a")])
def test_a_range_that_may_leave_the_domain_is_declined(question):
    with pytest.raises(CannotSolve):
        integrate(*question)


@pytest.mark.parametrize(
    ("question", "first_rule"),
    [
        (("x e^(x^2)", "0", "1"), "fundamental_theorem"),
        (("abs(x)", "-1", "2"), "split_interval"),
        (("sin(x)/(sin(x) + cos(x))", "0", "pi/2"), "symmetry"),
    ],
)
def test_the_working_for_a_definite_integral(question, first_rule):
    assert rules_of(integrate(*question))[0] == first_rule


def test_a_stated_sign_is_not_overruled():
    with pytest.raises(CannotSolve):
        integrate("e^(-a x)", "0", "∞", conditions=(maths("a < 0"),))


def test_integrals_inside_an_expression():
    inner = Integral(maths("x y"), X, maths("0"), maths("2"))
    assert answer_to(Integral(inner, Var("y"), maths("0"), maths("3"))).answer == 9
    both = Add((Integral(maths("2x"), X), Integral(maths("cos(x)"), X)))
    assert solve("integrate", both).answer == to_sympy(maths("x^2 + sin(x)"))
    with pytest.raises(CannotSolve):
        solve("integrate", Mul((X, Integral(X, X))))


def plans_in(plan):
    yield plan
    for _, part in plan.parts:
        yield from plans_in(part)


FAMILIES = (
    "x^{a} e^({b}x)",
    "sin(x)^{a} cos(x)^{b}",
    "tan(x)^{a} sec(x)^{b}",
    "(x + {a})/(x (x^2 + {b}))",
    "x^{a}/sqrt({b} - x^2)",
    "x^{a} root(x + {b}, 3)",
)


@settings(derandomize=True, deadline=None, max_examples=6, phases=[Phase.generate])
@given(st.sampled_from(FAMILIES), st.integers(1, 3), st.integers(1, 3))
def test_every_stage_of_a_plan_is_a_true_integral(family, a, b):
    function = family.format(a=a, b=b)
    x = value_of(X)
    f = split_constant(value_of(maths(function)), x)[1]
    for plan in plans_in(next(Search().plans(f, x, Route(frozenset("x"))))):
        u = Var(plan.x.name)
        conditions = (Relation((u, Num("0")), (">",)),) if plan.x.is_positive else ()
        assert is_antiderivative(written(plan.value), written(plan.integrand), u, conditions)
