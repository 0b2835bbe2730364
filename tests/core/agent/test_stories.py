"""A model translates and the engine solves: the real graph and SDK, against a scripted server."""

import asyncio

import pytest

from tests.rigs.models import WORD_PROBLEM, Failure, facts, story, understanding, unknowns
from tests.rigs.students import Student

MISREAD = unknowns("x = 48/2")


@pytest.fixture
def ann(model_tutor, models):
    models.script(facts=facts(), unknowns=unknowns())
    return Student(model_tutor)


async def test_a_story_takes_two_calls_to_two_models_and_under_a_thousand_tokens(ann, models):
    reply = await ann.say(WORD_PROBLEM)
    assert (reply.check, reply.answer, reply.model_calls) == ("algebra-checked", "Integer(72)", 2)
    assert len({seen.body["model"] for seen in models.seen}) == 2
    assert sum(tokens for _, _, tokens in models.spent) < 1000
    assert "Answer: 72 pears" in ann.sees
    assert reply.diagram is not None


async def test_a_story_is_taught_like_any_other_question(ann, models):
    await ann.say(f"/hint {WORD_PROBLEM}")
    assert "What do we know, and what shall we call x?" in ann.sees
    assert "72" not in ann.sees
    assert "48/2" not in ann.sees
    await ann.say("x is how many pears she packs")
    assert "Which calculation gives y" in ann.sees
    assert "Let x be “total pears”" in ann.sees
    assert (await ann.say("48/2")).correct
    assert not (await ann.say("70")).credit
    assert (await ann.say("72 pears")).credit
    assert len(models.seen) == 2


async def test_set_ups_that_disagree_are_made_again(ann, models):
    models.script(unknowns=[MISREAD, unknowns()])
    reply = await ann.say(WORD_PROBLEM)
    assert (reply.check, reply.model_calls) == ("algebra-checked", 4)


async def test_set_ups_that_still_disagree_are_for_the_student_to_judge(ann, models):
    models.script(unknowns=MISREAD)
    reply = await ann.say(WORD_PROBLEM)
    assert reply.check == "unchecked"
    assert "the answers differed" in ann.sees


async def test_agreeing_on_a_number_from_nowhere_is_not_checked(ann, models):
    models.script(facts=facts("total_pears = 48 + 25"), unknowns=unknowns("x = 25 + 48"))
    assert (await ann.say(WORD_PROBLEM)).check == "unchecked"
    assert "It uses 25" in models.of("facts")[-1].text


async def test_a_critic_cannot_vouch_for_a_story_that_was_never_set_up(ann, models):
    models.script(facts=facts("pears"), unknowns=unknowns("x = y"))
    reply = await ann.say(WORD_PROBLEM)
    assert (reply.check, reply.answer) == ("unchecked", "Integer(72)")


async def test_no_word_that_the_model_added_reaches_the_child(ann, models):
    models.script(facts=facts("idiot_pears = 48 + 48/2", find="idiot_pears", unit="stupid pears"))
    await ann.say(WORD_PROBLEM)
    assert "72 pears" in ann.sees
    assert "idiot" not in ann.sees
    assert "stupid" not in ann.sees


async def test_one_model_that_objects_sends_it_to_be_routed(ann, models):
    models.script(unknowns=unknowns(ok=False), understand=understanding(intent="refuse"))
    assert (await ann.say(WORD_PROBLEM)).status == "declined"


async def test_with_one_verdict_missing_nothing_is_shown(ann, models):
    models.script(unknowns=Failure(500))
    assert (await ann.say(WORD_PROBLEM)).status == "declined"


@pytest.mark.parametrize(
    ("command", "check"), [("Solve x^2 = 49", "algebra-checked"), ("Solve x^2 = 9", "unchecked")]
)
async def test_a_wording_is_restated_and_never_verified(ann, models, command, check):
    models.script(
        restate={"command": command, "ok": True},
        dissect={"maths": ["x^2 = 49"], "verb": "Solve", "ok": True},
    )
    reply = await ann.say("Halle todos los números reales que cumplen x^2 = 49, por favor.")
    assert (reply.check, reply.answer) == (check, "FiniteSet(Integer(-7), Integer(7))")


async def test_a_class_with_one_story_costs_two_calls_until_it_is_forgotten(
    ann, model_tutor, models, monkeypatch
):
    monkeypatch.setattr("core.services.sharing.UNTIL_STORED_SECONDS", 0)
    others = [Student(model_tutor, f"s{n}") for n in range(5)]
    await ann.say(WORD_PROBLEM)
    replies = await asyncio.gather(*(each.say(WORD_PROBLEM) for each in others))
    assert {(reply.check, reply.model_calls) for reply in replies} == {("algebra-checked", 0)}
    await model_tutor.forget(ann.person)
    assert (await Student(model_tutor, "bo").say(WORD_PROBLEM)).model_calls == 2
    await asyncio.gather(*(each.say(story(1)) for each in others))
    assert len(models.seen) == 6


async def test_a_story_with_something_personal_is_not_shared(ann, model_tutor, models):
    for student in (ann, Student(model_tutor, "bo")):
        reply = await student.say(f"I am at ann@example.com. {WORD_PROBLEM}")
        assert reply.model_calls == 2


async def test_a_crowd_waits_its_turn_and_is_told_so(start_tutor, models, monkeypatch):
    monkeypatch.setattr("core.providers.allowance.Allowance.__init__.__defaults__", (1.0,))
    monkeypatch.setattr("core.providers.admission.WORTH_TELLING_SECONDS", 0)
    models.script(facts=facts(), unknowns=unknowns())
    async with start_tutor(**models.settings | {"llm_tokens_per_minute": 1500}) as tutor:
        students = [Student(tutor, f"s{n}") for n in range(5)]
        replies = await asyncio.gather(*(s.say(story(n)) for n, s in enumerate(students)))
    assert {reply.check for reply in replies} == {"algebra-checked"}
    assert any("in the queue" in text for student in students for text in student.progress)
