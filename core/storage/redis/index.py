"""Nearest neighbours in an HNSW index, on a Redis that has the query engine.

A collection is copied in when it is searched, and the copy is dropped a day after it was made.
"""

import asyncio
import hashlib
import logging
from collections.abc import Mapping

import numpy as np
from redis.exceptions import RedisError
from redisvl.exceptions import RedisVLError
from redisvl.index import AsyncSearchIndex
from redisvl.query import VectorQuery
from redisvl.query.filter import Tag

from core.storage.redis import scripts
from core.storage.redis.link import Link
from core.storage.vectors import ExactIndex, Hit, Vector
from core.values.errors import StoreFull

log = logging.getLogger(__name__)

BATCH = 200  # vectors in one script, during which the server does nothing else
BREADTH = 200  # how many candidates a search keeps in hand


class HnswIndex:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._indexes: dict[int, AsyncSearchIndex] = {}  # by the vectors' length
        self._creating = asyncio.Lock()

    async def nearest(
        self, namespace: str, name: str, vectors: Mapping[str, Vector], query: Vector, k: int
    ) -> list[Hit]:
        if not vectors or k < 1:
            return []
        collection = _digest(namespace, name, str(len(query)))
        try:
            index = await self._index(len(query))
            await self._mirror(namespace, collection, f"{index.prefix}:{collection}:", vectors)
            found = await index.query(_search(collection, query, k))
            hits = [(row["item"], 1 - float(row["vector_distance"])) for row in found]
            if len(hits) == min(k, len(vectors)) and all(item in vectors for item, _ in hits):
                return hits  # or else another worker has just changed the collection
        except (RedisError, RedisVLError, StoreFull) as error:
            self._indexes.clear()
            log.warning("The vector index failed, so FAISS is searching", exc_info=error)
        return await ExactIndex().nearest(namespace, name, vectors, query, k)

    async def _mirror(
        self, namespace: str, collection: str, prefix: str, vectors: Mapping[str, Vector]
    ) -> None:
        run = self._link.run
        edition, place = _digest(*sorted(vectors)), (namespace, prefix)
        held = await run(scripts.MIRRORED, *place, edition)
        if held is None:
            return
        have = {item.decode() for item in held}
        changes: list[tuple[str, bytes]] = [(item, b"") for item in have - vectors.keys()]
        changes += [(item, _bytes(vectors[item])) for item in vectors.keys() - have]
        for start in range(0, len(changes), BATCH):
            pairs = [part for change in changes[start : start + BATCH] for part in change]
            await run(scripts.MIRROR, *place, collection, *pairs)
        await run(scripts.SET_EDITION, *place, edition)

    async def _index(self, size: int) -> AsyncSearchIndex:
        async with self._creating:
            if size not in self._indexes:
                name = f"{scripts.PREFIX}vector:{size}"
                shape = {"dims": size, "algorithm": "hnsw", "distance_metric": "cosine"}
                fields = [
                    {"name": "collection", "type": "tag"},
                    {"name": "vector", "type": "vector", "attrs": shape},
                ]
                index = AsyncSearchIndex.from_dict(
                    {"index": {"name": name, "prefix": name}, "fields": fields},
                    redis_client=self._link.client,
                )
                await index.create()
                self._indexes[size] = index
            return self._indexes[size]


def _search(collection: str, query: Vector, k: int) -> VectorQuery:
    return VectorQuery(
        _bytes(query),
        "vector",
        return_fields=["item"],
        filter_expression=Tag("collection") == collection,
        num_results=k,
        ef_runtime=max(k, BREADTH),
    )


def _bytes(vector: Vector) -> bytes:
    return np.asarray(vector, "<f4").tobytes()


def _digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=12).hexdigest()
