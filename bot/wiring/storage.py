"""Settings become the store. Redis's libraries are imported only if it is used."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from bot.settings import Settings
from core.agent.state import CHECKPOINTED
from core.storage.opening import ready
from core.storage.sqlite import FILE_NAME, open_sqlite
from core.storage.store import Store


@asynccontextmanager
async def open_store(
    settings: Settings, clock: Callable[[], float] = time.time
) -> AsyncIterator[Store]:
    """Open the store alone."""
    opening: AbstractAsyncContextManager[Store]
    if settings.redis_url:
        from core.storage.redis.store import open_redis

        opening = open_redis(settings.redis_url.get_secret_value(), serializer(), clock)
    else:
        opening = open_sqlite(settings.mathtutor_data_dir / FILE_NAME, serializer(), clock)
    async with opening as store:
        yield await ready(store, settings.mathtutor_storage_key)


def serializer() -> JsonPlusSerializer:
    allowed = [(kind.__module__, kind.__name__) for kind in CHECKPOINTED]
    return JsonPlusSerializer(allowed_msgpack_modules=allowed)
