import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.prose import false_claims


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("So she has 12 * 4 = 46 eggs.", "12 × 4 is 48, not 46"),
        ("He pays a total of $15 x 6 = $80 for them.", "15 × 6 is 90, not 80"),
        ("That leaves 90 litres - 35 litres = 65 litres.", "90 − 35 is 55, not 65"),
        ("It goes 40 miles/hour * 3 hours = 100 miles.", "40 × 3 is 120, not 100"),
        (r"Then \(\frac{1}{2} + \frac{1}{4} = \frac{2}{6}\).", "1/2 + 1/4 is 0.75, not 2/6"),
        (r"\[ 7 \text{ (Ann)} + 9 \text{ (Bob)} = 15 \text{ pens} \]", "7 + 9 is 16, not 15"),
        ("t = 5 + 6 + 7 = 11 + 7 = 19", "11 + 7 is 18, not 19"),
        ("He has <<9*8=63>>63 left.", "9 × 8 is 72, not 63"),
        ("1,200 + 3,400 = 4,500 (in all)", "1200 + 3400 is 4600, not 4500"),
        ("$1.10 + $2.25 = $3.34", "1.10 + 2.25 is 3.35, not 3.34"),
    ],
)
def test_a_false_computation_is_found(text, reason):
    assert [claim.reason for claim in false_claims(text)] == [reason]


@pytest.mark.parametrize(
    "text",
    [
        "10 / 3 = 3.33 each, and 20 / 3 = 6.66.",
        "She needs 50 / 12 = 5 boxes.",
        "17 ÷ 5 = 3 remainder 2",
        "2 hours + 30 minutes = 150 minutes",
        "5 * 20 cents = $1",
        "15 / 60 * 100 = 25%",
        "20% of 150 + 3 = 33",
        "half of 10 + 2 = 7",
        "y/4 - 9 + 7 = 3",
        "3 + 4 = 7 * 2 = 14",
        "6 / 1/2 = 12",
        "- 3 + 4 = 7",
        "2 * 3 = 6!",
        "2 pens + 3 books = 12",
        "1,500,000 * 2 = 3 million",
        "3 * 50 = 2 hours 30 minutes",
        "Putting it in gives 2(3) + 1 = 8, which is false.",
        "We get 2 + 2 = 5. This is a contradiction.",
        "In base 2, 1 + 1 = 10.",
        "9 + 5 = 2 (mod 12)",
        "3:30 + 1 = 4:30",
        "f(2) + 1 = 8 and sin(30) * 2 = 1",
        "3.14 * 2.33 = 7.33",
    ],
)
def test_what_may_be_right_is_left_alone(text):
    assert false_claims(text) == []


@settings(derandomize=True, deadline=None, max_examples=80)
@given(
    st.integers(2, 9999), st.integers(2, 999), st.sampled_from("+-*"), st.sampled_from([0, 1, 10])
)
def test_a_sum_in_a_sentence_is_flagged_exactly_when_it_is_off(a, b, sign, slip):
    result = {"+": a + b, "-": a - b, "*": a * b}[sign] + slip
    assert bool(false_claims(f"So Ann has {a} {sign} {b} = {result} beads.")) == bool(slip)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.text("0123456789+-*/=() .,$%x\\{}^!abc", max_size=40))
def test_any_text_gives_a_list_of_claims(text):
    assert all("=" in found.claim for found in false_claims(text))
