import pytest

from core.maths.dice import REMEDIES
from core.maths.practice.generators import generators
from core.maths.practice.traps import exercise_on, invited
from core.maths.results import Question

generators()  # the topics register their remedies

NAMES = ("sign_across_bracket", "chain_rule_missed", "denominators_added", "no_such_rule")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("solve 9 - 2(x - 2) = 4", ("sign_across_bracket",)),
        ("solve 9 + 2(x - 2) = 4", ()),
        ("differentiate sin(3x)", ("chain_rule_missed",)),
        ("1/2 + 1/3", ("denominators_added",)),
        ("what a nice day", ()),
    ],
)
def test_which_slips_a_question_invites(text, names):
    assert invited(Question(text), NAMES) == names


def test_a_bracket_that_is_never_opened_invites_no_slip_in_opening_it():
    assert invited(Question("x^2 - 7x + 10 = 0"), ("first_term_only",)) == ()
    assert invited(Question("12/(x + 1) = 3"), ("first_term_only",)) == ("first_term_only",)


@pytest.mark.parametrize(("name", "skill"), REMEDIES)
def test_each_remedy_invites_its_slip_at_every_level(name, skill):
    for level in (1, 2, 3):
        _, made = exercise_on(name, ((skill, level),), seed=level)
        assert made.level == level and made.solved.confirmed_by


def test_a_skill_that_cannot_invite_the_slip_is_passed_over():
    assert exercise_on("chain_rule_missed", (("fractions", 1),), seed=1) is None
    assert exercise_on("root_signs", (("fractions", 1), ("quadratic_equations", 1)), 1)[0] == (
        "quadratic_equations"
    )
