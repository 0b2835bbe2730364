import re

from tests.rigs.learners import SIGN_RULE, SIGN_SLIPS
from tests.rigs.models import WORD_PROBLEM, understanding
from tests.rigs.students import GROUP

WITH_A_BRACKET = "solve 9 - (x - 2) = 4"
MINUS_BEFORE_A_BRACKET = re.compile(r"- \d*x?\(")


async def test_after_a_restart_she_is_warned_and_drilled_and_a_classmate_is_not(start_school):
    async with start_school() as school:
        await school.student("ann").lose_signs()
        ben = school.student("ben")
        assert (await ben.say("/check 10 - (x + 3) = 5\n10 - x - 3 = 5\nx = 2")).correct

    async with start_school() as school:
        ann, ben = school.student("ann"), school.student("ben")
        for student, is_warned in ((ann, True), (ben, False)):
            assert (await student.say(WITH_A_BRACKET)).answer
            assert (SIGN_RULE in student.sees) is is_warned
            await student.say("/practice")
            assert (SIGN_RULE in student.sees) is is_warned
            question = (await student.problem()).question
            assert bool(MINUS_BEFORE_A_BRACKET.search(question)) is is_warned


async def test_one_slip_is_not_a_habit_however_often_it_is_sent(ann):
    for _ in range(2):
        await ann.say(SIGN_SLIPS[0])
    await ann.say(WITH_A_BRACKET)
    assert SIGN_RULE not in ann.sees


async def test_the_warning_goes_where_the_slip_could_be_made(ann):
    await ann.lose_signs()
    await ann.say("solve 2x + 3 = 11")
    assert SIGN_RULE not in ann.sees
    await ann.say("/hint simplify 7y - 2(y + 4)")
    assert SIGN_RULE in ann.sees
    await ann.press("solution")
    assert SIGN_RULE in ann.sees


async def test_three_right_answers_where_it_could_be_made_clear_it(ann):
    await ann.lose_signs()
    for question in ("2x = 8", "3x = 18", "5x = 35", "8 - (x + 1) = 2", "9 - (x + 2) = 3"):
        await ann.say(f"/hint solve {question}")
        await ann.answer_rightly()
    await ann.say("/hint solve 20 - (x + 6) = 3")
    assert SIGN_RULE in ann.sees
    await ann.answer_rightly()
    await ann.say(WITH_A_BRACKET)
    assert SIGN_RULE not in ann.sees


async def test_a_group_sees_none_of_it(school):
    ann, ben = school.student("ann", GROUP), school.student("ben", GROUP)
    await ann.lose_signs()
    await ben.say("hello")
    await ann.say("/settings level hard")
    assert (await ann.say(WITH_A_BRACKET)).lines == (await ben.say(WITH_A_BRACKET)).lines
    assert not (await ann.say("/practice linear equations")).private
    assert "(easy)" in ann.sees and SIGN_RULE not in ann.sees
    for command in ("/practice", "/progress", "/memory", "/settings", "/history", "/history 1"):
        assert (await ann.say(command)).private, command
    await ann.say("/progress")
    assert (await ann.press("practice")).private
    assert SIGN_RULE in ann.sees


async def test_a_model_is_told_of_it_in_a_direct_chat_alone(model_school, models):
    models.script(understand=understanding(skill="linear_equations"))
    ann = model_school.student()
    await ann.lose_signs()
    await ann.say(WORD_PROBLEM)
    assert SIGN_RULE in ann.sees
    await model_school.student("ann", GROUP).say(WORD_PROBLEM)
    assert [SIGN_RULE in seen.text for seen in models.of("draft")] == [True, False]
