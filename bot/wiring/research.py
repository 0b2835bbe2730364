"""Settings become the clients of the web and arXiv, and `mathtutor doctor` tries them."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager

from bot.findings import Finding
from bot.settings import Settings
from core.knowledge.research import Research
from core.providers.arxiv import Arxiv
from core.providers.searching import SearchTrouble
from core.providers.tavily import Tavily
from core.safety.policy import Policy
from core.values.errors import SetupError
from core.values.trouble import Trouble

# Children follow the links that are cited, so the search keeps to these unless told otherwise.
MATHS_SITES = tuple(
    """wikipedia.org mathworld.wolfram.com khanacademy.org openstax.org libretexts.org maths.org
    mathsisfun.com brilliant.org cut-the-knot.org proofwiki.org oeis.org tutorial.math.lamar.edu
    math.stackexchange.com artofproblemsolving.com mathshistory.st-andrews.ac.uk ncert.nic.in
    quantamagazine.org ams.org maa.org claymath.org mathunion.org abelprize.no mersenne.org
    imo-official.org ukmt.org.uk olympiads.hbcse.tifr.res.in jeeadv.ac.in jeemain.nta.nic.in
    """.split()
)


@asynccontextmanager
async def open_research(settings: Settings, policy: Policy) -> AsyncIterator[Research]:
    yield build_research(settings)


def build_research(settings: Settings) -> Research:
    """Make the clients. Neither connects until it is asked for something."""
    key, timeout = settings.tavily_api_key, settings.search_timeout
    web_url = _address("TAVILY_BASE_URL", settings.tavily_base_url)
    arxiv_url = _address("ARXIV_BASE_URL", settings.arxiv_base_url)
    sites = () if "any" in settings.tavily_sites else settings.tavily_sites or MATHS_SITES
    return Research(
        Tavily(key.get_secret_value(), web_url, timeout, sites) if key and web_url else None,
        Arxiv(arxiv_url.rstrip("/"), timeout) if arxiv_url else None,
    )


async def examine_research(settings: Settings) -> list[Finding]:
    try:
        research = build_research(settings)
    except SetupError as error:
        return [Finding("problem", str(error))]
    web = Finding("note", "There is no web search.", "Set TAVILY_API_KEY: see docs/sources.md.")
    if research.web:
        web = await _tried("Tavily", research.web.search([]))  # lists its tools, at no cost
    arxiv = Finding("note", "arXiv is off.")
    if research.arxiv:
        arxiv = await _tried("arXiv", research.arxiv.search(["prime"], 1))
    # arXiv is on unless it is turned off, and a school that blocks it has nothing to mend.
    if arxiv.level == "problem" and "arxiv_base_url" not in settings.model_fields_set:
        arxiv = Finding("note", arxiv.say, arxiv.mend)
    return [web, arxiv]


async def _tried(service: str, search: Awaitable[object]) -> Finding:
    try:
        await search
    except SearchTrouble as error:
        if error.trouble is Trouble.BUSY:
            return Finding("note", f"{service} says that its limit has been reached.")
        if error.trouble is Trouble.REJECTED and service == "Tavily":
            return Finding("problem", "Tavily refuses the key.", "Check TAVILY_API_KEY.")
        mend = f"Check {service.upper()}_BASE_URL, and that this machine can reach it."
        return Finding("problem", f"{service} gave no usable answer.", mend)
    return Finding("ok", f"{service} answers.")


def _address(name: str, url: str) -> str | None:
    if url.lower() == "off":
        return None
    if not url.startswith(("http://", "https://")):
        raise SetupError(f"{name}: it must start with http:// or https://, or be off")
    return url
