"""Rank chunks by BM25, and judge whether their words bear on a question at all."""

import math
from collections.abc import Hashable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from rank_bm25 import BM25Okapi

from core.knowledge.search.tokens import is_word, tokenize
from core.knowledge.search.vocabulary import maths_terms

PAIR_WEIGHT = 0.3  # of two terms side by side, as in "chain rule"
SECTION_WEIGHT = 0.3  # of the other chunks under the same heading
MATHS_WEIGHT = 2.0
LEAST_PLAIN_COVER = 0.75  # where no maths word is shared

Scores = NDArray[np.float64]


class _Bm25(BM25Okapi):
    def _calc_idf(self, nd: dict[str, int]) -> None:
        """Use Lucene's weights. Okapi's are zero or less in notes of a page or two."""
        self.idf = {term: self.weight(count) for term, count in nd.items()}

    def weight(self, count: int) -> float:
        return math.log(1 + (self.corpus_size - count + 0.5) / (count + 0.5))


class Words:
    def __init__(self, texts: Sequence[tuple[str, str]], sections: Sequence[Hashable]) -> None:
        """Index each heading with its text. Chunks of one section lift one another."""
        self._headings = [tokenize(heading) for heading, _ in texts]
        bodies = [tokenize(text) or [""] for _, text in texts]
        self._bm25 = _Bm25(
            [
                [*heading, *_pairs(heading), *body, *_pairs(body)]
                for heading, body in zip(self._headings, bodies, strict=True)
            ],
            k1=1.2,
        )
        numbers: dict[Hashable, int] = {}
        self._sections = np.array([numbers.setdefault(s, len(numbers)) for s in sections])

    def scores(self, terms: list[str]) -> Scores:
        own = self._scores(terms) + PAIR_WEIGHT * self._scores(_pairs(terms))
        means = np.bincount(self._sections, own) / np.bincount(self._sections)
        return (1 - SECTION_WEIGHT) * own + SECTION_WEIGHT * means[self._sections]

    def cover(self, terms: list[str], row: int) -> float:
        """Give the share of a question's weight that a chunk holds, or 0 if that is by chance."""
        asked = {term for term in terms if is_word(term)} or set(terms)
        counts = self._bm25.doc_freqs[row]
        held = {term for term in asked if term in counts}
        if not held:
            return 0.0
        share = sum(map(self._weight, held)) / sum(map(self._weight, asked))
        if held & maths_terms() or not all(map(is_word, held)):
            return share
        # Everyday words count only where they are the subject: titled, repeated, or a phrase.
        is_subject = (
            held & set(self._headings[row])
            or all(counts[term] > 1 for term in held)
            or any(pair in counts for pair in _pairs(terms))
        )
        return share if is_subject and share >= LEAST_PLAIN_COVER else 0.0

    def _scores(self, terms: list[str]) -> Scores:
        return self._bm25.get_scores([t for t in dict.fromkeys(terms) if t in self._bm25.idf])

    def _weight(self, term: str) -> float:
        """A maths word that the notes never use says most: they are about something else."""
        known: float | None = self._bm25.idf.get(term)
        if term not in maths_terms():
            return known or self._bm25.weight(1)
        return MATHS_WEIGHT * (known or MATHS_WEIGHT * self._bm25.weight(1))


def _pairs(terms: list[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(terms)]
