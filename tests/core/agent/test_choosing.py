"""Buttons for what could not be read for certain, and the letters of options."""

from tests.rigs.students import Student

UNKNOWN = "wibble the wobble of x^2 - 7x + 12"


def letters(reply):
    return [letter for line in reply.lines for letter in line.options]


async def test_with_no_model_the_maths_found_is_offered(tutor):
    ann = Student(tutor)
    asked = await ann.say(UNKNOWN)
    assert asked.status == "asks"
    assert asked.buttons[0].label == "A. Factorise: x² − 7x + 12"
    assert (await ann.press("confirm")).check == "verified"
    assert "(x − 3)(x − 4)" in ann.sees


async def test_a_model_still_gets_words_that_we_lack(model_tutor):
    assert (await Student(model_tutor).say(UNKNOWN)).model_calls


async def test_several_questions_are_picked_from(tutor):
    ann = Student(tutor)
    await ann.say("1. Solve 2x = 6\n2. Solve 3x = 12")
    assert (await ann.press("reading2")).answer == "FiniteSet(Integer(4))"


async def test_an_options_letter_goes_only_with_the_answer(tutor):
    ann, question = Student(tutor), "Solve 3x = 21 (A) 6 (B) 7"
    assert letters(await ann.say(f"/hint {question}")) == []
    assert letters(await ann.press("solution")) == ["B"]
