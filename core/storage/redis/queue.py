"""The queue: pydocket hands out the jobs, and a Redis channel carries their news."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from datetime import timedelta

from docket import Docket, Worker
from redis.exceptions import RedisError

from core.storage.queue import Listener, Work
from core.storage.redis.link import Link, connect
from core.storage.redis.scripts import PREFIX
from core.values.errors import StoreFull, StoreUnavailable

log = logging.getLogger(__name__)

SILENCE_SECONDS = 10.0  # a worker that says nothing for this long loses its jobs to another
RECONNECT_SECONDS = 1.0
_NEWS = f"{PREFIX}news"
_AHEAD = f"{PREFIX}ahead"


_worker: ContextVar[Callable[[str], Awaitable[None]]] = ContextVar("worker")


async def answer(job: str) -> None:
    """The queue's one task. A gateway only names it."""
    await _worker.get()(job)


class RedisQueue:
    def __init__(self, link: Link, docket: Docket) -> None:
        self._link = link
        self._docket = docket
        self._listeners: dict[str, Listener] = {}
        self._take: Callable[[bytes], None] | None = None

    async def submit(self, job: str) -> None:
        await self._link.patiently(lambda: self._docket.add(answer, key=job)(job))

    @contextmanager
    def listening(self, job: str, listener: Listener) -> Iterator[None]:
        self._listeners[job] = listener
        try:
            yield
        finally:
            del self._listeners[job]

    async def announce(self, job: str, progress: str | None) -> None:
        with suppress(RedisError):
            await self._link.client.publish(_NEWS, json.dumps([job, progress]))

    async def send_ahead(self, parcel: bytes) -> None:
        with suppress(RedisError):
            await self._link.client.publish(_AHEAD, parcel)

    def on_sent_ahead(self, take: Callable[[bytes], None]) -> None:
        self._take = take

    async def work(self, work: Work, at_once: int) -> None:
        async def run(job: str) -> None:
            try:
                async with self._link.holding(job) as tries:
                    await work(job, tries)
            except (StoreUnavailable, StoreFull) as error:
                log.warning("A turn could not be stored, and will be run again", exc_info=error)
            else:
                await self.announce(job, None)

        _worker.set(run)
        self._docket.register(answer)
        async with Worker(
            self._docket,
            concurrency=at_once,
            redelivery_timeout=timedelta(seconds=SILENCE_SECONDS),
            reconnection_delay=timedelta(seconds=RECONNECT_SECONDS),
            scheduling_resolution=timedelta(seconds=5),  # no job is set for later
            schedule_automatic_tasks=False,
        ) as worker:
            await worker.run_forever()

    async def hear(self) -> None:
        """Pass on the news, until cancelled."""
        while True:
            with suppress(RedisError):
                async with self._link.client.pubsub(ignore_subscribe_messages=True) as news:
                    await news.subscribe(_NEWS)
                    while True:
                        if self._take and _AHEAD.encode() not in news.channels:
                            await news.subscribe(_AHEAD)
                        if message := await news.get_message(timeout=RECONNECT_SECONDS):
                            await self._pass_on(message["channel"].decode(), message["data"])
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _pass_on(self, channel: str, data: bytes) -> None:
        try:
            if channel == _AHEAD and self._take:
                return self._take(data)
            job, progress = json.loads(data)
            if listener := self._listeners.get(job):
                await listener(progress)
        except Exception:
            log.exception("A worker's news could not be passed on")


@asynccontextmanager
async def open_redis_queue(url: str) -> AsyncIterator[RedisQueue]:
    # With no time to live, a job leaves no trace once it is done.
    docket = Docket(name=f"{PREFIX}queue", url=url, execution_ttl=timedelta(0))
    async with connect(url) as link, docket:
        queue = RedisQueue(link, docket)
        hearing = asyncio.create_task(queue.hear())
        try:
            yield queue
        finally:
            hearing.cancel()
            await asyncio.wait([hearing])
