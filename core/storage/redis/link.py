"""The connection to Redis. It waits out a restart, and names the faults that it cannot."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from redis import exceptions
from redis.asyncio import BlockingConnectionPool, Redis
from redis.commands.core import AsyncScript

from core.storage.redis import scripts
from core.values.errors import SetupError, StoreFull, StoreUnavailable

log = logging.getLogger(__name__)
T = TypeVar("T")

PATIENCE_SECONDS = 30.0  # how long one request waits for a server that is away
SOCKET_SECONDS = 10.0
MOST_CONNECTIONS = 32
AWAY = (exceptions.ConnectionError, exceptions.TimeoutError, exceptions.ReadOnlyError)


@dataclass
class _Hold:
    job: str
    token: str


_hold: ContextVar[_Hold | None] = ContextVar("hold", default=None)


class Link:
    def __init__(self, client: Redis) -> None:
        self.client = client
        self._scripts: dict[str, AsyncScript] = {}

    async def run(self, script: str, *arguments: str | bytes | float) -> Any:
        """Run one of `scripts`, each of which is atomic and safe to repeat."""
        if script not in self._scripts:
            self._scripts[script] = self.client.register_script(scripts.PRELUDE + script)
        hold = _hold.get() or _Hold("", "")
        call = partial(self._scripts[script], args=[hold.job, hold.token, *arguments])
        return await self.patiently(call)

    async def patiently(self, request: Callable[[], Awaitable[T]]) -> T:
        """Make a request that is safe to repeat."""
        deadline, pause = time.monotonic() + PATIENCE_SECONDS, 0.05
        while True:
            try:
                return await request()
            except AWAY as error:
                if time.monotonic() > deadline:
                    raise StoreUnavailable from error
            except exceptions.ResponseError as error:
                if isinstance(error, exceptions.OutOfMemoryError) or "MISCONF" in str(error):
                    raise StoreFull from error
                if str(error).startswith(scripts.TAKEN_OVER):
                    raise StoreUnavailable from error
                raise
            await asyncio.sleep(pause)
            pause = min(pause * 2, 1.0)

    @asynccontextmanager
    async def holding(self, job: str) -> AsyncIterator[int]:
        """Take a job from whoever had it, whose writes then fail. Give the count of its starts."""
        hold = _Hold(job, secrets.token_hex(8))
        tries = await self.run(scripts.TAKE, job, hold.token)
        outer = _hold.set(hold)
        try:
            yield tries
        finally:
            _hold.reset(outer)
            hold.job = ""  # a task that the job started may outlive it
        await self.run(scripts.RELEASE, job, hold.token)

    async def has_query_engine(self) -> bool:
        try:
            await self.patiently(partial(self.client.execute_command, "FT._LIST"))
        except exceptions.ResponseError:
            return False
        return not self.client.get_connection_kwargs().get("db")  # it indexes only database 0


@asynccontextmanager
async def connect(url: str) -> AsyncIterator[Link]:
    """Connect, or raise SetupError. Its message never holds the address, which holds a password."""
    try:
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=MOST_CONNECTIONS,
            timeout=SOCKET_SECONDS,
            socket_timeout=SOCKET_SECONDS,
            socket_connect_timeout=SOCKET_SECONDS,
            protocol=2,
        )
    except ValueError:
        raise SetupError(
            "REDIS_URL must look like redis://:PASSWORD@HOST:6379/0, with any / ? # or @ in the"
            " password percent-encoded."
        ) from None
    async with Redis.from_pool(pool) as client:
        try:
            await client.ping()
        except exceptions.BusyLoadingError:
            log.warning("Redis is still loading its data")
        except exceptions.AuthenticationError:
            raise SetupError("Redis refused the password. Check the one in REDIS_URL.") from None
        except (exceptions.RedisError, TypeError) as error:
            raise SetupError(
                f"Cannot use Redis ({type(error).__name__}). Start the server, or check REDIS_URL."
            ) from None
        yield Link(client)
