"""Every generator, at every level, against the engine, the marker and the hint ladder."""

import pytest

from core.maths import tree
from core.maths.engine import hints_for, work
from core.maths.marking import mark_worked
from core.maths.notation import plain
from core.maths.practice import exercise
from core.maths.practice.generators import generators
from core.maths.results import Exercise, Question
from core.maths.skills import skills

DRAWS = [
    pytest.param(level, seed, marks=() if (level, seed) == (2, 0) else pytest.mark.slow)
    for level in (1, 2, 3)
    for seed in (0, 1, 2)
]


def perturbed(node):
    """Change the value of an answer, keeping its shape."""
    if isinstance(node, tree.Relation):
        named_last = isinstance(node.sides[-1], tree.Var) and not tree.variables(node.sides[0])
        sides = list(node.sides)
        sides[0 if named_last else -1] = perturbed(sides[0 if named_last else -1])
        return tree.Relation(tuple(sides), node.signs)
    if isinstance(node, tree.Logic | tree.Group | tree.Matrix | tree.Interval):
        return tree.map_children(node, perturbed)
    return tree.Add((tree.Mul((tree.Num("2"), node), explicit=True), tree.Num("1.7")))


def test_every_skill_has_a_generator():
    assert set(generators()) == set(skills())


@pytest.mark.parametrize(("level", "seed"), DRAWS)
@pytest.mark.parametrize("skill", generators())
def test_the_key_is_marked_right_a_perturbed_key_wrong_and_no_hint_shows_it(skill, level, seed):
    made = exercise(skill, level, 3 * seed + level)
    assert isinstance(made, Exercise)
    worked, key = work(Question(made.text)), made.solved.answer.maths.text
    assert mark_worked(worked, key).credit, (made.text, key)
    wrong = plain(perturbed(worked.solution.shown))
    assert mark_worked(worked, wrong).correct is False, (made.text, wrong)
    hints = hints_for(Question("", task=made.solved.task))
    assert len(hints) >= 2, made.text
    assert all(hint.maths.text != key for hint in hints if hint.maths)


def test_a_seed_gives_one_question_and_seeds_differ():
    texts = [exercise("linear_equations", 2, seed).text for seed in (1, 1, 2, 3, 4)]
    assert texts[0] == texts[1]
    assert len(set(texts)) == 4
