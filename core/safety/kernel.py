"""Kernel ridge regression from texts to labels. It is one linear solve, with nothing to iterate.

Two texts are alike by their embeddings, and a little by their spelling, which keeps what an
embedding blurs: a misspelt word, or who did what to whom.
"""

import re
from collections.abc import Mapping, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import ArrayLike, NDArray

Matrix = NDArray[np.float32]

# Chosen by leaving out one example at a time.
SHARPNESS = 2
SPELLING = 0.3
PENALTY = 0.2
BUCKETS = 4096  # that runs of four letters are hashed into


class Fitted:
    def __init__(self, examples: Mapping[str, Sequence[str]], vectors: ArrayLike) -> None:
        """Take one vector for each example, in their order."""
        self.labels = tuple(examples)
        counts = _letter_runs([text for texts in examples.values() for text in texts])
        self._rarity = np.log(len(counts) / (1 + counts.sum(axis=0))).clip(0)
        self._meanings, self._spellings = _unit(vectors), _unit(counts * self._rarity)
        self._wanted = np.repeat(np.eye(len(examples)), [*map(len, examples.values())], axis=0)
        self._weights = np.linalg.solve(self._system(), self._wanted)

    def scores(self, texts: Sequence[str], vectors: ArrayLike) -> list[dict[str, float]]:
        """Score each label: near 1 for a text like its examples, and near 0 for one like others."""
        likeness = self._likeness(_unit(vectors), _unit(_letter_runs(texts) * self._rarity))
        return self._named(likeness @ self._weights)

    def left_out(self) -> list[dict[str, float]]:
        """Score each example as if it alone had not been learnt, to choose a threshold by."""
        leverage = np.diag(np.linalg.inv(self._system()))[:, None]
        return self._named(self._wanted - self._weights / leverage)

    def _system(self) -> NDArray[np.float64]:
        likeness = self._likeness(self._meanings, self._spellings)
        return likeness + PENALTY * np.eye(len(likeness))

    def _likeness(self, meanings: Matrix, spellings: Matrix) -> Matrix:
        by_meaning = np.exp(SHARPNESS * (meanings @ self._meanings.T - 1))
        return 1 + by_meaning + SPELLING * (spellings @ self._spellings.T)

    def _named(self, rows: NDArray[np.float64]) -> list[dict[str, float]]:
        return [dict(zip(self.labels, row, strict=True)) for row in rows.tolist()]


def _letter_runs(texts: Sequence[str]) -> Matrix:
    present = np.zeros((len(texts), BUCKETS), np.float32)
    for row, text in zip(present, texts, strict=True):
        plain = " ".join(["", *re.findall(r"\w+", re.sub("['’]", "", text.lower())), ""])
        row[[crc32(plain[n : n + 4].encode()) % BUCKETS for n in range(len(plain) - 3)]] = 1
    return present


def _unit(rows: ArrayLike) -> Matrix:
    matrix = np.asarray(rows, np.float32)
    return matrix / np.linalg.norm(matrix, axis=1, keepdims=True).clip(1e-9)
