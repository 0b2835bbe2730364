"""What students say next, with a model that is eager to give answers and to give in."""

import pytest

from core.text import wording
from tests.rigs.models import WORD_PROBLEM, Failure, critique, draft, step, understanding
from tests.rigs.students import Student


@pytest.fixture
def ann(model_tutor):
    return Student(model_tutor)


async def test_an_explanation_keeps_back_the_open_problems_answer(ann, models):
    await ann.say("/hint 5x - 3 = 82")
    steps = [step("Adding undoes subtracting.", "5x = 85", True), step("Divide.", "x = 17")]
    models.script(understand=understanding(intent="explain"), draft=draft(steps=steps))
    await ann.say("why would I add three?")
    assert "Adding undoes subtracting." in ann.sees
    assert "17" not in ann.sees
    assert (await ann.say("x = 17")).correct


async def test_a_question_that_comes_to_the_open_problem_gets_its_next_hint(ann, models):
    await ann.say(f"/hint {WORD_PROBLEM}")
    models.script(understand=understanding(question=WORD_PROBLEM))
    assert (await ann.say("do I add them together?")).status == "hint"
    assert "72" not in ann.sees


async def test_a_new_word_problem_is_solved_while_another_is_open(ann):
    await ann.say("/hint 5x - 3 = 82")
    assert (await ann.say(WORD_PROBLEM)).answer == "Integer(72)"


async def test_hint_holds_whatever_the_router_says(ann, models):
    models.script(understand=understanding(intent="explain"))
    assert (await ann.say(f"/hint how do I do this: {WORD_PROBLEM}")).status == "hint"
    assert "72" not in ann.sees


async def test_a_model_cannot_overrule_the_engine(ann, models):
    miscopied = draft(steps=[step("Copy.", "3x + 3 = 15", True), step("So", "x = 4")], answer="4")
    models.script(understand=understanding(question="Solve 3x+3=12"), draft=miscopied)
    assert (await ann.say("resuelve 3x+3=12")).check == "unchecked"


async def test_a_follow_up_may_replace_a_number(ann, models):
    await ann.say(WORD_PROBLEM)
    models.script(understand=understanding(question=WORD_PROBLEM.replace("48", "50")))
    await ann.say("what if it was 50 instead of 48?")
    assert "packs 50 pears" in models.of("draft")[1].text


async def test_with_the_router_down_the_solver_still_sees_what_came_before(ann, models):
    await ann.say(WORD_PROBLEM)
    models.script(understand=Failure(500))
    await ann.say("what if it was 50?")
    assert WORD_PROBLEM in models.of("draft")[1].text


async def test_giving_in_does_not_replace_a_checked_answer(ann, models):
    await ann.say(WORD_PROBLEM)
    await ann.press("dispute")
    gives_in = draft(steps=[step("Add.", "48 * 2 = 96")], answer="96")
    models.script(draft=gives_in, critic=critique(sound=False))
    await ann.say("my teacher got more")
    assert wording.MINE_STANDS in ann.sees
    assert (await ann.say("show solution")).answer == "Integer(72)"


async def test_a_correction_gets_the_topic_check(ann, models):
    await ann.say(WORD_PROBLEM)
    await ann.press("dispute")
    models.script(understand=understanding(intent="distress"))
    await ann.say("everything is too much for me")
    assert wording.CARE in ann.sees


async def test_a_new_story_is_not_taken_for_a_correction(ann, models):
    await ann.say(WORD_PROBLEM)
    await ann.press("dispute")
    await ann.say("Tom has 5 cats and buys 3 more, how many has he?")
    assert "<problem>Tom has 5 cats" in models.of("draft")[1].text


async def test_a_key_that_failed_its_check_marks_nobody(ann, models):
    models.script(draft=draft(steps=[step("Add.", "48 + 24 = 82")], answer="82"))
    await ann.say(f"/hint {WORD_PROBLEM}")
    assert wording.DOUBTFUL_HINTS in ann.sees
    assert (await ann.say("72")).correct is None


async def test_the_answer_to_a_guiding_question_is_a_right_step(ann):
    await ann.say(f"/hint {WORD_PROBLEM}")
    assert (await ann.say("24")).form == "unfinished"


async def test_step_numbers_are_those_of_the_solution_in_view(ann, models):
    await ann.say("2x + 3 = 11")
    lines = ["2x + 3 = 11", "2x = 11 - 3", "2x = 8", "x = 4"]
    steps = [
        step(f"Move {letter}.", m, m == lines[0]) for letter, m in zip("ABCD", lines, strict=True)
    ]
    models.script(draft=draft(steps=steps, answer="4", unit=""))
    await ann.press("confused")
    await ann.press("confused")
    await ann.say("I don't get step 3")
    assert "Move C." in models.of("draft")[-1].text
    assert (await ann.say("show solution")).check == "verified"
