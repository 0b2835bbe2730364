"""Nearest neighbours by cosine. The vectors' owner stores them; an index only mirrors them."""

import asyncio
from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

if TYPE_CHECKING:
    from numpy.typing import NDArray

Vector: TypeAlias = "NDArray[Any]"
Hit = tuple[str, float]  # an id, and its cosine with the query


class VectorIndex(Protocol):
    async def nearest(
        self, namespace: str, name: str, vectors: Mapping[str, Vector], query: Vector, k: int
    ) -> list[Hit]:
        """Find the k nearest in a collection, best first.

        `vectors` is the whole of the collection that the namespace now holds under that name.
        The vector of an id never changes.
        """


class ExactIndex:
    """Compares the query with every vector, in FAISS. It keeps nothing between searches."""

    async def nearest(
        self, namespace: str, name: str, vectors: Mapping[str, Vector], query: Vector, k: int
    ) -> list[Hit]:
        if not vectors or k < 1 or not find_spec("faiss"):  # some machines have no wheel of it
            return []
        return await asyncio.to_thread(_search, dict(vectors), query, k)


def _search(vectors: dict[str, Vector], query: Vector, k: int) -> list[Hit]:
    import faiss
    import numpy as np

    ids = list(vectors)
    rows = np.array([query, *vectors.values()], dtype=np.float32)
    faiss.normalize_L2(rows)
    faiss.omp_set_num_threads(1)  # searches already run side by side
    scores, places = faiss.knn(rows[:1], rows[1:], min(k, len(ids)), faiss.METRIC_INNER_PRODUCT)
    found = zip(places[0], scores[0], strict=True)
    return [(ids[place], float(score)) for place, score in found if place >= 0]
