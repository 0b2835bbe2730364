"""Ratio, money, measures and place value, from the sentence to the answer."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.engine import solve, work
from core.maths.results import Question, Solved


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Split $90 in the ratio 2:3:4", "$20, $30 and $40"),
        ("divide 40 in the ratio 3:5", "15 and 25"),
        ("simplify 4:10:14", "2 : 5 : 7"),
        ("simplify 50p : £2", "1 : 4"),
        ("5 pens cost £3.50. How much do 8 pens cost?", "£5.60"),
        ("p varies inversely as the square of q. p = 2 when q = 6. Find p when q = 3.", "8"),
        ("A jacket is reduced from £60 to £45. Find the percentage discount.", "25%"),
        ("After a 10% increase, the new price is £55. Find the original price.", "£50"),
        ("Find the simple interest on $500 at 4% per year for 18 months", "$30"),
        (
            "$1000 is invested at 6% compounded monthly for 2 years. Find the balance.",
            "about $1127.16",
        ),
        ("A car travels 150 km in 2 hours 30 minutes. Find its average speed.", "60 km/h"),
        ("A cyclist rides at 12 mph for 45 minutes. How far does she go?", "9 miles"),
        ("A liquid has density 2 g/cm³ and volume 3 litres. Find its mass in kg.", "6 kg"),
        ("convert 98.6°F to celsius", "37°C"),
        ("convert 5 feet 3 inches to cm", "160.02 cm"),
        ("how long is it from 22:40 to 06:15", "455 minutes, which is 7 h 35 min"),
        ("write -3, 5, -7, 0 in descending order", "5, 0, −3, −7"),
        ("estimate 39.7 × 5.2 / 0.48", "400"),
        ("error interval of 350 to the nearest 10", "345 ≤ x < 355"),
        ("write 40506 in words", "Forty thousand, five hundred and six"),
        ("write two thousand, five hundred twelve in digits", "2512"),
        ("use long division to work out 7350 ÷ 17", "432 remainder 6"),
    ],
)
def test_it_is_answered_with_steps_and_a_second_check(text, answer):
    solved = solve(Question(text))
    assert (solved.answer.words or solved.answer.maths.text) == answer
    assert solved.steps and solved.confirmed_by


@pytest.mark.parametrize(
    "text",
    [
        "Amy and Ben share 45 sweets in the ratio 4:5. How many more does Ben get?",
        "A car travels at 12 for 45 minutes. How far does it go?",
        "Sam drives at 50 mph for 2 hours and back. How far does he drive?",
        "A coat costs £80. It is 25% off, and then 10% off. Find the sale price.",
        "5 pens cost £3. How much do 8 pencils cost?",
        "how long is it from 11:30 to 2:15",
        "convert 3 kg to metres",
    ],
)
def test_what_is_not_the_plain_question_is_not_guessed_at(text):
    assert not isinstance(solve(Question(text)), Solved)


@settings(max_examples=12, deadline=None, derandomize=True)
@given(st.integers(1, 10**9))
def test_a_number_written_in_words_is_read_back(number):
    words = solve(Question(f"write {number} in words")).answer.words
    assert work(Question(f"write {words} in digits")).solution.answer == number
