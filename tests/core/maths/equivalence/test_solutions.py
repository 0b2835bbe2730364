from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.equivalence import implies, overlap
from core.maths.notation import parse

quick = settings(derandomize=True, deadline=None, max_examples=25)
small = st.integers(-9, 9)


def test_squaring_gains_a_root():
    found = overlap(parse("sqrt(x+6) = x"), parse("x + 6 = x^2"))
    assert (found.forwards, found.backwards, found.gained) == (True, False, {"x": -2})


def test_dividing_by_the_unknown_loses_a_root():
    assert overlap(parse("x^2 = 5x"), parse("x = 5")).lost == {"x": 0}


def test_a_system_implies_the_sum_of_its_equations():
    system, total = parse("x + y = 5, x - y = 1"), parse("2x = 6")
    assert implies(system, total) is True
    assert implies(total, system) is False


def test_undefined_points_can_be_left_out():
    before, after = parse("ln(x) + ln(x-3) = ln(4)"), parse("x(x-3) = 4")
    assert overlap(before, after).gained == {"x": -1}
    assert overlap(before, after, where_defined=True).same


def test_conditions_limit_the_solutions():
    first_turn = [parse("0 <= x < 2pi")]
    wave = parse("sin(x) = 1/2")
    assert overlap(wave, parse("x = pi/6 or x = 5pi/6"), conditions=first_turn).same
    assert overlap(wave, parse("x = pi/6"), conditions=first_turn).forwards is False


def test_complex_roots_count_only_on_request():
    cubic, root = parse("x^3 = 8"), parse("x = 2")
    assert implies(cubic, root) is True
    assert implies(cubic, root, complex_numbers=True) is False


@quick
@given(st.sets(small, min_size=1, max_size=3), st.sets(small, min_size=1, max_size=3))
def test_a_product_implies_any_list_that_holds_its_roots(roots, listed):
    product = parse("*".join(f"(x - ({root}))" for root in roots) + " = 0")
    found = overlap(product, parse(" or ".join(f"x = {value}" for value in listed)))
    assert (found.forwards, found.backwards) == (roots <= listed, listed <= roots)


@quick
@given(small.filter(bool), small, small)
def test_an_inequality_flips_only_for_a_negative_factor(a, b, c):
    assert overlap(parse(f"({a})*x + ({b}) < {c}"), parse(f"x < ({c - b})/({a})")).same is (a > 0)


def test_a_zero_that_falls_in_a_hole_is_no_obstacle():
    assert overlap(parse("sin(2x)/sec(x)^2 = 0"), parse("sin(2x) = 0"), where_defined=True).same


def test_a_constant_in_degrees_leaves_the_unknown_in_radians():
    assert overlap(parse("sin(x - 30°) = 0"), parse("tan(x) = tan(30°)")).same
