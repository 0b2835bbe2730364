"""The teacher changes a key, overrides a mark, or accepts an answer, and all else follows."""

from core.memory.mastery import read_mastery
from tests.rigs.homework import letters, rows


async def marks(year9):
    report = rows(await year9.teacher.say("/report"))
    return {(row["Student"], row["Number"]): row["Mark"] for row in report}


async def credits(student, skill):
    mastery = await read_mastery(student.tutor._services.records_of(student.person))
    return [credit for _, credit in mastery[skill].credits]


async def test_a_new_key_marks_everyone_again_and_tells_only_those_it_affects(year9):
    await year9.teacher.assign("expand 3(x + 2) | 3x + 5")
    ann, ben, cy = [await year9.joined(name) for name in ("ann", "ben", "cy")]
    for student, answer in ((ann, "3x + 6"), (ben, "3x + 5"), (cy, "3x + 2")):
        await student.say(f"/homework 1 {answer}")
    assert (await credits(ann, "expanding"), await credits(ben, "expanding")) == ([0], [1])

    await year9.teacher.assign("key 1: 3x + 6")
    assert "1 gained the mark, and 1 lost it" in year9.teacher.sees
    assert await marks(year9) == {("Ann", "1"): "1", ("Ben", "1"): "0", ("Cy", "1"): "0"}
    assert (await credits(ann, "expanding"), await credits(ben, "expanding")) == ([1], [0])
    told = [[x for x in await letters(each) if "You now have" in x] for each in (ann, ben, cy)]
    assert "1 of 1" in told[0][0] and "0 of 1" in told[1][0] and not told[2]
    assert (await ben.say("6 + 3x")).correct


async def test_her_own_mark_outlasts_a_new_key_until_she_takes_it_back(year9):
    await year9.teacher.assign("solve 2x = 8\nmarks 1: 4\ntitle Week 1")
    ann, teacher = await year9.joined("ann"), year9.teacher
    await ann.say("/homework 1 x = 5")
    await teacher.say("/mark Ann 1: 9")
    assert "out of 4 marks" in teacher.sees
    await teacher.say("/mark Week 1 ann 1: 2.5")
    await ann.say("/homework 1 x = 4")
    assert "Your teacher gave this 2.5 of 4 marks" in ann.sees
    await teacher.assign("key 1: 5")
    assert await marks(year9) == {("Ann", "1"): "2.5"}
    await teacher.say("/mark Ann 1 auto")
    assert await marks(year9) == {("Ann", "1"): "4"}
    assert (await ann.say("/mark Ann 1: 4")).status == "declined"


async def test_one_answer_from_many_is_one_item_and_accepting_it_credits_all(year9):
    await year9.teacher.assign("How many faces has my solid? | 6")
    students = [await year9.joined(name) for name in ("ann", "ben", "cy", "dee")]
    for student, answer in zip(students, ("5", "x = 5", "5."), strict=False):
        await student.say(f"/homework 1 {answer}")
    await year9.teacher.say("/review")
    assert "1 homework answer to" in year9.teacher.sees and "Ann, Ben, Cy" in year9.teacher.sees
    await year9.teacher.press("accept")
    assert "3 students gained" in year9.teacher.sees and "No homework answer" in year9.teacher.sees
    assert (await students[3].say("/homework 1 5")).correct
    assert set((await marks(year9)).values()) == {"1"}
    await year9.teacher.assign("key 1: 6")  # which takes that back
    assert set((await marks(year9)).values()) == {"0"}


async def test_a_try_that_cannot_be_marked_is_kept_for_her(year9):
    await year9.teacher.assign("Why is 2 prime? | it has no factors but one and itself", None)
    assert "I can't mark by your answer" in year9.teacher.sees
    await year9.teacher.press("confirm")
    ann = await year9.joined("ann")
    await ann.say("/homework 1")
    await ann.say("nothing else divides it")
    assert "kept it for your teacher" in ann.sees
    assert rows(await year9.teacher.say("/report"))[0]["Result"] == "waits for you"
    await year9.teacher.say("/review")
    assert "nothing else divides it" in year9.teacher.sees
    await year9.teacher.press("reject")
    assert "0 of 1" in (await letters(ann))[-1]
    await year9.teacher.assign("key 1: nothing else divides it")
    assert await marks(year9) == {("Ann", "1"): "1"}


async def test_work_after_time_away_is_not_unaided_and_she_sees_when(year9, clock):
    ann = await year9.joined("ann")
    await year9.teacher.assign("2x = 8\n3x = 21")
    await ann.say("/homework 1 4")
    await year9.teacher.say("/exam 5m")
    clock.now += 60
    await ann.say("/leave")
    clock.now += 7 * 60
    await ann.say(year9.record.code.lower())
    await ann.say("/homework 2 7")
    results = [row["Result"] for row in rows(await year9.teacher.say("/report"))]
    assert results == ["right unaided", "right"]
    for command in ("/stats", "/student Ann", "/stats Homework 11 Jan"):
        await year9.teacher.say(command)
        assert "11 Jan 14:31 to 14:38 (in an exam)" in year9.teacher.sees
