import random

import pytest

from core.classroom.assignments.numbered import numbered_answers
from core.classroom.assignments.records import Assignment
from core.classroom.assignments.task import Task

LABELS = ("1", "2", "3a", "3b", "4")
SHEET = Assignment(id="", classroom="", title="", due=0, tasks=[Task(label=x) for x in LABELS])
ANSWERS = (
    "4",
    "2.5",
    "x = 2",
    "(x + 2) (x + 4)",
    "(1, 2)",
    "1 : 2",
    "2 1/2",
    "-3",
    "2x = 8\nx = 4",
)


@pytest.mark.parametrize("seed", range(60))
def test_any_answers_under_any_usual_numbering_come_back_as_written(seed):
    dice = random.Random(seed)
    answers = {n: dice.choice(ANSWERS) for n in sorted(dice.sample(range(5), 3))}
    style, gap = dice.choice(("{}) ", "{}. ", "Q{} ", "q{}: ")), dice.choice(("\n", "; ", ", "))
    if style == "q{}: ":
        gap = "\n"
    text = gap.join(style.format(LABELS[n]) + answer for n, answer in answers.items())
    assert numbered_answers(text, SHEET) == answers


@pytest.mark.parametrize(
    "text", ["1 2x + 3 = 11\n2x = 8", "1 x = 2.5", "1: (x + 2) (x + 4)", "1.5 + 2.5", "2 1: 4"]
)
def test_one_answer_is_not_taken_for_several(text):
    assert len(numbered_answers(text, SHEET)) < 2
