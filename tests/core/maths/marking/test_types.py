"""An answer is marked by its type: from the goal, or from a teacher's question and key."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.marking import mark_against, mark_answer, marks, why_unmarkable
from core.maths.results import Key, Question

# A question and its key -> answers that earn the mark, that do not, and that a teacher must see.
KEYS = {
    ("Change 2400 ml into litres", "2.4 litres"): (["2.4", "2.4 l"], ["2400 ml", "2.4 ml"], []),
    ("What does one egg cost, if 6 cost £2.40?", "40p"): (["40", "£0.40"], ["£40", "4p"], ["0.4"]),
    ("How long is the trip?", "2 h 15 min"): (["135 min", "2:15", "2.25 hours"], ["2.15 h"], []),
    ("What is the temperature?", "-4°C"): (["-4", "minus four"], ["4°C", "-4°F"], []),
    ("What is the bill?", "£2,450"): (["2450", "£2450.00"], ["2.45", "$2450"], []),
    ("How tall is the mast?", "8.66 m"): (["8.660", "5√3", "866 cm"], ["8.67", "9"], []),
    ("How tall is the mast?", "8.7 m"): (["√75"], ["8.6"], ["8.66"]),
    ("How far, to 2 d.p.?", "6.40 km"): (["6.40"], ["6.4", "6.403"], []),
    ("A disc has radius 9 cm. Its area?", "81π cm²"): (["254.5", "254.34"], ["250", "81"], []),
    ("Give its area in terms of π", "81π cm²"): (["81 pi"], ["254.5"], []),
    ("Sort, largest first: 2, 7, 5", "7, 5, 2"): (["7 5 2", "7 > 5 > 2"], ["2, 5, 7", "7, 5"], []),
    ("Give the next two terms of 3, 6, 9", "12, 15"): (["3, 6, 9, 12, 15"], ["15, 12"], []),
    ("List the primes below 6", "2, 3, 5"): (["5, 3 and 2"], ["2, 3", "1, 2, 3, 5"], []),
    ("Find the mean and the range", "4, 9"): (["4 and 9"], ["4, 8"], ["9, 4"]),
    ("Who gets what?", "Mo £8, Li £12"): (["Li 12, Mo 8", "8, 12"], ["Mo 12, Li 8"], []),
    ("What fraction is shaded?", "2/5"): (["two fifths"], ["0.4", "2:5"], []),
    ("What is the probability of a six?", "1/6"): (["2/12", "16.7%", "0.17"], ["1:6", "0.2"], []),
    ("Give the ratio", "3:1:2"): (["3 to 1 to 2"], ["6:2:4", "1:2:3"], []),
    ("When is the bus?", "16:45"): (["4.45pm", "1645"], ["4:45", "4:45 am", "16:54"], []),
    ("Name the solid", "cylinder"): (["It's a cylindar"], ["cone", "not a cylinder"], ["a tin"]),
    ("Is √2 rational?", "irrational"): (["Irrational"], ["rational"], []),
    ("Write 310 in words", "three hundred and ten"): (["three hundred ten"], ["310"], []),
    ("Find y", "55° (base angles are equal)"): (["55", "55 because it is isosceles"], ["70"], []),
    ("Make y the subject", "y = 3 - x"): (["y = -x + 3"], ["x + y = 3"], []),
    ("Measure it", "6.2 (accept 6.1 to 6.3)"): (["6.1", "6.3"], ["6.4"], []),
    ("Which is even? A) 7 B) 12 C) 15", "B"): (["b", "12", "B) 12"], ["15", "A", "9"], ["A) 12"]),
    ("Which is even?", "B"): (["B"], ["C"], ["12"]),
}
SOLVED = {
    "30% of 90 cm": (["27", "270 mm", "0.27 m"], ["27 m", "27 kg"]),
    "20% of £4": (["80p", "£0.80"], ["$0.80", "£80"]),
    "round 7.396 to 2 decimal places": (["7.40"], ["7.4", "7.400", "7.396"]),
    "area of a circle with radius 4 cm": (["16π", "50.3 cm²", "50.24"], ["50", "50.3 cm", "25.1"]),
    "hcf and lcm of 4 and 6": (["2, 12", "lcm = 12, hcf = 2"], ["12, 2", "2"]),
    "simplify 10:15": (["2 to 3"], ["4:6", "3:2", "2/3"]),
    "2/3 + 1": (["1 and 2/3", "five thirds"], ["5:3"]),
    "17 ÷ 5": (["3 r 2", "3.4"], ["3 r 1"]),
    "tangent to y=x^2 at x=2": (["4x - y = 4"], ["x = 4y - 4"]),
    "solve 4x^2 - 8x + 3 = 0": (["x = 0,5 or x = 1,5"], ["x = 0,5 or x = 2,5"]),
}


@pytest.mark.parametrize(("question", "key"), KEYS)
def test_a_teachers_key_is_read_with_her_question(question, key):
    assert why_unmarkable(Key(key, question)) == ""
    for texts, earned in zip(KEYS[question, key], (True, False, None), strict=True):
        for text in texts:
            mark = mark_against(text, Key(key, question))
            assert (None if mark.correct is None else mark.credit) is earned, text


@pytest.mark.parametrize("question", SOLVED)
def test_the_goal_gives_the_type(question):
    for texts, earned in zip(SOLVED[question], (True, False), strict=True):
        for text in texts:
            mark = mark_answer(Question(question), text)
            assert (mark.credit, mark.correct is None) == (earned, False), text


@pytest.mark.parametrize("key", ["see graph", "answers vary", "Turn it a quarter about O", "??"])
def test_a_key_that_needs_a_person_is_flagged(key):
    assert why_unmarkable(Key(key, "Describe it"))


def test_a_tolerance_and_other_right_answers_count():
    key = Key("9.8", also_right=("10",), tolerance=0.05)
    assert [mark_against(t, key).credit for t in ("9.85", "10", "9.9")] == [True, True, False]


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.integers(0, 23), st.integers(0, 59))
def test_a_time_is_right_on_either_clock_and_wrong_in_the_other_half(hour, minute):
    key, face = Key(f"{hour:02}:{minute:02}", "At 09:00, when?"), f"{hour % 12 or 12}.{minute:02}"
    halves = ("am", "pm") if hour < 12 else ("pm", "am")
    assert [mark_against(face + half, key) for half in halves] == [marks.RIGHT, marks.WRONG]
