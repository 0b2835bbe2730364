"""What every topic's folder must hold to. A new topic is tested here without an edit."""

import ast
import json

import jsonschema
import pytest

from core.maths import catalogue
from core.maths.dice import Dice
from core.maths.engine import solve
from core.maths.goals import goals
from core.maths.marking.form import FLAWS
from core.maths.notation import parse
from core.maths.practice.generators import generators
from core.maths.requests.phrasebook import phrasebook
from core.maths.requests.understanding import understand
from core.maths.results import Question, Solved
from core.maths.situations.definitions import situations
from core.maths.situations.practice import question
from core.maths.skills import skills
from core.maths.slots import KINDS
from core.maths.task_json import from_json, schema, to_json

PRACTISED = [
    pytest.param(situation, practice, line, id=f"{situation.id}: {line[:40]}")
    for situation in situations().values()
    for practice in situation.practice.values()
    for level in practice.levels
    for line in level
]


def rule_names():
    trees = (ast.parse(file.read_text("utf-8")) for file in catalogue.TOPICS.parent.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    rules = (call.args[0] for call in calls if getattr(call.func, "id", "") == "Rule")
    written = {name.value for name in rules if isinstance(name, ast.Constant)}
    return written | {r.of for situation in situations().values() for r in situation.relations}


def test_each_goal_has_known_kinds_of_slot_and_a_known_form():
    for goal in goals().values():
        assert {slot.kind for slot in goal.all_slots} <= KINDS.keys(), goal.name
        assert goal.form in FLAWS, goal.name


def test_each_method_that_can_be_asked_for_belongs_to_a_goal():
    asked = {phrase.means["method"] for phrase in phrasebook().phrases if "method" in phrase.means}
    assert asked <= {method for goal in goals().values() for method in goal.methods}


def test_a_skills_framing_names_real_rules_and_its_formulas_can_be_read():
    known = rule_names()
    for skill in skills().values():
        for case in skill.when:
            assert set(case["uses"]) <= known, skill.id
            assert case.keys() <= {"uses", "approach", "formula", "mistake"}, skill.id
        for formula in filter(None, [skill.formula, *(case.get("formula") for case in skill.when)]):
            assert parse(formula, complex_numbers=True, functions=frozenset("fgF"))


def test_each_situation_uses_only_its_own_letters_and_real_skills():
    for situation in situations().values():
        assert len(situation.by_letter) == len(situation.quantities), situation.id
        for relation in situation.relations:
            assert relation.letters <= situation.by_letter.keys(), relation.formula
            assert (relation.skill or situation.skill) in skills()
            assert not any(map(str.isdigit, relation.why)), relation.why


@pytest.mark.slow
@pytest.mark.parametrize("skill", generators())
def test_a_practice_question_is_the_same_task_after_a_trip_through_json(skill):
    for text in generators()[skill](Dice(7)):
        task = understand(text)[0].task
        written = to_json(task)
        jsonschema.validate(json.loads(written), schema([task.goal, *(p.goal for p in task.parts)]))
        again = from_json(written)
        assert (again.goal, to_json(again)) == (task.goal, written)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize(("situation", "practice", "line"), PRACTISED)
def test_each_wording_of_practice_is_read_as_its_situation(situation, practice, line, seed):
    text = question(situation, practice, line, Dice(seed))
    solved = solve(Question(text))
    assert isinstance(solved, Solved), text
    assert (json.loads(solved.task)["goal"], bool(solved.confirmed_by)) == (situation.id, True)
