"""Each wrong rule is named when, and only when, it gives what the student wrote."""

import pytest

from core.maths import catalogue
from core.maths.working import check
from core.maths.working.misconceptions import misconceptions

pytestmark = pytest.mark.slow

NAMED = [
    ("sign_across_bracket", "10-(x+3)", "= 10-x+3"),
    ("sign_across_bracket", "5-2(x-3)=9", "5-2x-6=9"),
    ("first_term_only", "4(x+5)", "= 4x+5"),
    ("first_term_only", "2(x+1)+3(x+4)", "= 2x+1+3x+4"),
    ("square_of_sum", "(a+b)^2", "= a^2+b^2"),
    ("square_of_sum", "(2x-5)^2", "= 4x^2-25"),
    ("middle_term_not_doubled", "(x+5)^2", "= x^2+5x+25"),
    ("cross_terms_missed", "(x+2)(x+7)", "= x^2+14"),
    ("factor_signs", "x^2-7x+12", "= (x+3)(x+4)"),
    ("inequality_not_flipped", "-3x<12", "x<-4"),
    ("inequality_not_flipped", "5-x≥2", "x≥3"),
    ("inequality_flipped", "3x<-12", "x>-4"),
    ("inequality_as_equation", "3x<12", "x=4"),
    ("moved_without_sign_change", "4x-7=13", "4x=6"),
    ("moved_without_sign_change", "7x=2x+45", "9x=45"),
    ("one_side_only", "4x+7=31", "4x=31"),
    ("divided_one_term", "2x+6=14", "x+6=7"),
    ("multiplied_one_term", "x/3+2=7", "x+2=21"),
    ("wrong_inverse", "4x=20", "x=16"),
    ("wrong_inverse", "x/4=20", "x=5"),
    ("divided_wrong_way", "12x=3", "x=4"),
    ("minus_dropped", "-5x=30", "x=6"),
    ("forgot_plus_minus", "x^2=25", "x=5"),
    ("forgot_plus_minus", "(x-1)^2=9", "x-1=3"),
    ("lost_root_by_dividing", "x^2=7x", "x=7"),
    ("lost_root_by_dividing", "x(x-4)=0", "x=4"),
    ("modulus_one_case", "|x-3|=5", "x-3=5"),
    ("extraneous_root_kept", "√(x+12)=x", "x=4 or x=-3"),
    ("root_signs", "(x+2)(x-7)=0", "x=2 or x=-7"),
    ("product_not_zero", "(x-1)(x-2)=6", "x-1=6 or x-2=6"),
    ("squared_one_side", "√(x+1)=5", "x+1=5"),
    ("cross_multiplied_wrongly", "x/3=5/7", "5x=21"),
    ("ratio_by_adding", "3:5=9:x", "x=11"),
    ("order_of_operations", "4+3×5", "= 35"),
    ("order_of_operations", "20-12/4", "= 2"),
    ("denominators_added", "2/3+1/4", "= 3/7"),
    ("denominators_added", "1/x+1/y", "= 2/(x+y)"),
    ("numerators_not_scaled", "1/3+1/4", "= 2/12"),
    ("whole_added_to_numerator", "3+2/7", "= 5/7"),
    ("multiplied_top_and_bottom", "3×2/5", "= 6/15"),
    ("wrong_fraction_inverted", "3/4÷2/5", "= 4/3×2/5"),
    ("divided_without_inverting", "3/4÷2/5", "= 6/20"),
    ("cross_multiplied_product", "2/3×5/7", "= 14/15"),
    ("cancelled_a_term", "(x+6)/(x+2)", "= 3"),
    ("cancelled_a_term", "(4x+3)/4", "= x+3"),
    ("denominator_split", "6/(x+2)", "= 6/x+3"),
    ("simplified_one_part", "6/10", "= 3/10"),
    ("fraction_as_digits", "2/5", "= 2.5"),
    ("root_of_sum", "√(x^2+25)", "= x+5"),
    ("root_of_sum", "√2+√3", "= √5"),
    ("indices_multiplied", "x^3×x^4", "= x^12"),
    ("indices_multiplied", "2x^3×5x^4", "= 10x^12"),
    ("bases_combined", "3^2×3^5", "= 9^7"),
    ("indices_divided", "x^12/x^3", "= x^4"),
    ("power_of_power", "(x^3)^4", "= x^7"),
    ("coefficient_not_raised", "(3x)^2", "= 3x^2"),
    ("power_as_product", "5^3", "= 15"),
    ("negative_index", "2^-3", "= -8"),
    ("zero_index", "7^0", "= 0"),
    ("root_as_half", "√64", "= 32"),
    ("sign_of_square", "(-5)^2", "= -25"),
    ("log_of_sum", "ln(x+2)", "= ln(x)+ln(2)"),
    ("log_of_product", "log(20)/log(4)", "= log(5)"),
    ("function_of_sum", "sin(2x)", "= 2sin(x)"),
    ("chain_rule_missed", "d/dx (3x+1)^4", "= 4(3x+1)^3"),
    ("chain_rule_missed", "y=5e^(2x)+x", "dy/dx=5e^(2x)+1"),
    ("product_of_derivatives", "d/dx (x^2 sin x)", "= 2x cos x"),
    ("quotient_rule", "d/dx (sin(x)/x)", "= (sin x-x cos x)/x^2"),
    ("derivative_power_rule", "d/dx x^5", "= 5x^5"),
    ("exponential_as_power", "d/dx 2^x", "= x*2^(x-1)"),
    ("constant_kept", "d/dx (x^2+7)", "= 2x+7"),
    ("trig_sign", "d/dx cos x", "= sin x"),
    ("trig_sign", "∫ sin x dx", "= cos x+C"),
    ("integral_power_rule", "∫ x^3 dx", "= x^4+C"),
    ("integral_power_rule", "∫ (6x^2+1) dx", "= 3x^3+x+C"),
    ("differentiated_instead", "∫ x^3 dx", "= 3x^2+C"),
    ("inner_factor_missed", "∫ cos(5x) dx", "= sin(5x)+C"),
    ("product_of_integrals", "∫ x cos x dx", "= (x^2/2) sin x+C"),
    ("left_to_right", "15-4+6", "= 5"),
    ("unlike_terms", "3x+4", "= 7x"),
    ("unlike_terms", "2a+5b", "= 7ab"),
    ("double_negative", "9-(-4)", "= 5"),
    ("negative_numbers", "3-11", "= 8"),
    ("percentage_as_number", "5% of 80", "= 40"),
    ("running_equals", "6+2=8×3", "= 24"),
]


OWN = [
    (name, *entry["seen_in"])
    for name, entry in catalogue.entries("misconceptions").items()
    if "seen_in" in entry
]


@pytest.mark.parametrize(("name", "before", "after"), NAMED + OWN)
def test_a_wrong_rule_that_gives_the_line_is_named(name, before, after):
    slip = check(f"{before}\n{after}").slip
    assert (slip.misconception, slip.say) == (name, misconceptions()[name].say)


def test_every_misconception_is_shown_here_or_in_its_own_entry():
    assert {name for name, _, _ in NAMED + OWN} == set(misconceptions())


def test_the_words_hold_no_digit_that_could_be_an_answer():
    assert not [m.id for m in misconceptions().values() if any(map(str.isdigit, m.say))]


@pytest.mark.parametrize(
    "working",
    ["4(x+5)\n= 4x+21", "4x-7=13\n4x=19", "2/3+1/4\n= 10/12", "2x+3=7\n5x-1=24", "17×6\n= 112"],
)
def test_a_slip_that_no_rule_gives_is_not_named(working):
    report = check(working)
    assert (report.first_wrong_line, report.slip.misconception) == (2, None)
