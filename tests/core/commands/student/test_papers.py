"""A teacher, or the operator, adds arXiv papers to a class's notes."""

from argparse import Namespace

import pytest
from aiohttp import web

from bot.operator.papers import papers
from bot.settings import Settings
from bot.wiring.research import examine_research
from core.knowledge import wording
from core.providers import arxiv as client
from core.values.errors import SetupError
from tests.rigs.documents import at, drawn
from tests.rigs.school import pupil_of, teacher_of
from tests.rigs.searches import PAPER, ArxivServer, TavilyServer

PDF = drawn(at(72, 700, "The weighted sieve finds clusters of primes in short intervals."))


@pytest.fixture
async def arxiv(monkeypatch):
    monkeypatch.setattr(client, "PAUSE_SECONDS", 0)
    async with ArxivServer() as server:
        yield server


@pytest.fixture
async def tess(start_tutor, arxiv):
    async with start_tutor(**arxiv.settings) as tutor:
        yield await teacher_of(tutor, "9B")


async def test_a_paper_is_added_once_by_id_or_link_and_cited_by_page(tess, arxiv):
    arxiv.pdfs[PAPER[0]] = PDF
    await tess.say("/notes arxiv 2101.00001, 2101.99999")
    assert f"Added arXiv {PAPER[0]}" in tess.sees and "no paper 2101.99999" in tess.sees
    await tess.say("/notes arxiv https://arxiv.org/pdf/2101.00001v2.pdf")
    assert "Already in the notes" in tess.sees
    ann = await pupil_of(tess.tutor)
    (source,) = (await ann.say("explain the weighted sieve")).sources
    assert source.endswith("page 1, https://arxiv.org/abs/2101.00001v2") and source in ann.sees


async def test_a_query_finds_papers_and_a_missing_pdf_leaves_the_abstract(tess, arxiv):
    await tess.say("/notes arxiv recent papers on twin primes")
    assert arxiv.requests[0]["search_query"] == "all:twin AND all:primes"
    assert "only the abstract" in tess.sees
    await tess.say("explain the gaps between twin primes")
    assert PAPER[2] in tess.sees


async def test_each_way_of_getting_nothing_is_explained(tess, arxiv):
    arxiv.papers = []
    for asked, told in [
        ("2101.1", "not an arXiv id"),
        ("???", "Give arXiv ids"),
        ("xyzzy", "no paper"),
    ]:
        await tess.say(f"/notes arxiv {asked}")
        assert told in tess.sees
    arxiv.response = lambda: web.Response(status=429)
    await tess.say("/notes arxiv 2101.00001")
    assert "arXiv is busy" in tess.sees


async def test_the_operator_adds_papers_by_join_code(tess, arxiv, tmp_path, capsys):
    async def run(code, query, **settings):
        configured = Settings(_env_file=None, mathtutor_data_dir=tmp_path / "data", **settings)
        return await papers(Namespace(code=code, query=query), configured)

    code = tess.code
    assert await run(code, ["2101.00001"]) == 1
    assert wording.ARXIV_OFF in capsys.readouterr().out
    assert await run(code, ["twin", "primes"], **arxiv.settings) == 0
    await tess.say("/notes")
    assert PAPER[1] in tess.sees
    with pytest.raises(SetupError, match="join code"):
        await run("WRONG", ["2101.00001"], **arxiv.settings)


async def test_doctor_tries_both_services_and_spends_no_search(arxiv):
    async def findings(**settings):
        return await examine_research(Settings(_env_file=None, **settings))

    async with TavilyServer() as tavily:
        assert [f.level for f in await findings(**tavily.settings, **arxiv.settings)] == [
            "ok",
            "ok",
        ]
        refused, _ = await findings(**tavily.settings | {"tavily_api_key": "wrong"})
    assert (refused.mend, tavily.calls) == ("Check TAVILY_API_KEY.", [])
    assert "ARXIV_BASE_URL" in (await findings(arxiv_base_url="arxiv"))[0].say
