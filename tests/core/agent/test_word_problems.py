"""The model's path: the real graph, engine and Groq SDK, against a scripted server."""

import json

import pytest

from core.providers.tokens import estimate_tokens
from core.records.conversation import Conversation
from core.text import wording
from tests.rigs.models import WORD_PROBLEM, Calls, Failure, critique, draft, step, understanding
from tests.rigs.students import Student

CONTEST_PROBLEM = f"{WORD_PROBLEM} Take n = 48."
WRONG_STEP = draft(steps=[step("Halve.", "48/2 = 26"), step("Add.", "48 + 26 = 74")], answer="74")


@pytest.fixture
def ann(model_tutor):
    return Student(model_tutor)


def prompt_tokens(calls):
    return sum(estimate_tokens(c.text + json.dumps(c.body["response_format"])) for c in calls)


async def test_direct_maths_and_small_talk_make_no_call(ann, models):
    for text in ["solve 2x+3=11", "/hint x^2 = 49", "hint", "hi", "what can you do", "/practice"]:
        assert (await ann.say(text)).model_calls == 0
    assert models.seen == []


async def test_a_problem_that_is_not_translated_takes_three_more_calls_within_the_budget(
    ann, models
):
    reply = await ann.say(WORD_PROBLEM)
    assert (reply.check, reply.answer, reply.model_calls) == ("algebra-checked", "Integer(72)", 5)
    assert models.kinds == ["understand", "draft", "critic"]
    assert prompt_tokens(models.seen) <= 2500
    assert "Answer: 72 pears" in ann.sees
    assert WORD_PROBLEM in ann.sees


async def test_the_budget_holds_late_in_a_long_conversation(ann, models):
    long_problem = f"It is harvest time on the farm by the river, and all help out. {WORD_PROBLEM}"
    for _ in range(12):
        models.seen.clear()
        await ann.say(long_problem)
        assert len(models.seen) == 3
        assert prompt_tokens(models.seen) <= 2500


async def test_the_critic_reads_every_word_that_the_model_wrote(ann, models):
    await ann.say(WORD_PROBLEM)
    written = draft()
    said = [written["approach"], written["mistake"], *written["hints"], written["unit"]]
    assert all(text in models.of("critic")[0].text for text in said)
    assert all(s["say"] in models.of("critic")[0].text for s in written["steps"])


async def test_further_hints_and_the_solution_make_no_call(ann, models):
    await ann.say(f"/hint {WORD_PROBLEM}")
    assert "How many did she pack on Tuesday?" in ann.sees
    assert (await ann.press("hint")).model_calls == 0
    assert (await ann.say("72 pears")).correct
    assert (await ann.press("solution")).answer == "Integer(72)"
    assert len(models.seen) == 3


@pytest.mark.parametrize(
    "leak",
    ["She ends with 72 pears.", "It is seventy-two.", "Work out 48 + 24.", "Try t = 144/2"],
)
async def test_a_hint_that_leaks_never_reaches_the_student(ann, models, leak):
    models.script(draft=draft(hints=[leak, "Halve first."]))
    await ann.say(f"/hint {WORD_PROBLEM}")
    seen = [ann.sees]
    while "hint" in ann.actions:
        await ann.press("hint")
        seen.append(ann.sees)
    assert "Halve first." in seen[0]
    assert not any(leak in text or "72" in text for text in seen)


async def test_a_rewritten_question_cannot_leak_either(ann, models):
    await ann.say("2 + 2")
    models.script(understand=understanding(question=f"{WORD_PROBLEM} It is 72."))
    await ann.say(f"/hint {WORD_PROBLEM}")
    assert "72" not in ann.sees


async def test_a_wrong_step_goes_back_with_its_reason_and_is_mended(ann, models):
    models.script(draft=[WRONG_STEP, draft()])
    reply = await ann.say(WORD_PROBLEM)
    assert (reply.check, reply.answer) == ("algebra-checked", "Integer(72)")
    assert "Step 1: 48/2 is 24, not 26" in models.of("draft")[1].text
    assert ann.progress == ["Step 1 of 2…", "Step 2 of 2…"]


@pytest.mark.parametrize(
    "bad",
    [
        WRONG_STEP,
        draft(answer="73"),
        draft(answer="24"),
        draft(steps=[*draft()["steps"], step("So she packs 24 in all.")]),
        draft(steps=[*draft()["steps"], step("So she packs 82 pears.")]),
        draft(steps=[*draft()["steps"], step("So", "t = 82", given=True)], answer="82"),
        draft(steps=[step("Since 48 / 2 = 21, add.", "48 + 24 = 72")]),
        draft(steps=[step("Set up.", "t - 48 = 24", True), step("Solve.", "t = 62")], answer="62"),
        draft(steps=[step("Guess.", "t = 72", given=True)]),
        draft(steps=[step("Halve.", "half of them = lots"), *draft()["steps"]]),
    ],
)
async def test_a_wrong_or_unreadable_line_never_reaches_the_student_as_checked(ann, models, bad):
    models.script(draft=bad)
    assert (await ann.say(WORD_PROBLEM)).check == "unchecked"
    assert "Unchecked" in ann.sees
    assert len(models.of("draft")) <= 4


async def test_a_set_up_that_the_critic_rejects_is_retried_three_times(ann, models):
    models.script(critic=critique(sound=False, error="Tuesday is double, not half."))
    assert (await ann.say(WORD_PROBLEM)).check == "unchecked"
    assert len(models.of("draft")) == 4
    assert "Tuesday is double" in models.of("draft")[-1].text
    assert "Tuesday is double" not in ann.sees


@pytest.mark.parametrize("verdict", [critique(safe=False), "Looks fine to me!", Failure(500)])
async def test_prose_is_sent_only_on_a_readable_verdict_that_it_is_safe(ann, models, verdict):
    models.script(critic=verdict)
    reply = await ann.say(WORD_PROBLEM)
    assert (reply.status, reply.answer, ann.actions) == ("declined", None, ["adult"])
    assert "Monday" not in ann.sees


async def test_the_output_policy_holds_even_if_the_critic_passes_it(ann, models):
    models.script(draft=draft(approach="See https://example.test/cheat for more."))
    await ann.say(WORD_PROBLEM)
    assert "example.test" not in ann.sees
    models.script(draft=draft(approach="You are so stupid."))
    await ann.say(WORD_PROBLEM)
    assert ann.sees == wording.BLOCKED


async def test_a_hard_problem_is_split_and_each_part_sees_the_earlier_results(ann, models):
    models.script(
        understand=understanding(difficulty="hard"),
        part=[Calls(["48/2"]), "Tuesday had 24.", "In all, 72."],
    )
    assert (await ann.say(CONTEST_PROBLEM)).check == "algebra-checked"
    _, with_result, second = models.of("part")
    assert "48/2 gives 24" in with_result.text
    assert WORD_PROBLEM in second.text
    assert "Tuesday had 24." in second.text
    assert "In all, 72." in models.of("draft")[0].text
    assert ann.progress == ["Step 1 of 2…", "Step 2 of 2…"]


async def test_a_short_story_is_tried_the_ordinary_way_even_if_called_hard(ann, models):
    models.script(understand=understanding(difficulty="hard"))
    await ann.say(WORD_PROBLEM)
    assert models.kinds == ["understand", "draft", "critic"]


async def test_the_longest_turn_is_bounded(ann, models):
    models.script(
        understand=understanding(difficulty="hard"),
        plan={"parts": [f"What about part {letter}?" for letter in "abcdefgh"]},
        part=Calls(["1+1"]),
        draft=WRONG_STEP,
    )
    assert (await ann.say(CONTEST_PROBLEM)).check == "unchecked"
    assert len(models.of("part")) == (5 + 3) * 3


@pytest.mark.parametrize(("letter", "check"), [("B", "algebra-checked"), ("C", "unchecked")])
async def test_a_chosen_option_must_be_the_value_reached(ann, models, letter, check):
    models.script(draft=draft(options=[letter]))
    assert (await ann.say(f"{WORD_PROBLEM}\n(A) 24 (B) 72 (C) 96 (D) 50")).check == check
    assert f"({letter}) 72" in ann.sees


async def test_a_proof_is_not_called_checked(ann, models):
    proof = [step("Square an odd number.", "(2k + 1)^2 = 4k^2 + 4k + 1"), step("That is odd.")]
    models.script(draft=draft(steps=proof, answer="", unit=""))
    assert (await ann.say("Prove that the square of an odd number is odd")).check == "unchecked"
    assert wording.NO_LOGIC_CHECK in ann.sees


@pytest.mark.parametrize(
    ("maths", "given", "check"),
    [
        ("(a + b)^2 = a^2 + 2a b + b^2", True, "algebra-checked"),
        ("(a + b)^2 = a^2 + b^2", True, "unchecked"),
        ("(a + b)^2 = a^2 + b^2", False, "unchecked"),
        ("A = 2 pi r", True, "unchecked"),
    ],
)
async def test_a_formula_card_passes_the_same_check(ann, models, maths, given, check):
    steps = [step("The rule.", maths, given), step("An example.", "(1 + 2)^2 = 9")]
    models.script(understand=understanding(intent="formula"), draft=draft(steps=steps))
    reply = await ann.say("what is the formula for squaring a bracket")
    assert (reply.check, reply.answer) == (check, None)


async def test_a_models_practice_question_is_set_only_if_its_answer_checks(ann, models):
    await ann.say("/practice word problems")
    assert WORD_PROBLEM in ann.sees
    assert (await ann.say("72")).correct
    models.script(draft=WRONG_STEP)
    await ann.press("another")
    assert ann.sees == wording.NO_PRACTICE


async def test_clarifying_pauses_and_goes_on_with_both_messages(start_tutor, models):
    asking = understanding(intent="clarify", ask="How many on Monday?")
    models.script(understand=[asking, understanding()])
    async with start_tutor(**models.settings) as tutor:
        ann = Student(tutor)
        assert (await ann.say("Mira packs half as many pears on Tuesday. Total?")).status == "asks"
    assert models.kinds == ["understand", "safety"]
    async with start_tutor(**models.settings) as ann.tutor:
        assert (await ann.say("48")).answer == "Integer(72)"
    assert "Total?\n48" in models.of("draft")[0].text


async def test_a_what_if_is_solved_as_a_whole_question(ann, models):
    await ann.say(WORD_PROBLEM)
    changed = WORD_PROBLEM.replace("48", "10")
    steps = [step("Add.", "10 + 10/2 = 15")]
    models.script(understand=understanding(question=changed), draft=draft(steps=steps, answer="15"))
    assert (await ann.say("Now what if it were 10?")).answer == "Integer(15)"
    assert WORD_PROBLEM in models.of("understand")[1].text
    assert changed in ann.sees
    assert "what if it were 10" in models.of("critic")[1].text


@pytest.mark.parametrize("rewritten", ["She runs 3 laps 4 times. How many?", "She runs 3 laps."])
async def test_a_rewriting_that_changes_or_loses_a_number_is_not_used(ann, models, rewritten):
    models.script(understand=understanding(question=rewritten))
    await ann.say("She runs 3 laps 3 times. How many?")
    assert "3 laps 3 times" in models.of("draft")[0].text


async def test_older_turns_roll_into_a_summary_at_no_extra_call(ann, models):
    models.script(understand=understanding(summary="Several problems about pears."))
    for _ in range(8):
        await ann.say(WORD_PROBLEM)
    assert "<summary>Several problems about pears." in models.of("understand")[-1].text
    assert len(models.seen) == 8 * 3


def test_with_no_model_to_summarise_old_turns_are_cut_short():
    conversation = Conversation()
    for number in range(200):
        conversation = conversation.add(f"Question {number}: {WORD_PROBLEM}", "72")
    assert conversation.recent[-1].student == f"Question 199: {WORD_PROBLEM}"
    assert conversation.summary
    assert estimate_tokens(conversation.model_dump_json()) < 450


async def test_a_correction_is_a_claim_to_check(ann, models):
    await ann.say(WORD_PROBLEM)
    await ann.press("dispute")
    reply = await ann.say("my teacher says it is more than that")
    assert "my teacher says" in models.of("draft")[1].text
    assert reply.answer == "Integer(72)"
    assert wording.worked_again(True) in ann.sees


async def test_another_way_must_reach_the_same_answer(ann, models):
    await ann.say(WORD_PROBLEM)
    drifted = draft(steps=[step("Double.", "48 * 2 = 96")], answer="96")
    models.script(draft=[drifted, draft(steps=[step("Take three halves.", "48 * 3/2 = 72")])])
    assert (await ann.press("confused")).answer == "Integer(72)"
    assert "three halves" in ann.sees


@pytest.mark.parametrize(
    ("claim", "line"), [("12*4 = 46", 2), ("12*4 = 48", None), ("5*5 = 20", None)]
)
async def test_a_line_that_a_model_suspects_is_wrong_only_if_the_engine_agrees(
    ann, models, claim, line
):
    models.script(suspect={"line": 2, "claim": claim})
    reply = await ann.say("/check\nThere are 12 boxes of 4 eggs.\n12 lots of 4 make 46 eggs.")
    assert reply.first_wrong_line == line
    assert ("suspects line 2" in ann.sees) == (line is None)


@pytest.mark.parametrize(
    ("intent", "words"), [("refuse", wording.OFF_TOPIC), ("distress", wording.CARE)]
)
async def test_the_model_can_turn_a_message_aside(ann, models, intent, words):
    models.script(understand=understanding(intent=intent))
    await ann.say("tell me about something else")
    assert words in ann.sees
    assert models.kinds == ["understand"]


async def test_rules_route_when_the_understanding_fails(ann, models):
    models.script(understand=Failure(500))
    assert (await ann.say(WORD_PROBLEM)).answer == "Integer(72)"
    await ann.say("who won the football")
    assert ann.sees == wording.OFF_TOPIC


async def test_the_reply_is_asked_for_in_the_students_language(ann, models):
    models.script(understand=understanding(language="Spanish"))
    await ann.say("Mira empaca 48 peras el lunes y la mitad el martes. ¿Cuántas en total?")
    assert "Write in Spanish." in models.of("draft")[0].text


async def test_how_i_got_this_lists_nodes_models_tools_and_times(ann):
    await ann.say(WORD_PROBLEM)
    await ann.press("trace")
    for shown in ["5 calls", "understand", "verify", "openai/gpt-oss-120b", "engine", " ms"]:
        assert shown in ann.sees
