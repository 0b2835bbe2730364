"""A conversation about one question, through the real graph."""

import pytest

from tests.rigs.students import Student


@pytest.fixture
def ann(tutor):
    return Student(tutor)


async def test_a_choice_is_pressed_once_and_an_old_one_does_nothing(ann):
    await ann.say("/hint 2x + 3 = 17")
    await ann.say("idk")
    choice = await ann.say("idk")
    right = next(button for button in choice.buttons if button.label.endswith("2x = 14"))
    wrong = next(b for b in choice.buttons if b.action.startswith("option") and b != right)
    assert (await ann.press(right.action)).correct
    assert (await ann.press(wrong.action, on=choice)).notice


async def test_a_follow_up_to_an_open_problem_keeps_its_answer_back(ann):
    await ann.say("/hint 1/4 + 3/8")
    reply = await ann.say("as a decimal")
    assert (reply.status, reply.answer) == ("hint", None)
    assert (await ann.say("0.625")).credit


async def test_an_answer_is_checked_in_passing(ann):
    assert (await ann.say("I got 7 for 3x - 1 = 14, is this correct?")).correct is False
    assert (await ann.say("oh 5")).credit


@pytest.mark.slow
async def test_practice_gets_harder_and_easier_by_itself(ann, tutor):
    await ann.say("/practice easy linear equations")
    for _ in range(2):
        (asked,) = (line.maths.text for line in ann.reply.lines if line.role == "reading")
        solved = await Student(tutor, "key").say(asked)
        await ann.say(next(line.maths.text for line in solved.lines if line.role == "answer"))
        await ann.press("another")
    assert "(medium)" in ann.sees
    await ann.press("solution")
    await ann.say("next")
    assert "(easy)" in ann.sees


@pytest.mark.parametrize(
    ("said", "correct"), [("subtract 3", True), ("2x = 3", False), ("7", None)]
)
async def test_a_model_puts_free_words_into_a_move_and_adds_no_number(
    model_tutor, models, said, correct
):
    ann = Student(model_tutor)
    await ann.say("/hint 2x + 3 = 17")
    models.script(other={"move": "reply", "said": said})
    reply = await ann.say("quitar el tres de los dos lados")
    assert reply.correct is correct and not reply.credit
    assert "14" not in models.of("other")[0].text
