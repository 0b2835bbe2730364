import pytest
from aiohttp import web
from pydantic import SecretStr

from bot.settings import Settings
from bot.wiring.notes import examine_notes
from core.providers.cohere import CohereEmbedder
from core.safety.policy import load_policy
from core.values.trouble import ModelTrouble, Trouble
from tests.rigs.embeddings import CohereServer, embedded, meaning_of, refusal


class Time:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now

    async def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
async def server():
    async with CohereServer() as started:
        yield started


@pytest.fixture
def time():
    return Time()


@pytest.fixture
async def cohere(server, time, request):
    timeout, mask = getattr(request, "param", 30), load_policy().mask
    client = CohereEmbedder(SecretStr("co-key"), server.url, "v4", timeout, mask, time, time.sleep)
    yield client
    await client.close()


async def trouble_of(cohere, texts=("cone",), purpose="query"):
    with pytest.raises(ModelTrouble) as raised:
        await cohere.embed(texts, purpose)
    return raised.value.trouble


async def test_many_texts_go_in_batches_and_come_back_in_order(cohere, server):
    texts = ["cone " * number for number in range(1, 201)]
    assert await cohere.embed(texts, "document") == [meaning_of(text, "v4") for text in texts]
    assert [len(body["texts"]) for body in server.requests] == [96, 96, 8]
    assert {body["input_type"] for body in server.requests} == {"search_document"}


async def test_a_question_is_sent_as_one_and_without_personal_data(cohere, server):
    await cohere.embed(["cone, and mail ann@example.org"], "query")
    (body,) = server.requests
    assert (body["texts"], body["input_type"]) == (["cone, and mail [email]"], "search_query")


@pytest.mark.parametrize(
    "reply",
    [
        lambda: embedded([]),
        lambda: embedded(None),
        lambda: embedded([[1.0]]),
        lambda: embedded([[1.0], [1.0, 2.0]]),
        lambda: embedded([[], []]),
        lambda: embedded([[0.0], [1.0]]),
        lambda: embedded([[float("nan")], [1.0]]),
        lambda: web.json_response({}),
        lambda: web.Response(),
        lambda: web.Response(text="<html>Sign in</html>"),
    ],
)
async def test_an_empty_or_broken_reply_gives_no_vectors(cohere, server, reply):
    server.script = [reply()]
    assert await trouble_of(cohere, ["cone", "matrix"]) in (Trouble.GARBLED, Trouble.DOWN)


async def test_notes_wait_out_a_429_and_repeat_only_that_batch(cohere, server, time):
    server.script = [None, refusal(429, retry_after=7)]
    assert len(await cohere.embed(["cone"] * 100, "document")) == 100
    assert ([len(body["texts"]) for body in server.requests], time.now) == ([96, 4, 4], 7)


@pytest.mark.parametrize(("retry_after", "requests"), [(None, 3), (5000, 1)])
async def test_notes_do_not_wait_for_ever(cohere, server, retry_after, requests):
    server.script = [refusal(429, retry_after) for _ in range(5)]
    assert await trouble_of(cohere, purpose="document") is Trouble.BUSY
    assert len(server.requests) == requests


async def test_a_question_never_waits_on_a_429_and_the_service_is_rested(cohere, server, time):
    server.script = [refusal(429, retry_after=20)]
    assert [await trouble_of(cohere), await trouble_of(cohere)] == [Trouble.BUSY] * 2
    assert (len(server.requests), time.now) == (1, 0)
    time.now = 21
    assert await cohere.embed(["cone"], "query") == [meaning_of("cone", "v4")]


@pytest.mark.parametrize("cohere", [0.2], indirect=True)
async def test_only_one_question_waits_for_a_service_that_hangs(cohere, server):
    server.script = ["hang"]
    assert [await trouble_of(cohere), await trouble_of(cohere)] == [Trouble.SLOW] * 2
    assert len(server.requests) <= 1


@pytest.mark.parametrize(
    ("status", "level", "named"),
    [
        (None, "ok", "relevance floor"),
        (401, "problem", "COHERE_API_KEY"),
        (404, "problem", "COHERE_EMBED_MODEL"),
        (500, "problem", "COHERE_BASE_URL"),
    ],
)
async def test_the_doctor_names_the_setting_to_mend(server, status, level, named):
    server.script = [status and refusal(status)]
    (finding,) = await examine_notes(Settings(_env_file=None, **server.settings))
    assert finding.level == level
    assert named in finding.say + finding.mend
