"""A student does the work, and gets no solution before it is due."""

import re

from tests.rigs.homework import DAY, HOUR, MONDAY, Class, rows
from tests.rigs.stores import contents
from tests.rigs.students import Student

WORK = (
    "solve 2x + 3 = 11\nsolve x^2 - 5x + 6 = 0\ndue Tuesday 14:30"  # a day after MONDAY, in India
)


async def test_a_student_goes_from_the_list_through_every_question(year9):
    await year9.teacher.assign(WORK)
    ann = await year9.joined("ann")
    await ann.say("/homework")
    assert "Your teacher sees" in ann.sees and "x = 4" not in ann.sees
    await ann.press("pick1")
    await ann.press("hint")
    assert (await ann.say("2x = 14")).correct is False
    assert (await ann.say("x = 4")).correct
    await ann.press("homework")
    assert "question 2" in ann.sees
    await ann.say("/homework 2 what?")
    assert "couldn't read that as an answer" in ann.sees
    assert (await ann.say("3, 2")).correct
    await ann.press("homework")
    assert ann.sees.count("✅") == 2 and "all right" in ann.sees


async def test_an_answer_given_in_the_group_is_marked_privately(year9):
    await year9.teacher.assign(WORK)
    reply = await year9.member("ann").say("/homework 1: x = 5")
    assert reply.private and reply.correct is False


async def test_no_route_gives_a_solution_early_even_in_an_open_class(year9):
    await year9.teacher.say("/policy open")
    ann = await year9.joined("ann")
    before = await ann.say("solve 2x + 3 = 11")
    assert before.answer
    await year9.teacher.assign(WORK)
    routes = [
        *("/history 1", "/history", "/homework 1 solution", "/ask 11 = 3 + 2t", "next step"),
        *("why", "show solution", "/ask factorise x² − 5x + 6", "/plot y = x^2 - 5x + 6"),
    ]
    replies = [await ann.say(route) for route in routes] + [await ann.press("plot", on=before)]
    for reply in replies:
        assert reply.status != "failed" and not (reply.answer or reply.plot)
        assert not any(line.role in ("step", "answer") for line in reply.lines)
        assert not any("x = 4" in line.say for line in reply.lines)
    await ann.say("/homework 1 4")
    await ann.say("solution")
    assert "unlocks on Tue 12 Jan 2027, 14:30 (Asia/Kolkata)" in ann.sees
    assert (await ann.say("/ask 2x + 5 = 11")).answer
    assert (await Student(year9.tutor, "stranger").say("solve 2x + 3 = 11")).answer


async def test_an_export_holds_no_key(year9):
    await year9.teacher.assign("solve 7x = 6391\nName my number | 31337")
    ann = await year9.joined("ann")
    for text in ("/homework 1", "/homework 1 hint", "/homework 2", "/ask 6391 = 7y"):
        await ann.say(text)
    exported = (await ann.say("/export")).files[0].data.decode()
    assert "6391" in exported and not re.search(r"\b(?<!\.)(913|31337)\b", exported)


async def test_solutions_unlock_at_the_due_time_across_a_restart(start_tutor, clock):
    async with start_tutor(clock) as tutor:
        year9 = await Class(tutor).set_up()
        await year9.teacher.say("/policy hints-only")
        await year9.teacher.assign(WORK)
        ann = await year9.joined("ann")
        await ann.say("/homework 1")
    async with start_tutor(clock) as ann.tutor:
        clock.now = MONDAY + DAY - 1
        assert (await ann.say("solution")).answer is None
        clock.now = MONDAY + DAY
        assert "Integer(4)" in (await ann.say("solution")).answer
        await ann.say("/homework 2")
        assert (await ann.press("solution")).answer


async def test_each_student_has_a_variant_of_their_own_which_a_friend_cannot_unlock(year9):
    await year9.teacher.say("/policy open")
    await year9.teacher.assign("2 questions on linear equations")
    students = [await year9.joined(f"student{n}") for n in range(6)]
    readings = [(await student.say("/homework 1")).reading for student in students]
    assert len(set(readings)) == 6
    ann, ben = students[:2]
    assert (await ann.say("/homework 1")).reading == readings[0]
    assert (await ann.say("/homework 2")).reading != readings[0]
    hers = rows(await year9.teacher.say("/report"))[0]
    assert (await ben.say(f"/ask {hers['Question']}")).answer is None and "unlocks" in ben.sees
    assert (await ann.say(f"/homework 1 {hers['Key']}")).correct


async def test_a_bare_number_never_guesses_between_two_assignments(year9, clock):
    ann = await year9.joined("ann")
    await year9.teacher.assign(WORK)
    await ann.say("/homework")
    clock.now += HOUR
    await year9.teacher.assign("5x = 35\ntitle Extra")
    assert (await ann.say("/homework 1 x = 7")).correct is None
    assert "send your message again" in ann.sees
    await ann.press("sheet2")
    assert (await ann.say("/homework 1 x = 7")).correct


async def test_homework_is_exported_and_erased_with_the_student(year9):
    await year9.teacher.assign("1 linear equations")
    zed = await year9.joined("zedekiah")
    await year9.joined("other", "Zedd")
    await zed.say("/homework 1 x = 918273")
    await year9.teacher.say("/student zed")
    choice = year9.teacher.reply
    await year9.teacher.press("pick2")
    assert "918273" in year9.teacher.sees
    assert b"918273" in (await zed.say("/export")).files[0].data
    await zed.say("/forget")
    await zed.press("confirm")
    stored = str(await contents(year9.tutor._services.store)).lower()
    assert "zedekiah" not in stored and "x = 918273" not in stored
    await year9.teacher.press("pick2", on=choice)
    assert "Nobody" in year9.teacher.sees
