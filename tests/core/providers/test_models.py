"""Each failure of a model server ends in a retry, a fallback or a clear message."""

import pytest
from langchain_core.messages import HumanMessage

from bot.app import build_models
from bot.settings import Settings
from bot.wiring.models import examine_models
from core.providers.admission import Turn
from core.providers.chat import Prompt
from core.providers.models import Call, Role
from core.safety.policy import load_policy
from core.text import wording
from core.values.trouble import Trouble
from tests.rigs.models import WORD_PROBLEM, CutOff, Failure, draft, facts
from tests.rigs.students import Student

pytestmark = pytest.mark.slow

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
    asked = [call.body["model"] for call in (*models.declined, *models.seen)]
    assert (asked.count("llama-3.3-70b"), len(models.of("draft"))) == (1, 2)


async def test_each_role_has_its_model_and_asks_for_strict_json(model_tutor, models):
    await Student(model_tutor).say(WORD_PROBLEM)
    assert [call.body["model"] for call in models.seen] == [SMALL, LARGE, LARGE]
    assert all(call.body["response_format"]["json_schema"]["strict"] for call in models.seen)
    assert all(call.body["max_tokens"] for call in models.seen)


async def test_a_spent_day_tells_the_true_wait_and_warns_the_operator(model_tutor, models, caplog):
    models.script(draft=Failure(429, "rate_limit_exceeded", {"retry-after": "579"}))
    ann = Student(model_tutor)
    await ann.say(WORD_PROBLEM)
    assert "Try again in about 10 minutes" in ann.sees
    assert "quota is spent for 10 minutes" in caplog.text


async def test_a_refused_request_is_not_sent_again_and_its_words_are_not_logged(
    model_tutor, models, caplog
):
    models.script(draft=Failure(400, "bad", error={"param": "tools", "message": "About Mira"}))
    ann = Student(model_tutor)
    await ann.say(WORD_PROBLEM)
    assert "refused the request" in ann.sees
    assert [call.body["model"] for call in models.of("draft")] == [LARGE, SMALL]
    assert "status 400, code bad, param tools" in caplog.text
    assert "Mira" not in caplog.text


async def ask(settings, prompt, times=1):
    models, usage = build_models(Settings(_env_file=None, **settings), load_policy()), []
    for _ in range(times):
        (reply,) = await models.together([Call(Role.SOLVE, prompt, str)], usage, Turn())
    await models.server.close()
    return reply, usage, models


async def test_a_parameter_that_is_refused_by_name_is_adapted_once(models):
    tool = {"type": "function", "function": {"name": "calculate", "parameters": {}}}
    settings = {"llm_base_url": f"{models.url}/v1", "llm_model": "gpt-5"}
    reply, _, _ = await ask(settings, Prompt([HumanMessage("Hi")], 50, tools=[tool]), times=2)
    assert "That part is done." in reply
    assert len(models.seen) == 3 + 2
    assert models.seen[-1].body["max_completion_tokens"] == 50


async def test_effort_is_sent_only_when_it_is_set(models):
    settings = {"llm_base_url": f"{models.url}/v1", "llm_model": "local"}
    await ask(settings, Prompt([HumanMessage("Hi")], 50))
    await ask(
        settings | {"llm_effort": "low", "llm_extra_tokens": 7}, Prompt([HumanMessage("Hi")], 50)
    )
    sent = [(seen.body.get("reasoning_effort"), seen.body["max_tokens"]) for seen in models.seen]
    assert sent == [(None, 50), ("low", 57)]


async def test_json_that_groq_cut_off_is_paid_for_and_asked_again_with_less_effort(models):
    said = {"failed_generation": "max completion tokens reached before generating a valid document"}
    models.script(part=[Failure(400, "json_validate_failed", error=said), "Done."])
    _, usage, _ = await ask(models.settings, Prompt([HumanMessage("Hi")], 50, effort="medium"))
    assert [seen.body["reasoning_effort"] for seen in models.seen] == ["medium", "low"]
    assert usage[0].reply_tokens == 50


@pytest.mark.parametrize(("ceiling", "limit"), [(None, 250_000), (9000, 9000)])
async def test_the_limit_comes_from_the_headers(models, server_settings, ceiling, limit):
    models.tokens_per_minute = 250_000
    settings = server_settings | {"llm_tokens_per_minute": ceiling}
    _, _, asked = await ask(settings, Prompt([HumanMessage("Hi")], 50))
    assert asked.admission.allowances[LARGE].limit == limit


@pytest.mark.parametrize(
    ("model", "failure", "level", "said"),
    [
        ("llama3.2", None, "ok", "answered a test question"),
        ("gpt-5", None, "ok", "answered a test question"),
        ("gone", None, "problem", "no model gone"),
        (
            "local",
            Failure(400, error={"message": "No schemas here."}),
            "problem",
            "No schemas here.",
        ),
    ],
)
async def test_doctor_really_asks_each_model(models, model, failure, level, said):
    models.script(facts=failure or facts())
    settings = Settings(_env_file=None, llm_base_url=f"{models.url}/v1", llm_model=model)
    built = build_models(settings, load_policy())
    (finding,) = await examine_models(built, settings)
    await built.server.close()
    assert finding.level == level
    assert said in finding.say
