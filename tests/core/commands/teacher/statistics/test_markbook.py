import io

import openpyxl

from tests.rigs.homework import DAY, sheets


async def test_the_markbook_has_totals_questions_and_wrong_answers_and_runs_nothing(year9, clock):
    teacher, name = year9.teacher, '=HYPERLINK("x")'
    ann, eve = await year9.joined("ann"), await year9.joined("eve", name)
    await teacher.assign("1/2 + 1/3\n2x = 8\nmarks 2: 3\ntitle Week [1]: a/b\ndue tomorrow")
    for student, answers in ((ann, "1) 2/5; 2) 4"), (eve, "1) 2/5; 2) 5")):
        await student.say(f"/homework {answers}")
    await teacher.assign("3x = 9\ntitle History")
    clock.now += 2 * DAY
    await year9.joined("newcomer")
    data = (await teacher.say("/report")).files[1].data
    book = sheets(data)
    assert list(book) == ["Markbook", "Wrong answers", "Week 1 a b", "History (2)"]
    assert book["Markbook"]["Ann"] == (3, "not started", 3, 4, 0.75)
    assert book["Markbook"]["Newcomer"] == (None, "not started", 0, 0, None)
    assert book["Week 1 a b"][name] == (0, 0, 0, 0)
    assert book["Week 1 a b"]["Of those who started"][:2] == (0, 0.5)
    opened = openpyxl.load_workbook(io.BytesIO(data))
    commonest = [cell.value for cell in opened["Wrong answers"][2]]
    assert commonest[4:7] == ["2/5", 2, "Denominators added"]
    assert "f" not in {cell.data_type for sheet in opened for row in sheet for cell in row}

    assert len(sheets((await teacher.say("/report history")).files[1].data)) == 3
    await teacher.say("/stats week [1]: a/b")
    assert "Question 1, “2/5”, 2 students: Denominators added" in teacher.sees
