"""Rank by words and by meaning, fuse the rankings, and drop what is under the floor."""

from __future__ import annotations

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from core.knowledge.search.meaning import Floor, Meaning
from core.knowledge.search.tokens import tokenize, unframed
from core.providers.embedding import Reranker
from core.storage.vectors import Vector, VectorIndex
from core.values.trouble import ModelTrouble

if TYPE_CHECKING:
    from core.knowledge.search.corpus import Corpus, Row

log = logging.getLogger(__name__)

Mode = Literal["bm25", "vectors", "vectors-bm25", "fusion"]

DEPTH = 50  # of each ranking
SHORTLIST = 10  # that is ranked again
RANK_OFFSET = 10  # the k of reciprocal rank fusion
ANCHOR_WEIGHT = 0.5
MOST_OF_A_SECTION = 2  # before other sections have had their turn
LEAST_COVER = 0.4  # the floor where there are no vectors
RERANKER_WEIGHT = 0.5


@dataclass(frozen=True)
class Search:
    index: VectorIndex
    mode: Mode = "fusion"
    meaning: Meaning | None = None
    reranker: Reranker | None = None

    @property
    def model(self) -> str | None:
        """Name the model whose vectors are searched, if any are."""
        return self.meaning.embedder.name if self.meaning and self.mode != "bm25" else None

    async def find(
        self, corpus: Corpus, query: str, anchor: str, count: int
    ) -> list[tuple[Row, float]]:
        """Give the relevant chunks, best first, each with how relevant it is."""
        texts = [text for text in dict.fromkeys(map(unframed, (query, anchor))) if text.strip()]
        vectors, floor = await self._embedded(corpus, texts)
        found = [
            await self._relevant(corpus, text, vector, floor)
            for text, vector in zip(texts, vectors, strict=True)
        ]
        distinct: dict[str, int] = {}
        for place in fuse(zip(found, (1, ANCHOR_WEIGHT), strict=False)):
            distinct.setdefault(" ".join(corpus.rows[place].chunk.text.split()), place)
        best = await self._reranked(corpus, next(iter(texts), ""), list(distinct.values()))
        best = _varied(corpus, best)[:count]
        return [(corpus.rows[p], max(each.get(p, 0) for each in found)) for p in best]

    async def _embedded(
        self, corpus: Corpus, texts: list[str]
    ) -> tuple[Sequence[Vector | None], Floor]:
        if self.meaning and corpus.vectors and (asked := await self.meaning.embed(texts, "query")):
            lengths = {len(next(iter(held.values()))) for held in corpus.vectors.values()}
            floor = await self.meaning.floor()
            if floor is not None and lengths == {len(asked[0].array)}:
                return [each.array for each in asked], floor
        return [None] * len(texts), Floor(1, 1)

    async def _relevant(
        self, corpus: Corpus, text: str, vector: Vector | None, floor: Floor
    ) -> dict[int, float]:
        terms = await asyncio.to_thread(tokenize, text)
        scores = await asyncio.to_thread(corpus.words.scores, terms)
        by_words = [int(p) for p in (-scores).argsort(kind="stable")[:DEPTH] if scores[p] > 0]
        if vector is None:
            ranking = by_words
        elif self.mode == "fusion":
            ranking = fuse([(await self._nearest(corpus, vector), 1), (by_words, 1)])
        else:
            ranking = await self._nearest(corpus, vector)
            if self.mode == "vectors-bm25":
                ranking[:SHORTLIST] = sorted(ranking[:SHORTLIST], key=lambda p: -scores[p])
            unembedded = [p for p in by_words if corpus.rows[p].vector is None]
            ranking = fuse([(ranking, 1), (unembedded, 1)])

        def relevance(place: int) -> float:
            cover, own = corpus.words.cover(terms, place), corpus.rows[place].vector
            if vector is None or own is None:
                return cover if cover >= LEAST_COVER else 0.0
            cosine = float(own @ vector)
            return min(max(cosine, 0.01), 1.0) if cosine >= floor.under(cover) else 0.0

        return {place: score for place in ranking if (score := relevance(place))}

    async def _nearest(self, corpus: Corpus, vector: Vector) -> list[int]:
        hits = [
            (-cosine, corpus.places[owner, name])
            for owner, vectors in corpus.vectors.items()
            for name, cosine in await self.index.nearest(owner, "notes", vectors, vector, DEPTH)
            if name in vectors
        ]
        return [place for _, place in sorted(hits)[:DEPTH]]

    async def _reranked(self, corpus: Corpus, query: str, ranking: list[int]) -> list[int]:
        shortlist = ranking[:SHORTLIST]
        if self.reranker is None or len(shortlist) < 2:
            return ranking
        try:
            texts = [corpus.rows[place].chunk.searched for place in shortlist]
            scores = dict(zip(shortlist, await self.reranker.scores(query, texts), strict=True))
        except ModelTrouble as error:
            log.info("The re-ranker failed", extra={"trouble": error.trouble})
            return ranking
        # Alone it did worse on maths than the ranking that it was given, so it gets only a vote.
        again = sorted(shortlist, key=lambda place: -scores[place])
        return fuse([(ranking, 1), (again, RERANKER_WEIGHT)])


def _varied(corpus: Corpus, ranking: list[int]) -> list[int]:
    seen: Counter[object] = Counter()
    is_surplus = {}
    for place in ranking:
        seen[corpus.rows[place].section] += 1
        is_surplus[place] = seen[corpus.rows[place].section] > MOST_OF_A_SECTION
    return sorted(ranking, key=is_surplus.__getitem__)


def fuse(rankings: Iterable[tuple[Iterable[int], float]]) -> list[int]:
    """Merge weighted rankings by reciprocal rank. A tie goes to the earlier ranking."""
    totals: dict[int, float] = defaultdict(float)
    for ranking, weight in rankings:
        for rank, place in enumerate(ranking, 1):
            totals[place] += weight / (RANK_OFFSET + rank)
    return sorted(totals, key=lambda place: -totals[place])
