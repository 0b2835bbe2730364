"""What code can check of a model's set-up, and the working that the engine writes for it."""

import random

import pytest

from core.maths.engine import solve
from core.maths.results import Question
from core.maths.topics.stories.data import SetUp
from core.maths.topics.stories.trying import try_story


def tried(story, equations, unit="", find="x"):
    return try_story(story, SetUp(tuple(equations.split("; ")), tuple(find.split()), unit))


@pytest.mark.parametrize(
    ("story", "equations", "unit", "words"),
    [
        ("How many buses of 40 take 130 people?", "x = ceil(130/40)", "buses", "4 buses"),
        ("What is a $45 coat, less 15%?", "x = 45*0.85", "dollars", "$38.25"),
        ("How much of 3 m is left after 40 cm?", "x = 3*100 - 40", "cm", "260 cm"),
        ("How many legs have twenty-one ants of six?", "x = 21*6 = 126", "legs", "126 legs"),
        ("What is left of 50 in rows of 8?", "row = 8; x = 50 % row", "", "2"),
        ("How many full rows of 8 are in 50?", "x = 50 // 8", "rows", "6 rows"),
        ("How many are 9 figs and 5 figs?", "x = 9 figs + 5 figs", "figs", "14 figs"),
        ("The sum of 30 and 4?", "x = 30 + 4; x = 34", "", "34"),
        ("A 40 m² bed is 3 m longer. The width?", "l = x + 3; a = l*x; a = 40", "m", "5 m"),
        ("Kauft sie drei Hefte zu 2,50 €?", "preis = 2.5; x = 3*preis", "€", "€7.50"),
        ("তার ১২টি আম, সে ৫টি খায়।", "মোট = 12; x = মোট - 5", "আম", "7 আম"),
    ],
)
def test_a_sound_set_up_is_solved(story, equations, unit, words):
    result = tried(story, equations, unit)
    assert (result.fault, result.solved.answer.words) == ("", words)


@pytest.mark.parametrize(
    ("story", "equations", "unit", "fault"),
    [
        ("How many buses of 40 take 130 people?", "x = 130/40", "buses", "whole number"),
        ("How much of 300 m is left after 40 cm?", "x = 300 - 40", "m", "mixes m with cm"),
        ("How far is it at 50 km/h in 30 minutes?", "x = 50*30", "km", "does not convert"),
        ("How long is 9 m less 5 m?", "x = 5 - 9", "m", "less than nothing"),
        ("How many are 9 and 5?", "x = 14", "", "It uses 14"),
        ("How many are 9 and 5?", "x = 9", "", "no calculation"),
        ("How many are 9 and 5?", "x = y + 9", "", "not enough"),
        ("How many are 9 and 5?", "x = 9 + 5; x = 9 - 5", "", "No numbers fit"),
        ("How many are 9 and 5?", "x = __import__('os')", "", ""),
    ],
)
def test_a_faulty_set_up_is_named(story, equations, unit, fault):
    result = tried(story, equations, unit)
    assert not result.sound
    assert fault in result.fault


def test_a_number_that_is_left_unused_is_pointed_out():
    solved = tried("Al, who is 11, has 9 and gets 5. How many?", "x = 9 + 5").solved
    assert "I did not use 11" in solved.reading.assumed[0]


def test_a_story_solved_again_from_its_task_has_the_same_steps_and_is_never_verified():
    first = tried("Al has 9 pens and gets 5. How many?", "pens = 9 + 5", "pens", "pens").solved
    again = solve(Question("", task=first.task))
    assert (again.steps, again.confirmed_by) == (first.steps, None)


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_the_equations_does_not_matter(seed):
    draw = random.Random(seed)
    vans, cars = draw.sample(range(3, 40), 2)
    count, people = vans + cars, 9 * vans + 4 * cars
    lines = [f"v + c = {count}", "in_v = 9v", "in_c = 4*c", f"in_v + in_c = {people}"]
    draw.shuffle(lines)
    story = f"The {count} vans of 9 and cars of 4 hold {people}."
    result = tried(story, "; ".join(lines), find="v c")
    assert result.sound
    assert result.solved.answer.srepr == f"Tuple(Integer({vans}), Integer({cars}))"
