from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.marking import mark_against, marks

RIGHT = [
    ("0.5", "1/2"),
    ("x = ½", "0.5"),
    ("2 or 3", "3, 2"),
    ("x = 2 and x = 3", "{2, 3}"),
    ("x_1 = 2, x_2 = 5", "x = 5 or x = 2"),
    ("x = ±3", "3, -3"),
    ("(2, 5)", "b = 5, a = 2"),
    ("x = 8/2 = 4", "4"),
    ("2 <= x < 7", "[2, 7)"),
    ("]2, 7[", "2 < t < 7"),
    ("x < 1, x > 3", "(-oo, 1) ∪ (3, oo)"),
    ("f(t) = t^2", "f(x) = x^2"),
    ("x + y = 4", "y = 4 - x"),
    ("y = 2x", "f(x) = 2x"),
    ("x = pi/2 + n pi", "x = -pi/2 + k pi"),
    ("x^2/2 + k", "x^2/2 + C"),
    ("the answer is 4", "4"),
    ("is it 4?", "4"),
    ("i got x=4!", "4"),
    ("I think it's minus 4", "-4"),
    ("four", "4"),
    ("area = 12", "12"),
    ("12 sweets", "12"),
    (r"So $\boxed{\frac{3}{4}}$ is left.", "0.75"),
    ("There are no real solutions.", "{}"),
    ("yes", "True"),
    ("tuesday", r"\text{Tuesday}"),
    ("option b", "B"),
    ("D and B", "BD"),
    ("2,75", "2.75"),
    ("35 percent", "0.35"),
    ("35", "35%"),
    ("45", "45°"),
    ("12 cm^2", "12"),
    ("500 cm", "5 m"),
    ("5m", "5 m"),
    ("£2.50", "250p"),
    ("3 + 2m", "2m + 3"),
]
OTHERS = [
    ("5", "4", marks.WRONG),
    ("y = 4", "x = 4", marks.WRONG),
    ("4", "x + y = 4", marks.WRONG),
    ("(5, 2)", "(2, 5)", marks.WRONG),
    ("x^2 + 1 = 0", "x^2 + 9 = 0", marks.WRONG),
    ("sin(k pi/2)", "cos(k pi/2)", marks.WRONG),
    ("B", "BD", marks.WRONG),
    ("no", "yes", marks.WRONG),
    ("0.66", "2/3", marks.WRONG),
    ("1", "sqrt(2)", marks.WRONG),
    ("2", "2, 3", marks.TOO_FEW),
    ("x = ±2", "2", marks.TOO_MANY),
    ("x = 3", "x = 3, y = 2", marks.OTHER_UNKNOWN),
    ("x^2/2", "x^2/2 + C", marks.CONSTANT_LEFT_OUT),
    ("5 cm", "5 m", marks.WRONG_UNIT),
    ("5 kg", "5 m", marks.WRONG_UNIT),
    ("0.67", "2/3", marks.ROUNDED),
    ("33.3%", "1/3", marks.ROUNDED),
    ("314", "100pi", marks.ROUNDED),
    ("53.1°", "atan(4/3)", marks.ROUNDED),
    ("x = 1.62 or x = -0.62", "(1 ± sqrt(5))/2", marks.ROUNDED),
    ("2x = 8", "x = 4", marks.NOT_SOLVED),
    ("x = 2 + 3 = 4", "4", marks.BROKEN_CHAIN),
    ("4!", "4", marks.TWO_READINGS),
    ("5m", "5", marks.TWO_READINGS),
    ("4 million", "4", marks.WRONG),
    ("it is not 4", "4", marks.UNREADABLE),
    ("", "4", marks.UNREADABLE),
    ("4", "(((", marks.UNREADABLE_KEY),
    ("9^9^9^9", "4", marks.CANNOT_TELL),
]
UNFINISHED = [
    ("2/4", "1/2"),
    ("2 + 3", "5"),
    ("sqrt(8)", "2sqrt(2)"),
    ("x^2 - 1", "(x-1)(x+1)"),
    ("(x+2)^2", "x^2 + 4x + 4"),
]
quick = settings(derandomize=True, deadline=None, max_examples=30)
fractions = st.fractions(-50, 50, max_denominator=30)


@pytest.mark.parametrize(("text", "key"), RIGHT)
def test_right(text, key):
    assert mark_against(text, key) == marks.RIGHT


@pytest.mark.parametrize(("text", "key", "mark"), OTHERS)
def test_not_right(text, key, mark):
    assert mark_against(text, key) == mark


@pytest.mark.parametrize(("text", "key"), UNFINISHED)
def test_unfinished(text, key):
    mark = mark_against(text, key)
    assert (mark.correct, mark.form, mark.credit) == (True, "unfinished", False)


@quick
@given(fractions, st.sampled_from(["{}", "x = {}", "is it {}?", "I got ${}$."]))
def test_a_key_is_right_and_its_neighbour_is_not(key, wording):
    assert mark_against(wording.format(key), str(key)).credit
    assert mark_against(wording.format(key + Fraction(1, 10**9)), str(key)).correct is False


@quick
@given(st.lists(fractions, min_size=2, max_size=4, unique=True))
def test_order_does_not_matter_but_every_value_does(values):
    key = ", ".join(map(str, values))
    assert mark_against(" or ".join(map(str, reversed(values))), key).credit
    assert mark_against(" or ".join(map(str, values[1:])), key) == marks.TOO_FEW


@settings(quick, max_examples=150)
@given(st.lists(st.sampled_from([*"12xy+-/^=<(),{}[]±%!|", " or ", "sin", "0.5"]), max_size=8))
def test_any_typing_gets_a_mark_and_only_a_right_one_gets_credit(pieces):
    for key in ("x = 2", "1 < x < 2", "x + y", "(1, 2)"):
        mark = mark_against("".join(pieces), key)
        assert mark.say
        assert mark.correct or not mark.credit
