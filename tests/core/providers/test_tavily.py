"""The real MCP client, against the SDK's server on loopback."""

import json

import pytest

from core.providers.searching import Page, SearchTrouble
from core.providers.tavily import Tavily
from core.values.trouble import Trouble
from tests.rigs.searches import KEY, PAGE, TavilyServer, result

FOUND = Page(PAGE["title"], PAGE["url"], PAGE["content"], 0.9)


@pytest.fixture
async def server():
    async with TavilyServer() as started:
        yield started


@pytest.fixture
def tavily(server):
    return Tavily(KEY, server.url, 30, ["maths.example"])


async def trouble_of(search):
    with pytest.raises(SearchTrouble) as raised:
        await search
    return raised.value.trouble


async def test_a_batch_of_queries_shares_one_session(server, tavily):
    assert await tavily.search(["one", "two", "three"]) == [FOUND] * 3
    assert sorted(server.queries) == ["one", "three", "two"]
    assert server.requests.count("server/discover") == 1
    assert (server.calls[0]["count"], server.calls[0]["sites"]) == (5, ["maths.example"])


async def test_an_older_server_with_the_other_name_and_prose_is_read():
    prose = "Detailed Results:\n\nTitle: A\nURL: https://a.example\nContent: One.\nTwo.\n"
    prose += "\nTitle: B\nURL: https://b.example\nContent: Three.\nFavicon: https://b.example/i"
    async with TavilyServer(tool="tavily-search") as server:
        server.old_protocol, server.answer = True, lambda _: result(prose)
        pages = await Tavily(KEY, server.url, 30).search(["x"])
    assert pages == [
        Page("A", "https://a.example", "One.\nTwo."),
        Page("B", "https://b.example", "Three."),
    ]


async def test_empty_and_odd_replies_give_no_pages(server, tavily):
    server.answer = result  # the query comes back as the reply
    odd = ['{"results": []}', '{"results": null}', '{"results": 3}', '{"results": [1]}', "", "[]"]
    assert await tavily.search(odd) == []


async def test_after_a_429_the_server_is_left_alone(server, tavily):
    server.status = 429
    assert await trouble_of(tavily.search(["x"])) is Trouble.BUSY
    server.status, server.requests = None, []
    assert await trouble_of(tavily.search(["x"])) is Trouble.BUSY
    assert server.requests == []


async def test_a_limit_may_be_told_in_the_result(server):
    for reply in [
        result("Tavily API error: Usage limit exceeded", is_error=True),
        result(json.dumps({"error": "Search failed", "status": 429})),
    ]:
        server.answer = lambda _, reply=reply: reply
        assert await trouble_of(Tavily(KEY, server.url, 30).search(["x"])) is Trouble.BUSY


async def test_a_time_out_loses_only_the_queries_that_hang(server, tavily):
    await tavily.search([])  # the first session imports the SDK
    server.hangs_on = {"slow"}
    hasty = Tavily(KEY, server.url, 1.5)
    assert await hasty.search(["slow", "quick"]) == [FOUND]
    assert await trouble_of(Tavily(KEY, server.url, 0.2).search(["slow"])) is Trouble.SLOW


async def test_a_bad_key_a_fault_and_a_closed_server_are_told_apart():
    async with TavilyServer() as server:
        assert await trouble_of(Tavily("wrong", server.url, 30).search(["x"])) is Trouble.REJECTED
        server.status = 500
        assert await trouble_of(Tavily(KEY, server.url, 30).search(["x"])) is Trouble.DOWN
    assert await trouble_of(Tavily(KEY, server.url, 30).search(["x"])) is Trouble.DOWN
