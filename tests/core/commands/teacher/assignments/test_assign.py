"""A teacher sets work."""

from tests.rigs.documents import at, drawn
from tests.rigs.homework import DAY, Class, Teacher
from tests.rigs.models import WORD_PROBLEM, Failure

DISPUTED = "solve 2x + 3 = 11 | 4\nexpand 3(x + 2) | 3x + 5\ndue Friday 4pm"


async def credited(student, answer):
    await student.say(f"/homework {answer}")
    return "That's right" in student.sees


async def test_the_review_shows_the_key_the_difference_and_the_time_and_sets_nothing(year9):
    teacher, ann = year9.teacher, year9.member("ann")
    await teacher.assign(DISPUTED, action=None)
    assert teacher.reply.private
    assert "due Fri 15 Jan 2027, 16:00 (Asia/Kolkata)." in teacher.sees
    assert "x = 4 ✓ as yours" in teacher.sees
    assert "Yours: 3x + 5. Mine: 3x + 6." in teacher.sees and "differ on 2." in teacher.sees
    await ann.say("/homework")
    assert "no homework" in ann.sees

    await teacher.press("engine")
    assert not await credited(ann, "2 3x + 5")
    assert await credited(ann, "2 3x + 6")


async def test_her_own_key_counts_if_she_keeps_it_and_a_rounding_counts_beside_ours(year9):
    await year9.teacher.assign(f"{DISPUTED}\nsqrt 8 | 2.83")
    ann, ben = year9.member("ann"), year9.member("ben")
    assert not await credited(ann, "2 3x + 6")
    assert await credited(ann, "2 5 + 3x")
    assert await credited(ann, "3 2.83") and await credited(ben, "3 2 sqrt 2")


async def test_a_draft_is_mended_and_each_review_sets_what_it_showed(year9):
    teacher, ann = year9.teacher, year9.member("ann")
    await teacher.assign("2x = 8\n(x + 1 = 3\nName the prime after seven\n5 + 5", action=None)
    first = teacher.reply
    assert "never closed" in teacher.sees and "leave out 2, 3 unless" in teacher.sees
    assert "gave no due time" in teacher.sees
    await teacher.assign("key 9: 1", action=None)
    assert "no question 9" in teacher.sees
    await teacher.assign("change 2: x + 1 = 3\nkey 3: 11\ndrop 4\ntitle Week 3\ndue tomorrow")
    await teacher.press("confirm", on=first)
    await ann.say("/homework")
    assert "“Week 3” for 9B, due Tue 12 Jan" in ann.sees and "5 + 5" not in ann.sees
    assert await credited(ann, "2 x = 2") and await credited(ann, "3 11")


async def test_a_discarded_draft_cannot_be_set_nor_one_that_is_past_due(year9, clock):
    teacher = year9.teacher
    await teacher.assign("2x = 8", action=None)
    review = teacher.reply
    await teacher.press("cancel")
    await teacher.press("confirm", on=review)
    assert "no draft" in teacher.sees
    await teacher.assign("2x = 8\ndue tomorrow", action=None)
    clock.now += 2 * DAY
    await teacher.press("confirm")
    assert "has passed" in teacher.sees


async def test_a_due_time_that_cannot_be_read_loses_no_question(year9):
    await year9.teacher.assign("2x = 8\ndue 04/05", action=None)
    assert "4 May or 5 April" in year9.teacher.sees and not year9.teacher.actions
    await year9.teacher.assign("due 4 May", action=None)
    assert "Tue 4 May 2027" in year9.teacher.sees and "x = 4" in year9.teacher.sees


async def test_a_worksheet_keeps_its_numbers_and_says_that_it_may_be_misread(year9):
    lines = ("Name: ______", "1. Solve", "a. 2x = 8", "b. x + 5 = 7", "2. Expand 2\\(x + 1\\)")
    pdf = drawn("".join(at(72, 700 - 30 * n, line) for n, line in enumerate(lines)))
    await year9.teacher.assign("Sheet 4 due Friday", action=None, pdf=pdf)
    assert "“Sheet 4”" in year9.teacher.sees and "how I read your file" in year9.teacher.sees
    await year9.teacher.press("confirm")
    assert await credited(year9.member("ann"), "Q1(b) 2")


async def test_the_engine_settles_what_a_comma_means(year9):
    table = b"Question;Answer\r\nsolve 2x = 4,6;2,3\r\nsolve x^2 - 5x + 6 = 0;2,3\r\nA puzzle;2,3"
    await year9.teacher.assign("", action=None, csv=table)
    assert year9.teacher.sees.count("✓ as yours") == 2
    assert "I took your answer as 2.3, and not as 2,3." in year9.teacher.sees


async def test_a_model_proposes_the_key_of_a_story_once_and_its_failure_costs_only_that(
    start_tutor, models, clock
):
    async with start_tutor(clock, **models.settings) as tutor:
        year9 = await Class(tutor).set_up()
        teacher, ann = year9.teacher, year9.member("ann")
        await teacher.assign(f"{WORD_PROBLEM} | 74", action=None)
        assert "Yours: 74. Mine: 72 pears. A language model" in teacher.sees
        await teacher.assign("key 1: yours")
        await ann.say("/homework 1 hint")
        assert "on Tuesday?" in ann.sees and await credited(ann, "1 72")
        assert models.kinds == ["draft", "critic"]
        await ann.say(WORD_PROBLEM.replace("Mira packs", "Tom picks"))
        assert (await ann.say("solution")).answer is None and "unlocks" in ann.sees

        models.script(draft=Failure(401))
        await teacher.assign(f"{WORD_PROBLEM}\n2x = 8", action=None)
        assert "leave out 1 unless" in teacher.sees and "x = 4" in teacher.sees


async def test_a_set_assignment_is_extended_unlocked_and_withdrawn(year9, clock):
    teacher, ann = year9.teacher, year9.member("ann")
    await teacher.assign("2x + 3 = 11\ndue tomorrow")
    await ann.say("/homework 1")
    await teacher.assign("drop 1", action=None)
    assert "already have these questions" in teacher.sees
    await teacher.assign("due Friday")
    clock.now += 3 * DAY
    await ann.say("solution")
    assert "unlocks on Fri 15 Jan" in ann.sees

    await teacher.say("/assign")
    await teacher.press("open1")
    await teacher.press("unlock")
    assert (await ann.say("solution")).answer
    await teacher.press("withdraw")
    await teacher.press("remove")
    await ann.say("/homework")
    assert "no homework" in ann.sees


async def test_only_those_who_joined_are_written_to(year9):
    ann, ben = await year9.joined("ann"), year9.member("ben")
    await ben.say("1 + 1")
    await year9.teacher.assign("2x = 8\ndue Friday")
    assert await year9.tutor.outbox.take(ben.person) is None
    claimed = await year9.tutor.outbox.take(ann.person)
    assert "/homework" in claimed.letter.reply.lines[0].say


async def test_a_student_gets_no_key_by_making_a_class_of_her_own(year9):
    await year9.teacher.assign("solve 2x + 3 = 11")
    ann, den = await year9.joined("ann"), Class(year9.tutor, "Den")
    den.teacher = Teacher(year9.tutor, "ann", den.chat)
    await den.set_up()
    await den.teacher.assign("3 + 2y = 11", action=None)
    assert den.teacher.reply.status == "declined" and "= 4" not in den.teacher.sees
    await year9.teacher.say("/policy hints-only")
    await den.teacher.assign("5x = 35", action=None)
    assert den.teacher.reply.status == "declined" and "7" not in den.teacher.sees
    assert (await ann.say("/assign 2x = 8")).status == "declined"
