"""Ideas and small talk, as a student meets them with no model."""

import pytest

from core.dispatch.intents import intent_of
from core.dispatch.phrases import request_in
from core.knowledge import wording as source_wording
from core.text import chat_wording
from tests.rigs.students import Student


async def test_a_lesson_has_a_checked_example_a_picture_and_a_question_to_try(tutor):
    ann = Student(tutor)
    reply = await ann.say("whats a parabola")
    assert (reply.status, reply.answer, reply.model_calls) == ("answered", None, 0)
    assert "U-shaped" in ann.sees and "(2, −3)" in ann.sees
    assert reply.plot or reply.diagram
    await ann.press("another")
    assert "hint" in ann.actions


async def test_a_lesson_keeps_an_open_problem_open_and_its_answer_back(tutor):
    ann = Student(tutor)
    await ann.say("/hint 2x + 1 = 23")
    await ann.say("what is a prime number")
    assert "exactly two factors" in ann.sees
    assert "11" not in ann.sees and source_wording.EXAMPLE not in ann.sees
    assert (await ann.say("x = 11")).correct


async def test_it_says_when_no_lesson_fits(tutor):
    ann = Student(tutor)
    assert (await ann.say("what is a sheaf")).status == "declined"
    assert source_wording.NO_LESSON in ann.sees


async def test_self_doubt_gets_kindness_a_next_step_and_a_way_to_an_adult(tutor):
    ann = Student(tutor)
    await ann.say("/hint 2x + 1 = 9")
    await ann.say("I'm just not a maths person")
    assert chat_wording.DOUBT in ann.sees and chat_wording.SMALL_STEP in ann.sees
    assert "adult" in ann.actions
    assert (await ann.say("can you walk me through it")).status == "hint"


async def test_how_am_i_doing_is_the_progress_command(tutor):
    ann = Student(tutor)
    await ann.say("/progress")
    shown = ann.sees
    await ann.say("How am I doing?")
    assert ann.sees == shown


@pytest.mark.parametrize("text", ["2x + 3 = 11", "a - b", "sin x", "x", "hi what is 7 times 8"])
async def test_maths_never_reaches_the_classifier(text):
    assert await intent_of(text, classifier=object()) is None


@pytest.mark.parametrize(
    ("text", "curve"),
    [
        ("plot y=x^3", "y=x^3"),
        ("can you show me the graph of sin(2x) please", "sin(2x)"),
        ("sketch y = 2x + 1 and find its gradient", None),
        ("show x^2 + 1 = 0 has no roots", None),
    ],
)
def test_a_graph_is_asked_for_in_words(text, curve):
    assert request_in(text) == (("plot", curve) if curve else None)


@pytest.mark.parametrize(
    "text", ["Résous l'équation 3x + 1 = 7", "解方程3x+1=7。", "Решите уравнение 3x + 1 = 7"]
)
async def test_maths_among_another_languages_words_is_offered(tutor, text):
    ann = Student(tutor)
    assert (await ann.say(text)).status == "asks"
    await ann.press("confirm")
    assert "x = 2" in ann.sees


async def test_a_plea_a_lost_reader_and_next_each_lead_somewhere(tutor):
    ann = Student(tutor)
    await ann.say("can you help me")
    assert chat_wording.PLEA in ann.sees
    await ann.say("next")
    assert "hint" in ann.actions
    ben = Student(tutor, "ben")
    await ben.say("what are like terms")
    await ben.say("i dont get it")
    await ben.press("easier")
    assert "hint" in ben.actions


async def test_asking_for_practice_after_a_lesson_stays_on_its_idea(tutor):
    ann = Student(tutor)
    await ann.say("what is a fraction")
    await ann.say("can i have something to try")
    assert "Practice: Fractions" in ann.sees
