"""The arXiv client, against a server on loopback."""

import asyncio

import pytest
from aiohttp import web

from core.providers import arxiv as client
from core.providers.arxiv import Arxiv, Paper
from core.providers.searching import SearchTrouble
from core.values.trouble import Trouble
from tests.rigs.searches import PAPER, ArxivServer, feed

PAUSE = 0.05
ERROR = "<entry><id>http://arxiv.org/api/errors#bad_id</id><title>Error</title></entry>"
ENTITIES = '<!DOCTYPE feed [<!ENTITY a "b">]><feed xmlns="http://www.w3.org/2005/Atom">&a;</feed>'


@pytest.fixture
async def server(monkeypatch):
    monkeypatch.setattr(client, "PAUSE_SECONDS", PAUSE)
    async with ArxivServer() as started:
        yield started


@pytest.fixture
def arxiv(server):
    return Arxiv(server.url, 30)


async def test_a_search_sends_only_words_and_reads_the_feed(server, arxiv):
    found = await arxiv.search(["twin", 'primes") OR (au:x'], 2, newest=True, maths_only=True)
    assert found == [Paper(PAPER[0], PAPER[1], ("A. Noether",), "2021-01-04", PAPER[2])]
    (asked,) = server.requests
    assert (
        asked["search_query"]
        == "all:twin AND all:primes AND all:or AND all:au AND all:x AND cat:math*"
    )
    assert asked["sortBy"] == "submittedDate"


async def test_ids_go_in_batches(server, arxiv):
    server.papers = [(f"2101.{n:05}v1", "Title", "Abstract") for n in range(23)]
    assert len(await arxiv.fetch([f"2101.{n:05}" for n in range(25)])) == 23
    assert [len(asked["id_list"].split(",")) for asked in server.requests] == [10, 10, 5]


async def test_requests_take_turns_with_a_pause(server, arxiv):
    await asyncio.gather(arxiv.search(["a"], 1), arxiv.search(["b"], 1))
    assert server.requests[1]["at"] - server.requests[0]["at"] >= PAUSE


@pytest.mark.parametrize("entries", [(), (ERROR,), ("<entry/>",)])
async def test_an_empty_feed_or_an_error_entry_gives_no_papers(server, arxiv, entries):
    server.response = lambda: feed(*entries)
    assert await arxiv.search(["x"], 2) == []


@pytest.mark.parametrize(
    ("response", "trouble"),
    [
        ({"status": 500}, Trouble.DOWN),
        ({"status": 400}, Trouble.REJECTED),
        ({"text": ""}, Trouble.GARBLED),
        ({"text": "<html>Sign in to this network</html>"}, Trouble.GARBLED),
        ({"text": ENTITIES}, Trouble.GARBLED),
        ({"text": " " * (client.MOST_FEED_BYTES + 1)}, Trouble.TOO_LONG),
    ],
)
async def test_a_bad_response_is_named(server, arxiv, response, trouble):
    server.response = lambda: web.Response(**response)
    with pytest.raises(SearchTrouble, match=trouble):
        await arxiv.search(["x"], 2)


@pytest.mark.parametrize(("retry_after", "requests"), [("60", 1), ("soon", 1), ("0", 2)])
async def test_a_429_is_obeyed_for_as_long_as_it_asks(server, arxiv, retry_after, requests):
    server.response = lambda: web.Response(status=429, headers={"Retry-After": retry_after})
    for _ in range(2):
        with pytest.raises(SearchTrouble, match=Trouble.BUSY):
            await arxiv.search(["x"], 2)
    assert len(server.requests) == requests


async def test_a_server_that_hangs_times_out(server):
    server.hangs = True
    with pytest.raises(SearchTrouble, match=Trouble.SLOW):
        await Arxiv(server.url, 0.1).search(["x"], 2)
