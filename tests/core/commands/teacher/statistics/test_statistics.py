import pytest

from core.classroom.statistics.spreadsheet import as_text
from tests.rigs.homework import DAY, Class, rows


@pytest.mark.parametrize(
    "cell",
    ["=1+1", "+1", "-x", "@SUM(1)", " \t=1", "＝1", "1/2", "3-4", "007", "1e5", "Mar 3", "5%"],
)
def test_what_excel_would_run_or_rewrite_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell.strip()}"


def test_other_cells_stand_as_they_are_but_for_what_could_start_a_new_one():
    assert [as_text(cell) for cell in ("Zoë", "May", "x = 4", "12")] == [
        "Zoë",
        "May",
        "x = 4",
        "12",
    ]
    assert as_text("a;=1+1\n=2") == "a; =1+1 ⏎ =2"


async def test_the_report_holds_each_students_marks_as_text(year9, clock):
    await year9.teacher.assign("1/4 + 1/4\n2x = 8\ndue tomorrow")
    sly, _ = await year9.joined("sly", "=1+1"), await year9.joined("zoe", "Zoë, “Z”")
    await sly.say("/homework 1 1/2")
    clock.now += 2 * DAY
    await sly.say("/homework 2 4")
    table = rows(await year9.teacher.say("/report"))
    columns = ("Student", "Mark", "Late", "Last answer", "Key", "Last worked on")
    assert [tuple(row[name] for name in columns) for row in table] == [
        ("'=1+1", "1", "", "'1/2", "'1/2", "2027-01-11 14:30"),
        ("'=1+1", "1", "late", "4", "x = 4", "2027-01-13 14:30"),
        ("Zoë, “Z”", "0", "", "", "'1/2", ""),
        ("Zoë, “Z”", "0", "", "", "x = 4", ""),
    ]
    assert rows(await year9.teacher.press("semicolons"), ";") == table


async def test_a_teacher_sees_only_work_for_her_class_and_none_of_one_who_left(year9):
    other = await Class(year9.tutor, "9C").set_up()
    await other.teacher.assign("7x = 77")
    ann, ann_in_9c = await year9.joined("ann"), other.member("ann")
    await ann_in_9c.say("6x = 66")
    await ann.say("/homework 1 x = 11")
    await ann.say("/ask 5x = 55")
    assert [row["Question"] for row in rows(await year9.teacher.say("/report"))] == [
        "Solve: 5x = 55"
    ]
    await other.teacher.say("/student ann")
    assert ["66" in other.teacher.sees, "77" in other.teacher.sees] == [True, True]
    assert "55" not in other.teacher.sees
    assert (await other.teacher.say("/stats 9B")).status == "asks"

    await ann.say("/leave 9B")
    await year9.teacher.say("/student ann")
    assert "left" in year9.teacher.sees and "55" not in year9.teacher.sees
    assert [row["Result"] for row in rows(await year9.teacher.say("/report"))] == ["left the class"]


async def test_the_period_bounds_the_figures_and_a_long_one_goes_by_weeks(year9, clock):
    ann = await year9.joined("ann")
    await year9.teacher.say("/stats")
    assert year9.teacher.reply.chart is None and "Not started: Ann." in year9.teacher.sees
    for text in ("2x + 3 = 11", "2x = 14", "x = 7"):
        await ann.say(text)
    await year9.teacher.say("/stats")
    assert "Stuck: Ann (linear equations)." in year9.teacher.sees

    clock.now += 15 * DAY
    await year9.teacher.assign("3x = 12")
    await ann.say("/homework 1 4")
    trend = (await year9.teacher.say("/stats")).chart.panels[2]
    assert (trend.labels, trend.values) == (("11 Jan", "18 Jan", "25 Jan"), (0, None, 100))
    assert "Stuck: nobody." in year9.teacher.sees
    await year9.teacher.say("/stats 2 weeks")
    assert "1 of 1 (100%)" in year9.teacher.sees and "none that I can name" in year9.teacher.sees


async def test_an_answer_copied_from_the_solution_is_no_success(year9, clock):
    await year9.teacher.assign("3x = 12\ndue tomorrow")
    ann = await year9.joined("ann")
    clock.now += 2 * DAY
    await ann.say("/homework 1 solution")
    await ann.say("/homework 1 4")
    (row,) = rows(await year9.teacher.say("/report"))
    assert (row["Result"], row["Mark"]) == ("saw the solution", "0")


async def test_a_new_question_that_was_marked_by_mistake_is_no_try_but_a_guess_stays_one(year9):
    await year9.teacher.assign("3x = 12")
    ann = await year9.joined("ann")
    await ann.say("/homework 1")
    for text in ("x = 5", "3x = 21"):
        await ann.say(text)
        await ann.press("new")
        await ann.say("/homework 1")
    row = rows(await year9.teacher.say("/report"))[0]
    assert (row["Tries"], row["Last answer"]) == ("1", "x = 5")
