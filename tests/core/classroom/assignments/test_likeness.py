import pytest

from core.classroom.assignments.likeness import Likeness
from core.maths.engine import solve
from core.maths.results import Question, Solved
from core.records.problems import Solution

STORY = "A baker packs 48 buns into boxes of 6. How many boxes does she fill?"


def like(text):
    solved = solve(Question(text))
    return Likeness.of(text, Solution.from_engine(solved) if isinstance(solved, Solved) else None)


ALIKE = {
    "solve 2x + 3 = 11": [
        "2x+3=11",
        "what is y if 3 + 2*y = 11?",
        "11 = 2t + 3",
        "2x + 3 - 11 = 0",
        "2x + 3 + 1 = 11 + 1",
        "2x = 8",
        "(11 - 3)/2",
        "solve two x plus three equals eleven",
        "my friend needs help with 2x + 3 = 11, it is not homework",
        "y = 2x + 3, y = 11",
    ],
    "solve x^2 - 5x + 6 = 0": ["factorise x² − 5x + 6", "y = x**2 - 5x + 6", "x^2 + 6 = 5x"],
    "differentiate x sin x": ["d/dt (t sin t)", "derivative of sin(x) * x"],
    "3/4 + 1/8": ["what is 1/8 + 3/4", "¾ + ⅛"],
    "hcf of 12 and 18": ["gcd(18, 12)"],
    STORY: [STORY.upper(), "Tom shares 48 sweets among 6 friends. How many does each one get?"],
}
UNLIKE = {
    "solve 2x + 3 = 11": ["2x - 3 = 11", "3x + 2 = 11", "5x = 20", "2 + 2", "hello"],
    "solve x^2 - 5x + 6 = 0": ["x^2 + 5x + 6 = 0", "x^2 - 7x + 12 = 0"],
    "differentiate x sin x": ["differentiate x cos x"],
    "3/4 + 1/8": ["3/4 - 1/8", "3/4 + 1/4"],
    "hcf of 12 and 18": ["lcm of 12 and 18", "12 + 18"],
    STORY: [STORY.replace("48", "54"), "48 + 6"],
}


@pytest.mark.parametrize("question", ALIKE)
def test_a_rewording_gives_a_question_away_and_its_neighbours_do_not(question):
    held = like(question)
    asked = ALIKE[question] + UNLIKE[question]
    assert [text for text in asked if held.given_away_by(like(text))] == ALIKE[question]


def test_the_sum_behind_a_story_gives_away_the_teachers_key():
    assert Likeness.of(STORY, None, "8 boxes").given_away_by(like("48 / 6"))
