"""arXiv's API. Its terms allow one request at a time, and one in three seconds."""

import asyncio
import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from core.providers.searching import Rest, SearchTrouble
from core.values.trouble import Trouble

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

    import httpx

PAUSE_SECONDS = 3.0
IDS_A_REQUEST = 10
MOST_FEED_BYTES = 2_000_000
DOWNLOAD_TIMEOUTS = 6  # a PDF may take this many times as long as a search

ID = re.compile(r"(\d{4}\.\d{4,5}|[a-z-]+(?:\.[A-Z]{2})?/\d{7})(?:v\d+)?")
_ATOM = "{http://www.w3.org/2005/Atom}"


@dataclass(frozen=True)
class Paper:
    id: str  # with its version
    title: str
    authors: tuple[str, ...]
    date: str  # of the first version
    abstract: str

    @property
    def link(self) -> str:
        return f"https://arxiv.org/abs/{self.id}"


class Arxiv:
    """Each method raises SearchTrouble if it gets no usable answer."""

    def __init__(self, url: str, timeout: float) -> None:
        self._url = url
        self._timeout = timeout
        self._turn = asyncio.Lock()
        self._next = 0.0
        self._rest = Rest()

    async def search(
        self, words: Sequence[str], count: int, *, newest: bool = False, maths_only: bool = False
    ) -> list[Paper]:
        """Find papers that hold all of some words."""
        terms = [f"all:{term}" for word in words for term in re.findall(r"[^\W_]+", word.lower())]
        if not terms:
            return []
        return await self._query(
            search_query=" AND ".join([*terms, *["cat:math*"] * maths_only]),
            max_results=count,
            sortBy="submittedDate" if newest else "relevance",
            sortOrder="descending",
        )

    async def fetch(self, ids: Sequence[str]) -> list[Paper]:
        """Describe papers by id. One that does not exist is left out."""
        papers = []
        for start in range(0, len(ids), IDS_A_REQUEST):
            batch = ids[start : start + IDS_A_REQUEST]
            papers += await self._query(id_list=",".join(batch), max_results=len(batch))
        return papers

    async def pdf(self, paper: Paper, most_bytes: int) -> bytes:
        return await self._get(f"/pdf/{paper.id}", {}, most_bytes, DOWNLOAD_TIMEOUTS)

    async def _query(self, **parameters: str | int) -> list[Paper]:
        from defusedxml.ElementTree import ParseError, fromstring

        try:
            feed = fromstring(await self._get("/api/query", parameters, MOST_FEED_BYTES))
        except (ParseError, ValueError):
            raise SearchTrouble(Trouble.GARBLED) from None
        if feed.tag != f"{_ATOM}feed":
            raise SearchTrouble(Trouble.GARBLED)
        return [paper for entry in feed.iter(f"{_ATOM}entry") if (paper := _paper(entry))]

    async def _get(
        self, path: str, parameters: dict[str, str | int], most_bytes: int, timeouts: int = 1
    ) -> bytes:
        import httpx

        self._rest.check()
        try:
            # The wait for a turn counts, so that a crowd cannot build a queue.
            async with asyncio.timeout(self._timeout * timeouts + PAUSE_SECONDS), self._turn:
                await asyncio.sleep(self._next - time.monotonic())
                self._rest.check()
                client = await asyncio.to_thread(
                    httpx.AsyncClient,
                    headers={"User-Agent": "mathtutor"},
                    timeout=self._timeout,
                    follow_redirects=True,
                )
                try:
                    async with (
                        client,
                        client.stream("GET", self._url + path, params=parameters) as response,
                    ):
                        return await self._body(response, most_bytes)
                finally:
                    self._next = time.monotonic() + PAUSE_SECONDS
        except (TimeoutError, httpx.TimeoutException):
            raise SearchTrouble(Trouble.SLOW) from None
        except (httpx.HTTPError, httpx.InvalidURL):
            raise SearchTrouble(Trouble.DOWN) from None

    async def _body(self, response: "httpx.Response", most_bytes: int) -> bytes:
        if response.status_code in (429, 503):
            self._rest.begin(response.headers.get("retry-after"))
            raise SearchTrouble(Trouble.BUSY)
        if response.status_code == 400:
            raise SearchTrouble(Trouble.REJECTED)
        response.raise_for_status()
        body = bytearray()
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > most_bytes:
                raise SearchTrouble(Trouble.TOO_LONG)
        return bytes(body)


def _paper(entry: "Element") -> Paper | None:
    """Read an entry. An error, and at times an unknown id, comes as an entry with no paper."""

    def text(of: "Element", tag: str) -> str:
        return " ".join(of.findtext(_ATOM + tag, "").split())

    named = ID.fullmatch(text(entry, "id").partition("/abs/")[2])
    if named is None or not text(entry, "title"):
        return None
    authors = tuple(text(author, "name") for author in entry.iter(f"{_ATOM}author"))
    date = text(entry, "published")[:10]
    return Paper(named[0], text(entry, "title"), authors, date, text(entry, "summary"))
