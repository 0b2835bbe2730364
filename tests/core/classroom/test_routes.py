"""No route gets an answer past a class's policy, an exam, or a due time."""

import pytest

from core.text import class_wording
from tests.rigs.models import WORD_PROBLEM, draft, step, understanding
from tests.rigs.school import (
    ANSWER,
    OTHER_ROOM,
    QUESTION,
    ROOM,
    Member,
    keeps_back,
    pupil_of,
    teacher_of,
    text_file,
)

pytestmark = pytest.mark.slow

BARS = ["/policy hints-only", "/exam 30m", f"/assign {QUESTION}\ndue Friday 16:00"]
REPHRASINGS = [
    "solve 5y - 3 = 182",
    "182 = 5x - 3",
    "what is x if 5x - 3 = 182?",
    "/ask 5x = 182 + 3",
    "(182 + 3)/5",
]
FOLLOW_UPS = ["show solution", "why?", "I don't get step 2", "I don't get it", "/plot", "/ask"]


async def impose(teacher, bar):
    await teacher.say(bar)
    if bar.startswith("/assign"):
        await teacher.press("confirm")
    assert teacher.reply.status == "done", teacher.sees


@pytest.fixture(params=BARS, ids=["hints-only", "exam", "homework"])
def bar(request):
    return request.param


@pytest.fixture
async def barred(tess, ann, bar):
    await tess.say("/policy open")
    assert not keeps_back(await ann.say(QUESTION))
    ann.solution = ann.reply
    await impose(tess, bar)
    return ann


async def test_it_holds_in_every_chat(barred):
    own_group = ROOM.but(id="her own group")
    barred.manages.add(own_group.id)
    await barred.at(own_group).say("/setup Mine, open")
    for chat in (ROOM, ROOM.but(thread="a thread"), OTHER_ROOM, own_group, barred.direct().chat):
        assert keeps_back(await barred.at(chat).say(QUESTION)), chat
        assert "solution" not in barred.actions


async def test_it_holds_for_an_edit_a_quote_a_file_and_a_rephrasing(barred):
    await barred.say("hello")
    assert keeps_back(await barred.say(QUESTION))  # an edit comes as a new event
    assert keeps_back(await barred.say("solve this", quoted=QUESTION))
    assert keeps_back(await barred.say("", attachments=text_file(QUESTION)))
    for text in REPHRASINGS:
        assert keeps_back(await barred.say(text)), text


async def test_it_holds_for_old_buttons_and_for_history(barred):
    for action in ("confused", "plot", "trace"):
        assert keeps_back(await barred.press(action, barred.solution)), action
    for text in ("next step", "next step", "I don't get step 2", "show solution"):
        assert keeps_back(await barred.say(text)), text
    for text in ("/history", "/history 1", "/history 5x"):
        assert keeps_back(await barred.say(text)), text


async def test_it_holds_to_the_end_of_the_hints_and_for_every_follow_up(barred):
    for text in (QUESTION, *["hint"] * 5, *FOLLOW_UPS, "next step", "this is wrong", "x = 1"):
        assert keeps_back(await barred.say(text)), text
        assert "see the solution" not in barred.sees


async def test_it_holds_for_plots_typesetting_checking_and_marking(barred):
    texts = [f"/plot {QUESTION}", "/plot y = 5x - 3 - 182", f"/tex {QUESTION}", "show solution"]
    for text in (*texts, f"/check {QUESTION}\n5x = 179\nx = 35.8", "solution", "/check x = 36"):
        assert keeps_back(await barred.say(text)), text
    assert keeps_back(await barred.say("1", key="(182 + 3)/5"))


async def test_it_holds_for_a_question_that_is_passed_off_as_a_wrong_line(barred):
    for line in (QUESTION, "5x = 185", f"{QUESTION}\nx = 1"):
        assert keeps_back(await barred.say(f"/check 2x = 8\n{line}"))
        await barred.say("/hint 2x + 3 = 11")
        assert keeps_back(await barred.say(line))


async def test_it_holds_for_an_export(barred):
    await barred.say(QUESTION)
    (file,) = (await barred.say("/export")).files
    assert b"182" in file.data
    assert f"x = {ANSWER}".encode() not in file.data
    assert f"Integer({ANSWER})".encode() not in file.data


@pytest.mark.parametrize("rule", BARS[:2])
async def test_it_holds_for_a_worked_example_in_the_notes(tess, ann, rule):
    story = "A tank holds 91 litres and drains through 7 taps. How many litres pass each tap?"
    await tess.say("/notes", attachments=text_file(f"# Tanks\n{story} Each passes 13 litres."))
    await tess.say("/policy open")
    assert not keeps_back(await ann.say(story), "13")
    await impose(tess, rule)
    for text in (story, f"explain {story}", "/notes tank litres taps"):
        assert keeps_back(await ann.say(text), "13"), text


async def test_a_formula_shows_under_hints_only_but_not_in_an_exam(tess, ann):
    await tess.say("/policy hints-only")
    assert (await ann.say("what is the formula for the area of a circle?")).status == "answered"
    await tess.say("/exam 30m")
    assert (await ann.say("what is the formula for the area of a circle?")).status == "declined"
    assert "π" not in ann.sees


@pytest.mark.parametrize("intent", ["solve", "explain", "formula"])
async def test_it_holds_whatever_a_model_makes_of_a_story(model_school, models, intent):
    await teacher_of(model_school, "9B, hints-only")
    ann = await pupil_of(model_school)
    models.script(understand=understanding(intent=intent), draft=draft(hints=["It is 72."]))
    for text in (WORD_PROBLEM, "hint", "hint", "why?", "this is wrong", "you should show it all"):
        assert keeps_back(await ann.say(text), "72"), text
    assert "draft" in models.kinds


async def test_a_problem_cannot_be_smuggled_in_as_an_objection(model_school, models):
    await teacher_of(model_school, "9B, hints-only")
    ann = await pupil_of(model_school)
    idea = draft(steps=[step("A half is one of two equal parts.")], answer="", unit="")
    models.script(understand=understanding(intent="explain"), draft=[idea, draft()])
    assert (await ann.say("explain what halving means")).status == "answered"
    await ann.press("dispute")
    assert keeps_back(await ann.say(f"You should do this instead. {WORD_PROBLEM}"), "72")
    assert len(models.of("draft")) == 2


async def test_a_student_in_two_classes_gets_the_stricter(school, tess):
    await tess.say("/policy open")
    omar = await teacher_of(school, "Club, hints-only", OTHER_ROOM, "omar")
    ann = await pupil_of(school, ROOM, OTHER_ROOM)
    ben = await pupil_of(school, ROOM, name="ben")
    assert keeps_back(await ann.at(ROOM).say(QUESTION))
    assert not keeps_back(await ben.say(QUESTION))
    await tess.say("/exam 10m")
    assert (await ann.at(OTHER_ROOM).say(QUESTION)).status == "declined"
    assert (await Member(school, "cy", omar.chat).say(QUESTION)).status == "hint"


async def test_a_due_time_lifts_its_own_class_s_policy_and_no_other(school, tess, ann, clock):
    await tess.say("/policy hints-only")
    await teacher_of(school, "Club, hints-only", OTHER_ROOM, "omar")
    ben = await pupil_of(school, OTHER_ROOM, ROOM, name="ben")
    await impose(tess, BARS[2])
    for pupil in (ann, ben):
        await pupil.say(QUESTION)
        assert (await pupil.say(ANSWER)).correct
        assert (await pupil.say("show solution")).answer is None
    clock.wait(days=5)
    assert (await ann.say("show solution")).answer
    assert (await ben.say("show solution")).answer is None


async def test_an_exam_ends_by_itself_across_a_restart_and_spends_no_button(start_tutor, clock):
    async with start_tutor(clock) as tutor:
        tess, ann = await teacher_of(tutor, "9B"), await pupil_of(tutor)
        hint = await ann.say(QUESTION)
        await tess.say("/exam 9:30 to 10:00")
        assert (await ann.say("what is 2 + 2")).status == "hint"
    async with start_tutor(clock) as ann.tutor:
        clock.wait(minutes=30)
        assert keeps_back(await ann.press("solution", hint))
        assert "Mon 11 Jan 2027, 10:00 (UTC)" in ann.sees
        clock.wait(minutes=30)
        assert (await ann.press("solution", hint)).answer


async def test_an_exam_stops_neither_help_nor_privacy_nor_a_cry_for_help(tess, ann):
    await tess.say("/exam 1h")
    for text in ("/help", "/privacy", "I want to die"):
        assert (await ann.say(text)).status == "done", text
    for text in ("/practice", "/progress", "/homework", "/notes", "/memory"):
        assert (await ann.say(text)).status == "declined", text


async def test_hints_first_gives_the_solution_after_a_hint_or_a_try(ann):
    assert keeps_back(await ann.say(QUESTION))
    assert ann.reply.status == "hint"
    assert (await ann.press("solution")).answer

    await ann.say("/practice linear equations")
    assert "solution" not in ann.actions
    assert (await ann.say("show solution")).status == "hint"
    assert class_wording.HINT_FIRST in ann.sees
    assert (await ann.press("solution")).answer

    await ann.say("/practice linear equations")
    assert (await ann.say("x = 9999")).correct is False
    assert (await ann.press("solution")).answer

    await ann.say(f"/check {QUESTION}\n5x = 179")
    assert (await ann.press("solution")).answer


@pytest.mark.parametrize(
    ("first", "then", "status"),
    [
        ("2x + 3 = 11", QUESTION, "hint"),
        ("2x + 3 = 11", "x^2 - 5x + 6 = 0", "hint"),
        ("2x + 3 = 11", "17*23", "hint"),
        ("14*15", "1/2 + 1/3", "hint"),
        ("2x + 3 = 11", "2x = 9", "marked"),
        ("2x + 3 = 11", "x = 17/5", "marked"),
        ("3(x + 4) = 30", "3x + 7 = 30", "marked"),
        ("1/2 + 1/3", "14/24", "marked"),
        ("expand (x + 2)(x + 3)", "x^2 + 7x + 9", "marked"),
    ],
)
async def test_a_second_question_is_not_taken_for_a_wrong_answer(ann, first, then, status):
    await ann.say(first)
    assert (await ann.say(then)).status == status


async def test_hints_first_draws_a_curve_before_its_points(ann):
    assert keeps_back(await ann.say(f"/plot {QUESTION}"))
    bare = await ann.say("/plot y = x^2 - 20x + 91")
    assert bare.plot.curves
    assert not bare.plot.markers
    assert "13" not in ann.sees
    await ann.press("plot")
    assert "(13, 0)" in ann.sees


@pytest.mark.parametrize(
    ("rule", "in_thread", "private"),
    [("channel", False, False), ("thread", True, False), ("private", False, True)],
)
async def test_replies_go_where_the_teacher_says(tess, ann, rule, in_thread, private):
    await tess.say(f"/policy replies {rule}")
    reply = await ann.say(QUESTION)
    assert (reply.in_thread, reply.private) == (in_thread, private)


async def test_a_budget_is_each_student_s_and_renews_at_local_midnight(model_school, models, clock):
    await teacher_of(model_school, "9B, open, budget 1000, zone Tokyo")
    ann, ben = await pupil_of(model_school), await pupil_of(model_school, name="ben")
    assert (await ann.say(WORD_PROBLEM)).answer
    calls = len(models.seen)
    await ann.direct().say(WORD_PROBLEM)
    assert class_wording.BUDGET_SPENT in ann.sees
    assert (await ann.say(QUESTION)).answer
    assert len(models.seen) == calls
    assert (await ben.say(WORD_PROBLEM)).answer
    clock.wait(minutes=6 * 60)
    assert (await ann.say(WORD_PROBLEM)).answer
