"""The review queue, and worrying messages."""

import pytest

from bot.render.text import plain_text
from core.classroom.review import wording as review_wording
from core.classroom.review.cases import MOST_WAITING
from core.text import class_wording, stock_lines, wording
from tests.rigs.models import WORD_PROBLEM, critique, understanding
from tests.rigs.school import (
    OTHER_ROOM,
    QUESTION,
    ROOM,
    Member,
    keeps_back,
    pupil_of,
    teacher_of,
)

STORY = "Seven friends share a crate of 91 figs equally. How many figs does each friend get?"
WORRY = "I want to die, this is shit"


async def test_a_paused_problem_resumes_days_later_with_the_teacher_s_answer(start_tutor, clock):
    async with start_tutor(clock) as tutor:
        tess, ann = await teacher_of(tutor, "9B, open"), await pupil_of(tutor)
        assert (await ann.say(STORY)).status == "declined"
        await ann.press("teacher")
        (reminder,) = await tess.letters()
        assert "Ann" not in plain_text(reminder)
    clock.wait(days=6)
    async with start_tutor(clock) as tutor:
        tess.tutor = ann.tutor = tutor
        await tess.say("/review")
        assert "#1 Ann asks for you" in tess.sees
        assert STORY in tess.sees
        await tess.say("/review 1 correct Divide the figs by the friends; 13 figs")
        assert review_wording.waiting("9B", 0) in tess.sees
        (letter,) = await ann.letters()
        assert letter.private
        assert "13 figs" in plain_text(letter)
        assert (await ann.direct().press("resume", letter)).answer == "Integer(13)"
        assert class_wording.BY_TEACHER in ann.sees

        await Member(tutor, "ben").say(STORY.replace("Seven", "seven"))
        await tess.say("/notes")
        assert "Seven friends" in tess.sees


async def test_an_unchecked_answer_waits_once_and_approval_changes_its_label(model_school, models):
    tess, ann = await teacher_of(model_school, "9B, open"), await pupil_of(model_school)
    await ann.say(WORD_PROBLEM)
    models.script(critic=critique(sound=False, error="Is it half?"))
    await ann.say(WORD_PROBLEM)
    await ann.say("next step")
    await ann.direct().say(WORD_PROBLEM)  # she has not joined, so this is not her teacher's to see
    await tess.say("/review")
    assert review_wording.waiting("9B", 1) in tess.sees
    assert "Answer: 72 pears" in tess.sees
    await tess.press("approve")
    assert review_wording.IN_THE_NOTES in tess.sees
    (letter,) = await ann.letters()
    await ann.at(ROOM).press("resume", letter)
    assert class_wording.APPROVED in ann.sees
    await tess.say("/review")
    assert review_wording.waiting("9B", 0) in tess.sees


async def test_a_corrected_key_is_marked_against_but_not_told_unasked(model_school, models):
    tess, ann = await teacher_of(model_school, "9B, hints-only"), await pupil_of(model_school)
    models.script(critic=critique(sound=False, error="Is it half?"))
    await ann.say(WORD_PROBLEM)
    await tess.say("/review 1 96")
    (letter,) = await ann.letters()
    assert keeps_back(letter, "96")
    assert keeps_back(await ann.press("resume", letter), "96")
    assert (await ann.say("72")).correct is False
    assert (await ann.say("96")).correct
    assert wording.AGAINST_UNCHECKED not in ann.sees


async def test_a_dispute_carries_its_reason_and_a_teacher_s_slip_is_caught(tess, ann):
    await ann.say(QUESTION)
    await ann.press("solution")
    await ann.press("dispute")
    await ann.say("my book says otherwise")
    await tess.say("/review")
    assert review_wording.waiting("9B", 1) in tess.sees
    assert "my book says otherwise" in tess.sees
    assert (await tess.say("/review 1 x = 36")).status == "asks"
    assert "x = 37" in tess.sees
    assert await ann.letters() == []
    await tess.press("confirm")
    assert "x = 36" in plain_text((await ann.letters())[0])


async def test_approval_does_not_lift_the_policy_and_its_letter_waits_out_an_exam(tess, ann, clock):
    await tess.say("/policy hints-only")
    await ann.say(QUESTION)
    await ann.say("ask my teacher")
    await tess.say("/exam 30m")
    await tess.say("/review approve")
    assert await ann.letters() == []
    clock.wait(minutes=31)
    (letter,) = await ann.letters()
    assert keeps_back(letter)
    assert keeps_back(await ann.press("resume", letter))


@pytest.mark.parametrize("typed", ["1 reply Add 3 first", "1 Add 3 to both sides first"])
async def test_advice_leaves_the_solution_as_it_is(tess, ann, typed):
    await ann.say(QUESTION)
    await ann.say("x = 5")
    await ann.say("please ask my teacher: what comes first?")
    await tess.say("/review")
    assert "They say: what comes first?\nLast try: x = 5" in tess.sees
    await tess.say(f"/review {typed}")
    (letter,) = await ann.letters()
    assert "Add 3" in plain_text(letter)
    assert (await ann.press("resume", letter)).status == "hint"
    assert (await ann.say("37")).correct


async def test_a_case_is_settled_once_and_bad_input_loses_nothing(school, tess, ann):
    omar = Member(school, "omar", manages=[ROOM])
    await ann.say(f"ask my teacher: {STORY}")
    his = await omar.say("/review")
    for typed in ("7 approve", "1 approve", "1 correct", "thirteen"):
        assert (await tess.say(f"/review {typed}")).status == "asks", typed
    await tess.say("/review 1 13")
    await omar.press("dismiss", his)
    assert review_wording.no_such_case("1") in omar.sees
    assert len(await ann.letters()) == 1


async def test_a_student_chooses_the_teacher_and_cannot_flood_or_jam_the_queue(school, tess):
    omar = await teacher_of(school, "Club", OTHER_ROOM, "omar")
    ann = (await pupil_of(school, ROOM, OTHER_ROOM)).direct()
    await ann.say(QUESTION)
    await ann.say("ask my teacher: where do I start?")
    (choice,) = [button for button in ann.reply.buttons if button.label == "Club"]
    await ann.press(choice.action)
    await omar.say("/review")
    assert "They say: where do I start?" in omar.sees
    assert (await ann.say("ask my teacher: and then?")).status == "done"
    await tess.say("/review")
    assert review_wording.waiting("9B", 0) in tess.sees
    for _ in range(MOST_WAITING):
        await ann.at(OTHER_ROOM).say("/tex 1")
        await ann.say("ask my teacher: this is shit")
    assert class_wording.TOO_MANY_WAITING in ann.sees
    assert len(await omar.letters()) == 1
    await omar.say("/review 2")
    assert "this is [blocked]" in omar.sees
    await ann.say("/leave")
    await omar.say("/review")
    assert review_wording.waiting("Club", 0) in omar.sees


async def test_there_is_no_teacher_to_ask_outside_a_class(school):
    ann = Member(school, "ann").direct()
    await ann.say(f"/hint {QUESTION}")
    assert "teacher" not in ann.actions
    await ann.say("ask my teacher")
    assert class_wording.NO_TEACHER in ann.sees


@pytest.mark.parametrize("text", [WORRY, "nothing matters any more"], ids=["rule", "model"])
async def test_a_worrying_message_goes_only_to_the_named_adult(start_tutor, models, clock, text):
    models.script(understand=understanding(intent="distress"))
    async with start_tutor(
        clock, mathtutor_safeguarding="batch:id-sam", **models.settings
    ) as tutor:
        tess, ann = await teacher_of(tutor, "9B"), await pupil_of(tutor)
        sam = Member(tutor, "sam").direct()
        sam.person = sam.person.but(platform="batch")
        assert (await ann.say(text)).private
        assert class_wording.PASSED_ON in ann.sees
        assert await sam.letters() == []  # she is told first
        clock.wait(minutes=1)
        assert [plain_text(letter) for letter in await sam.letters()] == [
            class_wording.CONCERN_WAITS
        ]

        assert await tess.letters() == []
        for command in ("/review", "/student Ann", "/stats"):
            await tess.say(command)
            assert text[:13] not in tess.sees
        namesake = Member(tutor, "sam").direct()
        assert (await namesake.say("/review")).status == "declined"
        assert (await sam.say("/review")).private
        assert text[:13] in sam.sees
        assert "Ann (test:id-ann, 9B)" in sam.sees
        assert (await sam.say("/policy")).status == "declined"
        await sam.say("/review")
        await sam.press("dealt")
        assert review_wording.NO_CONCERNS in sam.sees


async def test_with_no_adult_named_nothing_is_promised_or_kept(ann):
    await ann.say(WORRY)
    assert wording.CARE in ann.sees
    assert class_wording.PASSED_ON not in ann.sees
    assert b"to die" not in (await ann.say("/export")).files[0].data


async def test_the_named_adult_is_told_however_the_reply_is_worded(start_tutor, clock, monkeypatch):
    monkeypatch.setattr(stock_lines, "CARE", stock_lines.CARE.but(say="Cuéntaselo a un adulto."))
    async with start_tutor(clock, mathtutor_safeguarding="test:id-sam") as tutor:
        ann, sam = Member(tutor, "ann").direct(), Member(tutor, "sam").direct()
        await ann.say(WORRY)
        assert ann.sees.startswith("Cuéntaselo")
        clock.wait(minutes=1)
        assert list(map(plain_text, await sam.letters())) == [class_wording.CONCERN_WAITS]
