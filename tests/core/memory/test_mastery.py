import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.memory.tracing import KNOWN_AT_FIRST, MASTERED, trace
from core.records.profile import read_profile
from tests.rigs.models import WORD_PROBLEM, draft, step

LINEAR = "linear_equations"
RIGHT_WORKING = "/check 2x + 3 = 11\n2x = 8\nx = 4"


def test_tracing_follows_bayes_rule_and_then_learning():
    assert trace([1]) == pytest.approx(0.6 + 0.4 * 0.15)  # 0.225 / (0.225 + 0.15)
    assert trace([0]) == pytest.approx(0.04 + 0.96 * 0.15)  # 0.025 / (0.025 + 0.6)
    assert trace([1, 1]) < MASTERED < trace([1, 1, 1])
    assert trace([1] * 50 + [0, 0, 0]) < 0.5
    assert trace([0.5] * 50) < MASTERED


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.floats(0, 1), max_size=20), st.lists(st.floats(0, 1), max_size=5))
def test_a_right_answer_never_leaves_less_mastery_than_a_wrong_one(before, after):
    assert 0 < trace([*before, 0, *after]) <= trace([*before, 1, *after]) < 1


async def test_hints_and_wrong_tries_earn_less(school):
    known = []
    for name, messages in {
        "unaided": [RIGHT_WORKING],
        "hinted": ["/hint solve 2x + 3 = 11", "x = 4"],
        "more hints": ["/hint solve 2x + 3 = 11", "hint", "x = 4"],
        "second try": ["/hint solve 2x + 3 = 11", "x = 5", "x = 4"],
        "gave up": ["/hint solve 2x + 3 = 11", "show solution"],
    }.items():
        student = school.student(name)
        for message in messages:
            await student.say(message)
        known.append((await student.mastery())[LINEAR])
    assert known == sorted(set(known), reverse=True)
    assert known[-1] < KNOWN_AT_FIRST < known[1]


async def test_asking_thanking_and_copying_earn_nothing(ann, clock):
    await ann.say("solve 2x + 3 = 11")
    await ann.press("helpful")
    assert (await ann.say(RIGHT_WORKING)).correct
    assert await ann.mastery() == {}
    clock.wait(2)
    for _ in range(3):
        await ann.say(RIGHT_WORKING)
    assert await ann.mastery() == {LINEAR: trace([1])}


async def test_giving_up_on_practice_counts_once(ann, clock):
    await ann.say("/practice linear equations")
    await ann.press("solution")
    clock.wait(2)
    assert (await ann.say("/history 1")).answer
    assert await ann.mastery() == {LINEAR: trace([0])}


async def test_a_models_retries_change_nobodys_mastery(model_school, models):
    ann, ben = model_school.student("ann"), model_school.student("ben")
    for student in (ann, ben):
        await student.say("/check 1/2 + 1/4\n= 3/4")
    before = await ann.mastery()
    assert before.keys() == {"fractions"}

    wrong = draft(steps=[step("Halve.", "48/2 = 25"), step("Add.", "48 + 25 = 73")], answer="73")
    models.script(draft=[wrong, wrong, draft()])
    assert (await ann.say(WORD_PROBLEM)).check == "algebra-checked"
    assert len(models.of("draft")) == 3
    assert await ann.mastery() == await ben.mastery() == before
    assert await ann.stored("slip/") == {}


async def test_a_message_that_is_delivered_twice_counts_once(ann):
    await ann.say("/hint solve 2x + 3 = 11")
    event = ann.event(text="x = 5")
    await asyncio.gather(ann.send(event), ann.send(event))
    await ann.say("x = 4")
    assert await ann.mastery() == {LINEAR: trace([1 / 4])}


async def test_concurrent_updates_lose_nothing(start_school):
    """Two tutors share the store and no lock, as the bots and `mathtutor batch` may."""
    changes = ["level hard", "detail full", "log natural", "angles radians", "language Hindi"]
    right = [f"/check {n}x = {n * 7}\nx = 7" for n in range(2, 8)]
    slips = [f"/check {n} - (y + 1)\n= {n} - y + 1" for n in range(5, 9)]
    async with start_school() as one, start_school() as other:
        twins = one.student(), other.student()
        for messages in ([f"/settings {change}" for change in changes], right + slips):
            await asyncio.gather(*(twins[n % 2].say(text) for n, text in enumerate(messages)))
        ann = twins[0]
        await ann.say("/progress")
        assert "tried 10 questions" in ann.sees and "got 6 right" in ann.sees
        assert len(await ann.stored("slip/")) == len(slips)
        assert len((await ann.past()).episodes) == len(right + slips)
        profile = await read_profile(ann.records)
        assert (profile.level, profile.detail, profile.language) == (3, "full", "Hindi")
        assert (profile.conventions.log, profile.conventions.angles) == ("natural", "radians")

        before = (await ann.past()).times_recalled.total()
        await asyncio.gather(*(twins[n % 2].say("/history 1") for n in range(4)))
        assert (await ann.past()).times_recalled.total() == before + 4


async def test_a_new_question_that_was_marked_as_an_attempt_is_taken_back(ann):
    await ann.say("/hint simplify 7x - (2x + 4)")
    assert (await ann.say("5x + 4")).correct is False
    assert await ann.mastery() and await ann.stored("slip/")
    await ann.press("new")
    assert await ann.mastery() == await ann.stored("slip/") == await ann.stored("attempt/") == {}
    await ann.say("/history simplify 7x")
    assert "(not finished" in ann.sees
