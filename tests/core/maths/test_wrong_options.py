import pytest

from core.maths.practice import exercise
from core.maths.practice.wrong_options import for_answer
from core.maths.results import Question
from core.maths.working import attempt


@pytest.mark.parametrize(
    ("question", "option"),
    [
        ("1/2 + 1/3", ("2/5", "denominators_added")),
        ("expand 4(5x + 3)", ("20x + 3", "first_term_only")),
        ("solve 6x - 6 = 36", ("x = 5", "moved_without_sign_change")),
    ],
)
def test_a_wrong_answer_is_where_a_misconception_leads(question, option):
    assert option in for_answer(Question(question), 3)[1]


@pytest.mark.parametrize("skill", ["fractions", "hcf_lcm", "factorising", "inequalities"])
@pytest.mark.parametrize("seed", [1, 2])
def test_no_option_is_right_and_no_two_are_the_same(skill, seed):
    question = Question(exercise(skill, 1, seed).text)
    options = [text for text, _ in for_answer(question, 3)[1]]
    assert len(set(options)) == 3
    assert not any(attempt(question, text).correct for text in options)


def test_what_cannot_be_solved_has_none():
    assert for_answer(Question("prove it"), 3) == ("", ())
