"""The lessons as data, and finding them with no embedder."""

import pytest

from core.knowledge.lessons.entries import lessons
from core.knowledge.lessons.finding import LessonSearch
from core.maths import engine
from core.maths.plotting.entry import plot
from core.maths.results import Graph, Question, Solved
from core.maths.skills import skills

LONGEST = 450  # characters of words, so that a lesson is read on a phone


def test_each_lesson_is_short_and_has_a_skill_to_practise():
    assert len({lesson.name for lesson in lessons()}) == len(lessons())
    for lesson in lessons():
        assert lesson.skill in skills(), lesson.name
        assert len(lesson.means + lesson.why) <= LONGEST, lesson.name


async def test_each_lesson_is_found_by_its_name():
    for lesson in lessons():
        found = await LessonSearch().find(f"explain {lesson.name}")
        assert found and found.lesson.name == lesson.name


@pytest.mark.slow
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.name)
def test_the_engine_verifies_each_example_and_draws_each_plot(lesson):
    solved = engine.solve(Question(lesson.example))
    assert isinstance(solved, Solved) and solved.confirmed_by
    assert not lesson.plot or isinstance(plot(Question(lesson.plot)), Graph)


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("hey um whats a numerater again pls", "Numerator and denominator"),
        ("what is the mean", "The mean"),
        ("what does mean mean", "The mean"),
        ("what does perimeter mean", "Perimeter"),
        ("what is a factor", "Factors"),
        ("what is factoring", "Factorising"),
        ("what are like terms", "Like terms"),
        ("why cant you divide by 0", "Why you can't divide by zero"),
        ("what is the prime minister's job", None),
        ("what is a sheaf", None),
    ],
)
async def test_a_question_finds_its_lesson_or_none(question, name):
    found = await LessonSearch().find(question)
    assert (found.lesson.name if found else None) == name


async def test_any_two_ideas_can_be_compared():
    found = await LessonSearch().find("whats the difference between volume and perimeter")
    assert {found.lesson.name, found.other.name} == {"Volume", "Perimeter"}
