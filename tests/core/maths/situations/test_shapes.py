"""Plane shapes, which are situations and nothing more."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.maths.engine import solve, work
from core.maths.results import Declined, Question, Solved
from core.maths.situations.definitions import situations


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (
            "A circle has radius 5 cm. Find its area and arc length for a 60° angle",
            "Area: 25π cm² ≈ 78.54 cm². Arc length: 5π/3 cm ≈ 5.24 cm",
        ),
        ("perimeter of a rectangle 9m by 2m", "22 m"),
        ("A rectangular yard is 12 m long and 350 cm wide. What is its area?", "42 m²"),
        ("A square has side 20 cm. Find its area in square metres.", "0.04 m²"),
        ("Find the perimeter of a square with area 49 m^2", "28 m"),
        ("A circular pond has a circumference of 20 m. Find the radius, to 3 s.f.", "3.18 m"),
        ("Take pi = 22/7. Find the circumference of a circle of radius 14 cm", "88 cm"),
        ("A sector has radius 6 cm and arc length 2π cm. Find its angle.", "60°"),
        ("A triangle has sides 13, 14 and 15. Find its area.", "84"),
        ("A parallelogram has base 9 cm, height 4 cm and side 5 cm. Find the area.", "36 cm²"),
        (
            "A rectangle's length is 3 cm less than twice its width. Its perimeter is 54 cm. "
            "Find its dimensions.",
            "Length: 17 cm. Width: 10 cm",
        ),
    ],
)
def test_any_quantity_is_found_with_its_unit_steps_and_diagram(text, answer):
    solved = solve(Question(text))
    assert solved.answer.words == answer
    assert solved.steps and solved.confirmed_by
    assert "?" in solved.diagram.description


@pytest.mark.parametrize(
    "text",
    [
        "A circle has radius 5. The radius is doubled. Find the area.",
        "A circular pond has radius 3 m. Find the area of the path.",
        "Find the area and the paint needed for a rectangle 3 m by 4 m",
        "A rectangle is 3 m by 4 m. Tiles cost £2. Find the area.",
        "A square of side 4 has a circle in it. Find the area of the circle.",
        "Find the shaded area of a circle with radius 4",
        "A circle has radius 4 and angle 90°. Find the area.",
        "A rectangle has length 2x and width 3. Find the area.",
        "A circle has radius 5 kg. Find its area.",
        "How many times bigger is the area of a circle with radius 6?",
    ],
)
def test_a_story_that_says_more_than_the_situation_is_never_guessed_at(text):
    assert not isinstance(solve(Question(text)), Solved)


def test_measurements_that_cannot_be_are_named_as_the_cause():
    outcome = solve(Question("A triangle has sides 1, 2 and 10. Find the perimeter."))
    assert isinstance(outcome, Declined)
    assert "can't all be true" in outcome.reason


def test_a_wrong_formula_is_caught_by_measuring_the_figure(monkeypatch):
    triangle = situations()["triangle"]
    relation = triangle.relations[0]
    unhalved = type(relation)(formula="A = b h", of=relation.of, why=relation.why)
    monkeypatch.setitem(triangle.__dict__, "relations", [unhalved])
    assert isinstance(solve(Question("area of a triangle with base 6 and height 4")), Declined)


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.integers(2, 40), st.integers(1, 359))
def test_what_is_found_from_a_sector_gives_its_angle_back(radius, angle):
    start = f"A sector has radius {radius} cm and"
    area = work(Question(f"{start} angle {angle}°. Find its area.")).solution.answer
    back = work(Question(f"{start} area {float(area):.6f} cm². Find its angle.")).solution.answer
    assert math.isclose(back, angle, rel_tol=1e-4)
