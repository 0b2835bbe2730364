"""A live quiz, on a clock that the test moves."""

import pytest

from bot.render.text import plain_text
from core.classroom.assignments.records import AssignmentStore
from core.classroom.quiz.running import run_quizzes
from core.memory.mastery import read_mastery
from tests.rigs.homework import Class, letters


async def wait(year9, clock, seconds, delivers=True):
    """Let time pass, and give what is posted in the group."""
    outbox, posted = year9.tutor.outbox, []
    for _ in range(seconds):
        clock.now += 1
        await run_quizzes(year9.tutor._services)
        for reader in await outbox.due("test"):
            if reader.id.startswith("group") and (claimed := await outbox.take(reader)):
                posted.append(claimed.letter.reply)
                await (
                    outbox.delivered(claimed)
                    if delivers
                    else outbox.returned(claimed, try_again=False)
                )
    return posted


async def actions(year9):
    """Give the buttons of the first question: the right one, and the others."""
    (quiz,) = await AssignmentStore(year9.tutor._services, year9.record.id).every()
    task = quiz.tasks[0]
    by_label = {each.label: f"option{n}" for n, each in enumerate(task.options, 1)}
    return by_label.pop(task.expected), list(by_label.values())


async def test_a_first_press_counts_in_secret_and_the_class_sees_only_the_spread(school, clock):
    year9 = await Class(school).set_up()
    ann, ben, cy = map(year9.member, ("ann", "ben", "cy"))
    await year9.teacher.say("/policy open")
    await year9.teacher.say("/quiz 1 fractions, 10 seconds")
    (question,) = await wait(year9, clock, 10)
    right, (wrong, *_) = await actions(year9)
    toasts = [
        await who.press(x, on=question) for who, x in ((ann, right), (ben, wrong), (ben, right))
    ]
    assert all(each.fleeting and each.correct is None for each in toasts)
    assert "first press counts" in ben.sees
    assert (await ben.say(f"/ask {question.lines[1].maths.text}")).answer is None

    results, ending = await wait(year9, clock, 20)
    assert "1 of 2 got it" in plain_text(results) and "1 chose" in plain_text(results)
    assert sorted(results.chart.panels[0].values) == [0, 0, 1, 1]
    assert any(line.role == "step" for line in results.lines)
    assert not any(name in plain_text(results) + plain_text(ending) for name in ("Ann", "Ben"))
    await cy.press(right, on=question)
    assert "closed" in cy.sees
    mastery = await read_mastery(school._services.records_of(ben.person))
    assert mastery["fractions"].credits[0][1] == 0
    await year9.teacher.say("/stats")
    assert "Fractions 50%" in year9.teacher.sees and "1 student" in year9.teacher.sees


@pytest.mark.slow
async def test_a_question_whose_time_ran_out_in_an_outage_is_asked_again(school, clock):
    year9 = await Class(school).set_up()
    await year9.teacher.say("/quiz 3 fractions leaderboard")
    (question,) = await wait(year9, clock, 10)
    await year9.member("ann").press((await actions(year9))[0], on=question)
    clock.now += 120
    (again,) = await wait(year9, clock, 5)
    assert again.buttons == question.buttons
    await year9.teacher.say("/quiz 2 surds")
    assert "is running" in year9.teacher.sees
    await year9.teacher.say("/quiz stop")
    (ending,) = await wait(year9, clock, 60)
    assert "1 right: Ann" in plain_text(ending)


@pytest.mark.slow
async def test_a_quiz_that_cannot_be_posted_ends_and_says_so(school, clock):
    year9 = await Class(school).set_up()
    await year9.teacher.say("/quiz 2 fractions")
    await wait(year9, clock, 135, delivers=False)
    assert "couldn't post" in (await letters(year9.teacher))[0]
    assert not await AssignmentStore(school._services, year9.record.id).every()
