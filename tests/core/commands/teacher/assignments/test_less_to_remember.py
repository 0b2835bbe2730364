"""Topics, printing, reminders, chosen students, extensions, and a second class."""

import pypdfium2
import pytest

from bot.render.pages import files_of
from core.classroom.assignments.reminders import send_reminders
from tests.rigs.homework import DAY, HOUR, MONDAY, letters, rows
from tests.rigs.school import OTHER_ROOM, ROOM, Member, teacher_of


@pytest.mark.slow
async def test_an_unknown_topic_is_refused_and_each_student_gets_their_own_weakest(year9):
    teacher, ann = year9.teacher, await year9.joined("ann")
    await teacher.assign("5 knitting", action=None)
    assert "no topic “knitting”" in teacher.sees and "Fractions" in teacher.sees
    await teacher.assign("1 expanding, 1 hard percentages")
    await ann.say("/homework 1 987x + 1")
    await teacher.assign("1 weakest")
    await ann.say("/homework")
    await ann.press(next(b.action for b in ann.reply.buttons if "Weakest" in b.label))
    await ann.press("pick1")
    assert "Expand" in ann.sees


@pytest.mark.slow
async def test_a_printed_sheet_has_its_key_on_another_page(year9):
    await year9.teacher.assign('#panic("x") costs $3 and *4*. Name it | 31337\n7x = 6391', "print")
    (pdf,) = await files_of(year9.teacher.reply)
    sheet, key = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf.data))
    assert 'panic("x") costs $3' in sheet and "31337" not in sheet
    assert "31337" in key and "913" in key


@pytest.mark.slow
async def test_one_reminder_goes_to_the_unfinished_and_a_summary_to_her(year9, clock):
    ann, ben = await year9.joined("ann"), await year9.joined("ben")
    await year9.teacher.assign("2x = 8\ndue Friday 7am")
    await ann.say("/homework 1 4")
    heard = []
    for hours in range(0, 5 * 24, 2):
        clock.now = MONDAY + hours * HOUR
        await send_reminders(year9.tutor._services)
        for who in (ann, ben, year9.teacher):
            heard += [(who, hours, x) for x in await letters(who) if not x.startswith("Homework:")]
    (first, at, reminder), (second, _, summary) = heard
    assert (first, at) == (ben, 54) and "1 question to go" in reminder  # Wednesday, in the evening
    assert second is year9.teacher and "1 of 2 started" in summary and "Ben" not in summary


async def test_work_for_some_and_an_extension_that_keeps_their_solution_locked(year9, clock):
    ann, ben, cy = [await year9.joined(name) for name in ("ann", "ben", "cy")]
    await year9.teacher.say("/policy open")
    await year9.teacher.say("/student ben = Benjamin Oke")
    await year9.teacher.assign("2x + 1 = 9\nstudents: Ann, Oke\ndue tomorrow")
    await year9.teacher.assign("extend Benjamin to Friday", action=None)
    await cy.say("/homework")
    assert "no homework" in cy.sees and not await letters(cy)
    clock.now += 2 * DAY
    assert (await ben.say("/ask 2x + 1 = 9")).answer is None
    for student in (ann, ben):
        await student.say("/homework 1 4")
    late = {row["Student"]: row["Late"] for row in rows(await year9.teacher.say("/report"))}
    assert late == {"Ann": "late", "Benjamin Oke": "", "Cy": ""}


async def test_a_class_named_first_is_obeyed_and_work_is_copied_to_it(start_tutor, clock):
    async with start_tutor(clock) as tutor:
        await teacher_of(tutor, "10A", OTHER_ROOM)
        await teacher_of(tutor, "9B")
        tess = Member(tutor, "tess", manages=[ROOM, OTHER_ROOM])
        await tess.say("/assign 9b + 3 = 12\ntitle Week 1")
        assert "for 9B" in tess.sees and "b = 1" in tess.sees
        await tess.press("confirm")
        await tess.say("/assign 10A 2x = 8")
        (letter,) = await tess.letters()
        await tess.direct().press("class1", on=letter)
        assert "for 10A" in tess.sees and "x = 4" in tess.sees
        await tess.say("/assign 10A copy Week 1")
        assert "“Week 1” for 10A" in tess.sees and "b = 1" in tess.sees
