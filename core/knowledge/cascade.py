"""The cascade: notes and approved answers, then the formula book, then the web."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest

from core.knowledge import book, material, queries
from core.knowledge.book import finding
from core.knowledge.library import Library
from core.knowledge.passages import Passage
from core.knowledge.research import Research
from core.providers.searching import SearchTrouble
from core.safety.policy import Policy

log = logging.getLogger(__name__)

MOST_WEB_QUERIES = 3  # for one question, with all of its parts and retries


@dataclass
class Cascade:
    """The searches for one question. It is given only what this student, here, may search."""

    library: Library
    research: Research
    policy: Policy
    anchor: str  # the original question
    student: str | None  # whose own notes
    classes: tuple[str, ...]
    answers: bool  # whether teachers' approved answers may be used
    private: frozenset[str]  # words that must reach no search service
    web_queries: int = 0  # spent so far
    failed: list[str] = field(default_factory=list)  # the services that gave no answer

    @property
    def may_search_web(self) -> bool:
        return self.research.web is not None and self.web_queries < MOST_WEB_QUERIES

    async def at_hand(self, concepts: Sequence[str], skill: str | None = None) -> list[Passage]:
        """Search the notes, and add the book's entry, against which they can be read."""
        notes = await self.notes(" ".join(concepts))
        found = filter(None, map(finding.search, concepts))
        if best := max(found, key=lambda match: match[1], default=None):
            return [*notes, best[0].as_passage(best[1])]
        entry = None if notes else book.key_entry(skill)
        return [entry.as_passage(0.0)] if entry else notes

    async def notes(self, query: str) -> list[Passage]:
        found = await self.library.search(query, self.student, self.classes, anchor=self.anchor)
        allowed = (passage for passage in found if self.answers or passage.origin != "approved")
        return material.cleaned(allowed, self.policy)

    async def web(self, topics: Sequence[str]) -> list[Passage]:
        """Search the web for as many of the topics as the question's allowance covers."""
        if not self.may_search_web:
            return []
        public = dict.fromkeys(filter(None, map(self._public, topics)))
        asked = list(public)[: MOST_WEB_QUERIES - self.web_queries]
        self.web_queries += len(asked)
        return await self._try("the web", self.research.pages(asked, self.anchor))

    async def recent(self, topics: Sequence[str]) -> list[Passage]:
        """Search the web and arXiv at once, and take from each in turn."""
        papers = self.research.papers(self._public(topics[0]), queries.wants_newest(self.anchor))
        both = await asyncio.gather(self.web(topics), self._try("arXiv", papers))
        return list(filter(None, chain(*zip_longest(*both))))

    def _public(self, topic: str) -> str:
        return queries.public_query(topic, self.private, self.policy.mask)

    async def _try(self, service: str, search: Awaitable[list[Passage]]) -> list[Passage]:
        try:
            return material.cleaned(await search, self.policy)
        except SearchTrouble as error:
            log.warning("A search failed", extra={"service": service, "trouble": error.trouble})
            self.failed.append(service)
            return []
