"""A task that comes from somewhere other than a sentence."""

import json

import jsonschema
import pytest

from core.maths.engine import hints_for, solve
from core.maths.results import Declined, Question
from core.maths.task_json import schema

GRADIENT = {"goal": "gradient", "slots": {"first": "(1, 2)", "second": "(5, 8)"}}


def solved(task):
    return solve(Question("", task=json.dumps(task)))


def test_a_sentence_keeps_its_meaning():
    found = solve(Question("the gradient of the line through (1,2) and (5,8)"))
    assert (json.loads(found.task), found.skill) == (GRADIENT, "straight_lines")
    assert "change in y" in hints_for(Question("", task=found.task))[1].say


def test_a_task_can_be_changed_and_solved_again():
    task = json.loads(solve(Question("area of a circle with radius 5 cm")).task)
    task["slots"]["radius"], task["find"] = "7", ["circumference"]
    assert solved(task).answer.words == "14π cm ≈ 43.98 cm"


@pytest.mark.parametrize(
    ("task", "cause"),
    [
        ({"goal": "fly"}, "no goal called fly"),
        ({"goal": "gradient", "slots": {"first": "(1, 2)"}}, "slot second takes a point"),
        ({"goal": "gradient", "slots": {"first": "(1, 2)", "second": "7"}}, "takes a point"),
        ({"goal": "expand", "slots": {"expression": "2(x +"}}, "In expression"),
        ({"goal": "expand", "slots": {"expression": "__import__('os')"}}, "In expression"),
        ({"goal": "expand", "slots": {"sum": "x"}}, "no slot called sum. It has: expression"),
        (GRADIENT | {"method": "guessing"}, "no method called guessing"),
        (GRADIENT | {"conditions": ["x > 0"]}, "in quite the way you asked"),
        (GRADIENT | {"colour": "red"}, "In colour"),
        ({"goal": "circle", "slots": {"radius": "1"}, "find": ["volume"]}, "no quantity called"),
        ({"goal": "circle", "slots": {"angle": "60"}, "find": ["area"]}, "isn't enough"),
    ],
)
def test_a_bad_task_is_declined_with_its_cause(task, cause):
    outcome = solved(task)
    assert isinstance(outcome, Declined)
    assert cause in outcome.reason


def test_the_schema_admits_a_good_task_and_no_other():
    validator = jsonschema.Draft202012Validator(schema())
    assert validator.is_valid(GRADIENT)
    assert not validator.is_valid({"goal": "gradient", "slots": {"first": "(1, 2)"}})
    assert not validator.is_valid(GRADIENT | {"goal": "fly"})


@pytest.mark.parametrize(
    ("text", "formula", "mistake"),
    [
        ("2/3 ÷ 4/5", "÷", "first fraction"),
        ("2/3 + 4/5", "ad + bc", "denominators"),
        ("differentiate (x^2 + 1)/(x - 3)", "/v²", "wrong way round"),
        ("differentiate x^2 sin x", "d/dx (uv)", "Multiplying"),
    ],
)
def test_the_lesson_comes_from_the_rules_that_were_used(text, formula, mistake):
    lesson = solve(Question(text)).lesson
    assert formula in lesson.formula.text
    assert mistake in lesson.mistake


def test_a_formula_that_was_not_used_is_left_out():
    assert solve(Question("solve x^2 - 7x + 10 = 0")).lesson.formula is None
