"""Vectors as they are stored, and the index that finds the nearest."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Protocol

from pydantic import ConfigDict, Field

from core.knowledge.search.recent import Recent
from core.record import Record

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

MOST_NUMBERS_HELD = 50_000_000  # 200 MB


class Embedding(Record):
    """A text's meaning. It may be compared only with another from the same model."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    model: str
    vector: bytes = Field(repr=False)  # of length one, as little-endian float16


@dataclass(frozen=True)
class Collection:
    """Some vectors of one owner. The store holds them, and an index is only ever a copy."""

    namespace: str
    name: str  # "notes" or "episodes"
    edition: str  # it differs whenever `load` would give something else
    load: Callable[[], Awaitable[Mapping[str, Embedding]]]  # by id


class VectorIndex(Protocol):
    async def nearest(
        self, collection: Collection, query: Embedding, count: int
    ) -> dict[str, float]:
        """Give ids with their cosines, nearest first, among vectors of the query's own model."""

    async def forget(self, namespace: str) -> None:
        """Drop every copy of an owner's vectors."""


class FaissIndex:
    """Exact search in this process's memory, which holds the collections that were used last."""

    def __init__(self) -> None:
        self._held: Recent[tuple[str, str], tuple[list[str], Any]] = Recent(MOST_NUMBERS_HELD)

    async def nearest(
        self, collection: Collection, query: Embedding, count: int
    ) -> dict[str, float]:
        place = (collection.namespace, collection.name)
        edition = (collection.edition, query.model, len(query.vector))
        if (held := self._held.get(place, edition)) is None:
            vectors = comparable(await collection.load(), query)
            if not vectors:
                return {}
            held = list(vectors), await asyncio.to_thread(_flat_index, vectors.values())
            self._held.put(place, edition, held, held[1].ntotal * held[1].d)
        ids, index = held
        cosines, rows = await asyncio.to_thread(
            index.search, unpack([query.vector]), min(count, len(ids))
        )
        return {ids[row]: float(cosine) for row, cosine in zip(rows[0], cosines[0], strict=True)}

    async def forget(self, namespace: str) -> None:
        self._held.drop(lambda place: place[0] == namespace)


def comparable(embeddings: Mapping[str, Embedding], query: Embedding) -> dict[str, bytes]:
    """Keep the vectors that the query's own model made."""
    return {
        name: embedding.vector
        for name, embedding in embeddings.items()
        if embedding.model == query.model and len(embedding.vector) == len(query.vector)
    }


def pack(rows: ArrayLike) -> list[bytes]:
    """Scale each row to length one, and write it compactly."""
    import numpy as np

    matrix = np.asarray(rows, np.float32)
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True).clip(min=1e-12)
    return [row.tobytes() for row in (matrix / lengths).astype("<f2")]


def unpack(vectors: Iterable[bytes]) -> NDArray[np.float32]:
    """Read vectors of one length as the rows of a matrix."""
    import numpy as np

    return np.stack([np.frombuffer(vector, "<f2") for vector in vectors]).astype(np.float32)


def _flat_index(vectors: Iterable[bytes]) -> Any:
    import faiss

    matrix = unpack(vectors)
    index = faiss.IndexFlatIP(matrix.shape[1])
    index.add(matrix)
    return index
