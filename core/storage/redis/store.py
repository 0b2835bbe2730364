"""The store on Redis, which any number of processes can share."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from langgraph.checkpoint.serde.base import SerializerProtocol
from redis.exceptions import ResponseError

from core.storage.redis import scripts
from core.storage.redis.checkpoints import RedisSaver
from core.storage.redis.link import Link, connect
from core.storage.store import FOREVER, Entry
from core.storage.vectors import ExactIndex, VectorIndex

log = logging.getLogger(__name__)

REWRITE_SECONDS = 120


class RedisStore:
    def __init__(
        self, link: Link, serializer: SerializerProtocol, clock: Callable[[], float]
    ) -> None:
        self.link = link
        self.checkpointer = RedisSaver(link, serializer)
        self.vectors: VectorIndex = ExactIndex()
        self._clock = clock
        self._rewriting = asyncio.Lock()

    async def get(self, namespace: str, key: str) -> str | None:
        value = await self.link.run(scripts.GET, namespace, key, self._clock())
        return None if value is None else value.decode()

    async def scan(self, namespace: str, prefix: str = "") -> dict[str, str]:
        rows = await self.link.run(scripts.SCAN, namespace, prefix, self._clock())
        return {key.decode(): value.decode() for key, value, _ in rows}

    async def entries(self, namespace: str) -> list[Entry]:
        rows = await self.link.run(scripts.SCAN, namespace, "", self._clock())
        return [Entry(k.decode(), v.decode(), float(expires or FOREVER)) for k, v, expires in rows]

    async def write(self, namespace: str, entries: Sequence[Entry]) -> None:
        # Deletions go last. A server with no room refuses a script only at its first write.
        latest = sorted({e.key: e for e in entries}.values(), key=lambda e: e.value is None)
        parts = [part for entry in latest for part in _parts(entry)]
        await self.link.run(scripts.WRITE, namespace, *parts)

    async def swap(self, namespace: str, entry: Entry, expected: str | None) -> bool:
        arguments = (self._clock(), _marked(expected), secrets.token_hex(8), *_parts(entry))
        return bool(await self.link.run(scripts.SWAP, namespace, *arguments))

    async def namespaces(self, prefix: str) -> list[str]:
        return [n.decode() for n in await self.link.run(scripts.STARTING, "namespaces", prefix)]

    async def erase(self, namespace: str) -> None:
        await self.link.run(scripts.ERASE, namespace)

    @asynccontextmanager
    async def spare_room(self) -> AsyncIterator[None]:
        yield  # a server that is out of memory still deletes

    async def scrub(self) -> None:
        """Ask the server to write its files afresh, which it does in the background."""
        try:
            await self.link.patiently(self._rewrite_files)
        except ResponseError:  # a hosted server keeps these commands to itself
            log.warning("Redis keeps what was erased in its files until it next rewrites them")

    async def _rewrite_files(self) -> None:
        client = self.link.client
        async with self._rewriting:
            for _ in range(REWRITE_SECONDS * 10):  # one that is under way began before the erasure
                info = await client.info("persistence")
                if not (info["aof_rewrite_in_progress"] or info["rdb_bgsave_in_progress"]):
                    break
                await asyncio.sleep(0.1)
            if info["aof_enabled"]:
                await client.bgrewriteaof()
            if (await client.config_get("save")).get("save"):
                await client.bgsave(schedule=True)

    async def purge(self) -> None:
        now = self._clock()
        while await self.link.run(scripts.PURGE, now):
            pass
        while await self.link.run(scripts.PURGE_VECTORS):
            pass


@asynccontextmanager
async def open_redis(
    url: str, serializer: SerializerProtocol, clock: Callable[[], float]
) -> AsyncIterator[RedisStore]:
    async with connect(url) as link:
        store = RedisStore(link, serializer, clock)
        if await link.has_query_engine():
            from core.storage.redis.index import HnswIndex

            store.vectors = HnswIndex(link)
        yield store


def _parts(entry: Entry) -> tuple[str, str, str | float]:
    return entry.key, _marked(entry.value), float(entry.expires) if entry.expires < FOREVER else ""


def _marked(value: str | None) -> str:
    return "" if value is None else f"={value}"
