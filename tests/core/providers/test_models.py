"""Each failure of a model server ends in a retry, a fallback or a clear message."""

import asyncio

import pytest

from core.providers.allowance import Allowance
from core.text import wording
from core.values.trouble import Trouble
from tests.rigs.models import WORD_PROBLEM, CutOff, Failure, draft
from tests.rigs.students import Student

LARGE, SMALL = "openai/gpt-oss-120b", "openai/gpt-oss-20b"


@pytest.fixture(params=["groq", "compatible"])
def server_settings(request, models):
    if request.param == "groq":
        return models.settings
    return {"llm_base_url": f"{models.url}/v1", "llm_model": f"{LARGE}, {SMALL}"}


@pytest.mark.parametrize(
    ("failure", "second_model"),
    [
        (Failure(429, headers={"retry-after": "30"}), SMALL),
        (Failure(413), SMALL),
        (Failure(404, "model_not_found"), SMALL),
        (Failure(400, "model_decommissioned"), SMALL),
        (Failure(400, "json_validate_failed"), LARGE),
        (Failure(503), LARGE),
        ('{"approach": 1}', LARGE),
        (CutOff('{"approach": "and so on and'), SMALL),
    ],
)
async def test_one_failure_is_retried_or_falls_back(
    start_tutor, models, server_settings, failure, second_model
):
    models.script(draft=[failure, draft()])
    async with start_tutor(**server_settings) as tutor:
        assert (await Student(tutor).say(WORD_PROBLEM)).answer == "Integer(72)"
    assert [call.body["model"] for call in models.of("draft")] == [LARGE, second_model]


@pytest.mark.parametrize(
    ("failure", "trouble"),
    [
        (Failure(429, headers={"retry-after": "3600"}), Trouble.BUSY),
        (Failure(413), Trouble.TOO_LONG),
        (Failure(401), Trouble.REJECTED),
        (Failure(404), Trouble.RETIRED),
        (Failure(500), Trouble.DOWN),
        (Failure(200), Trouble.GARBLED),
        (Failure(hang=True), Trouble.SLOW),
        ("no JSON here", Trouble.GARBLED),
    ],
)
async def test_lasting_failure_is_a_clear_message_and_the_engine_goes_on(
    start_tutor, models, server_settings, failure, trouble
):
    models.script(draft=failure)
    timeout = 0.5 if trouble is Trouble.SLOW else 30
    async with start_tutor(**server_settings, llm_timeout=timeout) as tutor:
        ann = Student(tutor)
        await ann.say(WORD_PROBLEM)
        assert ann.sees == wording.model_trouble(trouble)
        assert len(models.of("draft")) <= 4
        assert (await ann.say("2x = 8")).check == "verified"


async def test_a_retired_model_is_not_asked_again(start_tutor, models):
    async with start_tutor(**models.settings, llm_model_solve=f"llama-3.3-70b, {LARGE}") as tutor:
        for _ in range(2):
            await Student(tutor).say(WORD_PROBLEM)
    assert [call.body["model"] for call in models.of("draft")] == ["llama-3.3-70b", LARGE, LARGE]


async def test_each_role_has_its_model_and_asks_for_strict_json(model_tutor, models):
    await Student(model_tutor).say(WORD_PROBLEM)
    assert [call.body["model"] for call in models.seen] == [SMALL, LARGE, LARGE]
    assert all(call.body["response_format"]["json_schema"]["strict"] for call in models.seen)
    assert all(call.body["max_tokens"] for call in models.seen)


async def test_a_spent_budget_moves_to_the_fallback_and_then_says_busy(start_tutor, models):
    async with start_tutor(**models.settings | {"llm_tokens_per_minute": 3000}) as tutor:
        ann = Student(tutor)
        for _ in range(6):
            if (await ann.say(WORD_PROBLEM)).status == "declined":
                break
    assert ann.sees == wording.model_trouble(Trouble.BUSY)


async def test_the_queue_is_first_come_first_served_whatever_the_size():
    allowance, served = Allowance(100, window=0.05), []

    async def call(name, tokens):
        await allowance.book(tokens)
        served.append(name)

    await asyncio.gather(call("first", 90), call("large", 100), call("small", 5))
    assert served == ["first", "large", "small"]


async def test_tokens_that_were_booked_and_not_used_are_given_back():
    allowance = Allowance(100)
    booking = await allowance.book(90)
    assert allowance.wait_for(50) > 0
    await allowance.settle(booking, 20)
    assert allowance.wait_for(50) == 0
