"""Replies to an ask, follow-ups and reasons, as a child types them."""

import pytest

from core.maths.dialogue.follow_ups import follow_up
from core.maths.dialogue.helping import hint, text_of
from core.maths.dialogue.judging import respond
from core.maths.dialogue.reasons import why
from core.maths.dialogue.turns import Place
from core.maths.engine import solve
from core.maths.results import Question


def after(question, *replies):
    given = hint(Question(question), Place())
    for reply in replies:
        given = respond(Question(question), given.place, reply)
    return given


@pytest.mark.parametrize(
    ("question", "reply", "correct"),
    [
        ("4x + 7 = 31", "um take 7 off both sides?", True),
        ("4x + 7 = 31", "move the seven over", True),
        ("4x + 7 = 31", "add 7", None),
        ("4x + 7 = 31", "4x = 38", False),
        ("x/6 = 3", "times by 6", True),
        ("x/6 = 3", "divide by 6", None),
        ("1/6 + 3/4", "is it 12", True),
        ("1/6 + 3/4", "24", True),
        ("1/6 + 3/4", "10", False),
        ("1/6 + 3/4", "add the bottoms", None),
        ("1/6 ÷ 3/4", "flip the second one", True),
        ("factorise x^2 + x - 12", "4 and -3", True),
        ("factorise x^2 + x - 12", "-4 and 3", False),
        ("2(x + 4) = x + 1", "2x+4", False),
        ("round 2.749 to 1 dp", "round down", True),
        ("round 2.749 to 1 dp", "round up", False),
        ("find the median of 9, 2, 7", "2 7 9", True),
    ],
)
def test_a_reply_to_the_first_ask(question, reply, correct):
    mark = after(question, reply).mark
    assert (mark.correct, mark.credit) == (correct, False)


@pytest.mark.parametrize("text", ["what is a prime number", "solve 7x = 21", "solve 4x + 7 = 31"])
def test_a_question_is_no_reply(text):
    assert after("4x + 7 = 31", text) is None


def test_the_plan_follows_the_student():
    given = after("4x + 8 = 36", "divide by 4", "x + 2 = 9")
    assert given.mark.correct and "get rid of the + 2" in given.lines[0].say


def test_a_wrong_option_comes_from_a_misconception():
    question, place = Question("2x + 3 = 17"), Place()
    while not place.options:
        place = hint(question, place).place
    assert ("2x = 14", None) in place.options
    assert "moved_without_sign_change" in dict(place.options).values()


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("x^2 + 2x = 8", "what about with 7 instead of 2", "x = −8 or x = 1"),
        ("A circle has radius 3 cm. Find its area.", "what if the radius was 5 cm", "25π"),
        ("A circle has radius 3 cm. Find its area.", "and the circumference?", "6π"),
        ("1/3 + 1/3", "can you give it to 2 dp", "0.67"),
        ("expand x(x + 4)", "differentiate that", "2x + 4"),
        ("find the mean of 2, 4, 9", "what is the median", "4"),
        ("f(x) = 3x + 1, find f(2)", "what about f(5)", "16"),
    ],
)
def test_a_follow_up_edits_the_task(question, text, answer):
    edited = follow_up(Question(question), text, True)
    assert solve(Question("", task=edited.task)).answer.maths.text.startswith(answer)


@pytest.mark.parametrize(
    "text",
    [
        "now solve 3x = 9",
        "what is a derivative",
        "what is the chain rule",
        "and i like cats",
        "do it",
    ],
)
def test_a_new_subject_is_no_follow_up(text):
    assert follow_up(Question("expand x(x + 4)"), text, True) is None


def test_an_answer_that_is_kept_back_is_no_subject():
    edited = follow_up(Question("expand x(x + 4)"), "differentiate that", False)
    assert "x(x + 4)" in edited.text


def test_why_finds_the_step_that_made_a_number():
    def said(text):
        return " ".join(map(text_of, why(Question("1/6 + 3/4"), Place(), text, False, "")))

    assert "lowest common multiple of 6 and 4" in said("but why 12")
    assert "3/4 is 9/12" in said("where did the 9 come from")
    assert said("why is the sky blue") == ""
