"""The web and arXiv, as passages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.knowledge.passages import Passage
from core.knowledge.queries import keywords, topic_words
from core.providers.arxiv import Arxiv, Paper
from core.providers.searching import Page, WebSearch

PAPERS = 2
ARXIV_WORDS = 4  # a paper must hold them all
LOWEST_SCORE = 0.3  # of the search service's own
MOST_CHARACTERS = 4000  # of one page
STEM = 5  # words that agree this far are taken as one

# A citation passes the gate as it is, so it is a plain address and nothing more.
_LINK = re.compile(r"https?://[a-z0-9-]+(\.[a-z0-9-]+)+(/[\w\-./%?=&#:,()+~']{0,250})?", re.I)


@dataclass(frozen=True)
class Research:
    """Either service may be missing. A search raises SearchTrouble if its service fails."""

    web: WebSearch | None = None
    arxiv: Arxiv | None = None

    async def pages(self, queries: Sequence[str], anchor: str) -> list[Passage]:
        """Search the web, and put first what is nearest to the original question."""
        if self.web is None or not queries:
            return []
        found = [page for page in await self.web.search(queries) if _LINK.fullmatch(page.link)]
        scored = (_scored(page, queries, anchor) for page in found)
        return sorted(filter(None, scored), key=lambda passage: -passage.score)

    async def papers(self, query: str, newest: bool) -> list[Passage]:
        """Search arXiv's mathematics."""
        words = topic_words(query)[:ARXIV_WORDS]
        if self.arxiv is None or not words:
            return []
        found = await self.arxiv.search(words, PAPERS, newest=newest, maths_only=True)
        return [
            Passage(
                origin="arxiv",
                text=paper.abstract,
                citation=paper.link,
                score=_share(query, f"{paper.title} {paper.abstract}"),
                heading=f"A preprint, perhaps not reviewed: {described(paper)}",
            )
            for paper in found
        ]


def is_online(passage: Passage) -> bool:
    """Say whether a passage was just fetched, as against a paper that someone put in the notes."""
    return passage.origin in ("web", "arxiv") and _LINK.fullmatch(passage.citation) is not None


def described(paper: Paper) -> str:
    authors = ", ".join(paper.authors[:2]) + " and others" * (len(paper.authors) > 2)
    return f"{paper.title} ({authors}, {paper.date})"


def _scored(page: Page, queries: Sequence[str], anchor: str) -> Passage | None:
    text = page.text[:MOST_CHARACTERS]
    on_topic = max(_share(query, f"{page.title} {text}") for query in queries)
    if not (text and on_topic) or (page.score is not None and page.score < LOWEST_SCORE):
        return None
    given = on_topic if page.score is None else min(page.score, 1)
    score = round((given + _share(anchor, f"{page.title} {text}")) / 2, 3)
    return Passage(origin="web", text=text, citation=page.link, score=score, heading=page.title)


def _share(query: str, text: str) -> float:
    """Find the share of a query's words that a text holds."""
    wanted, held = ({word[:STEM] for word in keywords(words)} for words in (query, text))
    return round(len(wanted & held) / len(wanted), 3) if wanted else 0.0
