"""Hints, attempts, checking and practice, through the real graph with no model."""

import re

import pytest

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.records.student import StudentRecords, namespace_of
from core.text import wording
from tests.rigs.students import Student


@pytest.fixture
def ann(tutor):
    return Student(tutor)


@pytest.fixture
def records_of(tmp_path):
    async def read(student, what):
        async with open_store(
            Settings(_env_file=None, mathtutor_data_dir=tmp_path / "data")
        ) as store:
            return await getattr(StudentRecords(store, namespace_of(student.person), float), what)()

    return read


async def test_the_ladder_climbs_from_a_question_to_a_step_and_stops_short(ann):
    await ann.say("/hint 5x - 3 = 82")
    seen = [ann.sees]
    while "hint" in ann.actions:
        assert (await ann.press("hint")).answer is None
        seen.append(ann.sees)
    assert "?" in seen[0]
    assert "5x = 85" not in seen[1]
    assert "5x = 85" in seen[2]
    assert wording.LAST_HINT in seen[-1]
    assert len(set(seen)) == len(seen)
    assert "17" not in "".join(seen)
    assert (await ann.press("solution")).answer == "FiniteSet(Integer(17))"


async def test_a_plot_does_not_give_away_an_open_problem(ann):
    await ann.say("/hint x^2 - 7x + 10 = 0")
    assert (await ann.say("/plot")).plot is None
    await ann.say("show solution")
    assert (await ann.press("plot")).plot.markers


async def test_why_explains_a_hint_without_climbing(ann):
    await ann.say("/hint 5x - 3 = 82")
    reply = await ann.say("why?")
    assert (reply.status, reply.answer) == ("hint", None)
    await ann.press("hint")
    assert "5x = 85" not in ann.sees


async def test_a_step_of_a_solution_can_be_opened_up(ann):
    solved = await ann.say("5x - 3 = 82")
    reply = await ann.say("I don't get step 2")
    assert [line.number for line in reply.lines if line.role == "step"] == [2]
    assert {line.say for line in reply.lines} - {line.say for line in solved.lines}
    await ann.say("explain step 9")
    assert ann.sees == wording.no_such_step(2)


async def test_a_solution_opens_with_the_approach_and_ends_with_the_lesson(ann):
    reply = await ann.say("solve x^2 - 7x + 10 = 0 by the quadratic formula")
    notes = [line.say.partition(":")[0] for line in reply.lines if line.role == "note"]
    assert notes == ["Approach", "Key formula", "Usual mistake", "Difficulty"]


async def test_three_tries_are_three_attempts_however_often_they_are_delivered(ann, records_of):
    await ann.say("/hint 3(x - 2) = 45")
    wrong = ann.event(text="3x - 2 = 45")
    assert (await ann.send(wrong)).correct is False
    assert "17" not in ann.sees
    await ann.send(wrong)
    await ann.say("hint")
    assert (await ann.say("3x = 51")).form == "unfinished"
    assert (await ann.say("x = 17")).form == "finished"
    await ann.press("solution")
    await ann.press("helpful")

    attempts = await records_of(ann, "attempts")
    assert [(a.skill, a.outcome, a.hints_used) for a in attempts] == [
        ("linear_equations", "wrong", 1),
        ("linear_equations", "unfinished", 2),
        ("linear_equations", "right", 2),
    ]
    assert attempts[0].misconception


async def test_a_question_taken_for_an_attempt_can_be_asked_afresh(ann):
    await ann.say("/hint 5x - 3 = 82")
    await ann.say("7x = 21")
    assert (await ann.press("new")).answer == "FiniteSet(Integer(3))"


async def test_a_question_with_an_instruction_is_never_an_attempt(ann):
    await ann.say("/hint 5x - 3 = 82")
    assert (await ann.say("solve 7x = 21")).status == "answered"


@pytest.mark.parametrize("command", ["/check\n", ""])
async def test_working_gets_its_first_wrong_line_and_not_the_answer(ann, command):
    reply = await ann.say(f"{command}4(x - 3) = 56\n4x - 3 = 56\n4x = 59")
    assert (reply.status, reply.correct, reply.first_wrong_line) == ("marked", False, 2)
    assert "4x - 3 = 56" in ann.sees
    assert "17" not in ann.sees
    assert (await ann.say("x = 17")).correct


async def test_independent_equations_are_a_system(ann):
    reply = await ann.say("x + y = 10\nx - y = 4")
    assert reply.answer == "FiniteSet(Tuple(Integer(7), Integer(3)))"


async def test_prose_is_never_called_right(ann):
    reply = await ann.say("/check\nShe has 3 bags of 4 sweets.\nSo she has 3 * 4 = 12 sweets.")
    assert (reply.correct, reply.first_wrong_line) == (None, None)


async def test_practice_is_marked_and_leads_to_another(ann, records_of):
    reply = await ann.say("/practice linear equations")
    assert reply.answer is None
    a, sign, b, c = re.search(r"(\d+)x ([+−]) (\d+) = (−?\d+)", ann.sees).groups()
    x = (int(c.replace("−", "-")) - int(b) * (1 if sign == "+" else -1)) // int(a)
    assert (await ann.say(str(x))).correct
    await ann.press("another")
    assert "Linear equations (easy)" in ann.sees
    assert len(await records_of(ann, "problems")) == 2


async def test_practice_takes_a_level_and_lists_its_topics(ann):
    await ann.say("/practice hard quadratcs")
    assert "Quadratic equations (hard)" in ann.sees
    assert (await ann.say("/practice knitting")).status == "asks"
    assert "Chain rule" in ann.sees


async def test_a_dispute_is_checked_and_not_believed(ann):
    await ann.say("5x - 3 = 82")
    assert (await ann.press("dispute")).status == "asks"
    assert (await ann.say("x = 16")).correct is False
    assert wording.YOURS_DIFFERS in ann.sees


async def test_a_new_question_is_answered_while_a_dispute_waits(ann):
    await ann.say("5x - 3 = 82")
    await ann.press("dispute")
    assert (await ann.say("expand (x+1)^2")).status == "answered"


async def test_not_getting_it_gives_the_reasons(ann):
    first = await ann.say("5x - 3 = 82")
    again = await ann.press("confused")
    assert again.answer == first.answer
    assert len(again.lines) > len(first.lines) + 1


@pytest.mark.parametrize(
    "text", ["hint for 5x-3=82", "can I have a hint for 5x-3=82", "5x-3=82, just a hint please"]
)
async def test_a_hint_can_be_asked_for_in_words(ann, text):
    assert (await ann.say(text)).status == "hint"
    assert "5x − 3 = 82" in ann.sees


@pytest.mark.parametrize("text", ["no", "/hint please", "why do I add 3?", "?"])
async def test_talking_back_to_a_hint_gets_more_help_and_is_no_attempt(ann, text, records_of):
    await ann.say("/hint 5x - 3 = 82")
    assert (await ann.say(text)).status == "hint"
    assert await records_of(ann, "attempts") == []


@pytest.mark.parametrize(("text", "answer"), [("A", "Integer(8)"), ("the second one", "1, 8")])
async def test_a_reading_can_be_chosen_by_typing(ann, text, answer):
    await ann.say("solve 1/2x = 4")
    assert answer in (await ann.say(text)).answer


async def test_roots_given_one_at_a_time_add_up(ann, records_of):
    await ann.say("/hint x^2 - 9x + 20 = 0")
    assert not (await ann.say("x = 4")).correct
    assert (await ann.say("x = 5")).form == "finished"
    assert [a.outcome for a in await records_of(ann, "attempts")] == ["unfinished", "right"]


async def test_check_knows_the_open_problem(ann, records_of):
    await ann.say("/hint 5x - 3 = 82")
    await ann.say("/check 5x = 80\nx = 16")
    assert ann.sees == wording.OFF_COURSE
    assert (await ann.say("/check 5x = 85\nx = 17")).correct
    (attempt,) = await records_of(ann, "attempts")
    assert (attempt.outcome, attempt.hints_used) == ("right", 1)


@pytest.mark.parametrize(
    "text", ["practice fractions", "Quiz me on fractions!", "can u give me a question on fractions"]
)
async def test_practice_in_words_and_harder(ann, text):
    await ann.say(text)
    await ann.say("harder")
    assert "Fractions (medium)" in ann.sees


async def test_a_plea_for_help_with_a_topic_offers_practice_that_works(ann):
    await ann.say("hi can u help me with fractions pls")
    assert "equal parts" in ann.sees
    await ann.press("another")
    assert "Fractions (easy)" in ann.sees
    await ann.say("fraction")
    assert "/practice" not in ann.sees


async def test_a_short_question_about_a_quoted_message_is_about_that_message(ann):
    await ann.say("factorise this", quoted="x^2 - 9")
    assert "(x + 3)" in ann.sees
    assert (await ann.say("what about 3x+3=12")).answer == "FiniteSet(Integer(3))"
