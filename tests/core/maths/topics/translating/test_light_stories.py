"""Stories round a given formula, a ratio or an angle sum, and slips of the keyboard."""

import pytest

from core.maths.engine import solve
from core.maths.results import Ambiguous, Question, Solved

ROCKET = "The height of a rocket after t seconds is given by h(t) = -5t^2 + 20t + 25."
CHAIRS = "The cost of making x chairs is modeled by C = 40x + 900."
CLASS = "The ratio of boys to girls in a class is 3:4."


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (f"{ROCKET} When does it hit the ground?", "t = 5"),
        (f"{ROCKET} What is the maximum height?", "45"),
        (f"{ROCKET} When does it reach its maximum height?", "t = 2"),
        (f"{ROCKET} Find the height after 1 second.", "40"),
        (f"{CHAIRS} What is the cost of making 25 chairs?", "1900"),
        ("Ann and Ben share £60 in the ratio 2:3. How much does Ben get?", "£36"),
        (
            "ann and ben share money in the ratio 2:5. ben gets £12 more than ann. "
            "how much does ann get",
            "£8",
        ),
        (f"{CLASS} There are 12 boys. How many girls are there?", "16"),
        (f"{CLASS} There are 12 boys. How many pupils are there altogether?", "28"),
        ("Share £60 in the ratio 2:3. What is the smaller share?", "£24"),
        ("find x: angles in a triangle are x, 2x and 60", "x = 40"),
        ("The angles of a quadrilateral are x°, 2x°, (x+20)° and 100°. Find x.", "x = 60"),
        ("A price changed from £80 to £68. Find the percentage change.", "−15%"),
        ("A bike sells for £240 after a 20% discount. What was the original price?", "£300"),
        ("A mass is 70 kg to the nearest kg. Find the lower bound", "69.5 kg"),
        ("A length is 8.4 cm to the nearest 0.1 cm. Find the upper bound.", "8.45 cm"),
        ("find the maximum value of 3sin x + 4cos x", "5"),
        ("find the perimiter of a rectangle 5cm by 3cm", "16 cm"),
        ("simplify root 18 + root 8", "5√2"),
    ],
)
def test_it_is_answered_with_steps_and_a_second_check(text, answer):
    solved = solve(Question(text))
    assert (solved.answer.words or solved.answer.maths.text) == answer
    assert solved.steps and solved.confirmed_by


@pytest.mark.parametrize(
    "text",
    [
        f"{ROCKET} Find the height after 2 minutes.",
        f"{ROCKET} Find the velocity after 2 seconds.",
        f"{ROCKET} What is the minimum height?",
        f"{CHAIRS} What is the profit of making 25 chairs?",
        f"{CHAIRS} Each sells for 70. What is the cost of making 25 chairs?",
        "Ann and Ben share £60 in the ratio 2:3. Ben gives some to Ann. How much does Ben have?",
        "The ratio of girls to pupils is 3:7. There are 12 girls. How many are there altogether?",
        f"{ROCKET} Find the height lost after 3 seconds.",
        f"{ROCKET} Find the height in feet after 3 seconds.",
        f"{CLASS} There are 12 boys. How many legs are there altogether?",
        "The angles of a triangle are x and 2x. Find x",
        "The angles of a triangle are x, 100 and 100. Find x",
        "find the maximum value of tan x",
        "A length is 840 cm to the nearest metre. Find the upper bound.",
    ],
)
def test_it_is_not_guessed_at(text):
    assert not isinstance(solve(Question(text)), Solved)


def test_a_question_number_that_could_be_part_of_a_decimal_is_asked_about():
    assert isinstance(solve(Question("3. 14 × 2")), Ambiguous)
