from graphlib import TopologicalSorter

import pytest

from core.maths.engine import solve
from core.maths.leaks import leaks
from core.maths.results import Question
from core.maths.skills import find_skill, skills


def leaking(question, text):
    solved = solve(Question(question))
    return leaks([text], solved.answer, solved.reading.maths.text)[0]


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("5x - 3 = 82", "x = 17"),
        ("5x - 3 = 82", "so x = 85/5"),
        ("5x - 3 = 82", "It is seventeen."),
        ("5x - 3 = 82", "Try １７"),
        ("2x = 4", "x = 2"),
        ("2x = 4", "The answer is 2."),
        ("x^2 - 7x + 10 = 0", "(x - 2)(x - 5) = 0"),
        ("x^2 = 2", "about 1.41"),
        ("1/2 + 1/3", "10/12"),
        ("-2x > 14", "x < -7"),
        ("expand (x+2)(x+3)", "6 + 5x + x²"),
        ("expand (x+2)(x+3)", "x² + 2x + 3x + 6"),
        ("factorise x^2 + 5x + 6", "(x + 3)(x + 2)"),
        ("differentiate x^3 + x", "dy/dx = 1 + 3x^2"),
        ("integrate 2x", "You get x^2 + C"),
        ("integrate x e^(2x)", "Simplify: xe²ˣ/2 − e²ˣ/4"),
        ("differentiate x^2 ln x", "2x ln x + x² × 1/x"),
        ("sqrt(2x + 3) = x", "x + 1 = 0 or x − 3 = 0"),
        ("eigenvalues of [[2,1],[1,2]]", "(λ − 3)(λ − 1) = 0"),
    ],
)
def test_what_states_or_all_but_states_the_answer_leaks(question, text):
    assert leaking(question, text)


@pytest.mark.parametrize(
    ("question", "text"),
    [
        ("5x - 3 = 82", "Add 3 to both sides: 5x = 85"),
        ("2x + 1 = 5", "Subtract 1 from both sides: 2x = 4"),
        ("3x = 6", "The first slip I found is in line 2:"),
        ("1/2 + 1/3", "3/6 + 2/6"),
        ("sqrt(2x + 3) = x", "x² − 2x − 3 = 0"),
        ("integrate x e^(2x)", "xe²ˣ/2 − (1/2) ∫ e²ˣ dx"),
        ("expand (x+2)(x+3)", "x(x + 3) + 2(x + 3)"),
        ("x^2 - 7x + 10 = 0", "Find two numbers whose product is 10."),
    ],
)
def test_a_real_hint_does_not(question, text):
    assert not leaking(question, text)


def test_the_skills_need_one_another_in_no_circle_and_are_found_by_name():
    order = TopologicalSorter({skill.id: skill.needs for skill in skills().values()})
    assert set(order.static_order()) == set(skills())
    for skill in skills().values():
        assert find_skill(skill.name) is find_skill(skill.id) is skill
