"""Questions as they are set: in parts, several at once, and with options."""

import pytest

from core.maths.engine import solve
from core.maths.results import Ambiguous, Declined, Question


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("h(x) = 3x - 1. Find (a) h(2) (b) h(0)", "(a) 5; (b) −1"),
        ("Expand: i) 2(x + 1) ii) 3(y - 2)", "(i) 2x + 2; (ii) 3y − 6"),
        ("Factorise x^2 - 4x. Hence solve x^2 - 4x = 0", "(a) x(x − 4); (b) x = 0 or x = 4"),
    ],
)
def test_parts_share_their_givens(text, answer):
    solved = solve(Question(text))
    assert solved.answer.words == answer
    assert solved.confirmed_by
    assert solve(Question("", task=solved.task)).answer == solved.answer


def test_a_part_that_is_not_understood_leaves_the_others_on_offer():
    declined = solve(Question("(a) Solve 3x = 6 (b) Comment on the wobble"))
    assert [offer.maths.text for offer in declined.offers] == ["3x = 6"]


@pytest.mark.parametrize("text", ["4. 2x = 6\n5. 3x = 12", "Solve 2x = 6. Solve 3x = 12."])
def test_several_questions_are_a_pick_list(text):
    asked = solve(Question(text))
    assert isinstance(asked, Ambiguous)
    assert asked.several
    assert solve(Question(text, choice=1)).answer.maths.text == "x = 4"


def test_numbered_equations_are_one_system():
    assert solve(Question("(1) x + y = 7 (2) x - y = 1")).answer.maths.text == "x = 4 and y = 3"


@pytest.mark.parametrize(
    ("text", "letter"),
    [
        ("What is 6 × 7? a) 36 b) 42", "B"),
        ("Solve x^2 = 16. A. 4 B. -4 C. ±4", "C"),
        ("The value of 2^3 + 1 is (a) 7 (b) 12 (c) none of these", "C"),
        ("Write 4/10 in its lowest terms (A) 8/20 (B) 2/5", "B"),
        ("Which of these is not a solution of 2x < 7? (A) 1 (B) 3 (C) 4", "C"),
        ("Which point lies on the line y = 3x? (A) (1, 3) (B) (3, 1)", "A"),
        ("Which number is prime? (A) 21 (B) 23 (C) 25", "B"),
        ("What is 29 ÷ 4? (A) 7 r 1 (B) 7 r 3", "A"),
    ],
)
def test_an_option_is_given_by_letter(text, letter):
    solved = solve(Question(text))
    assert solved.options == (letter,)
    assert solved.answer.words.startswith(f"({letter}) ")
    assert solved.confirmed_by


@pytest.mark.parametrize(
    "text",
    [
        "What is 6 × 7? (A) 36 (B) 48",
        "Which number is prime? (A) 23 (B) 29",
        "What is 50% of 8 kg? (A) 4 km (B) 2 km",
    ],
)
def test_no_letter_is_forced(text):
    assert isinstance(solve(Question(text)), Declined)
