"""Settings become the store. Redis's libraries are imported only if it is used."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib.util import find_spec

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from bot.findings import Finding
from bot.settings import Settings
from core.agent.checkpoints import LeanSerializer
from core.storage.damage import check_whole
from core.storage.formats import FORMAT_VERSION
from core.storage.opening import ready
from core.storage.sqlite import FILE_NAME, open_sqlite
from core.storage.store import Store
from core.values.errors import SetupError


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
    return LeanSerializer()


async def examine_storage(settings: Settings) -> list[Finding]:
    try:
        if not settings.redis_url:
            await check_whole(settings.mathtutor_data_dir / FILE_NAME)
        async with open_store(settings):  # opening takes the write lock
            place = "Redis" if settings.redis_url else settings.mathtutor_data_dir
            sealed = "encrypted" if settings.mathtutor_storage_key else "not encrypted"
            findings = [Finding("ok", f"{place}, format {FORMAT_VERSION}, {sealed}")]
        if settings.redis_url:
            findings += await _examine_redis(settings.redis_url.get_secret_value())
    except SetupError as error:
        return [Finding("problem", str(error))]
    if not find_spec("faiss"):
        say = "FAISS is not installed, so notes and memories are found by their words alone."
        findings.append(Finding("note", say, "docs/install.md says which machines can have it."))
    return findings


async def _examine_redis(url: str) -> list[Finding]:
    from core.storage.redis.risks import Risk, risks_of

    findings = {
        Risk.NO_LOG: Finding(
            "problem",
            "Redis keeps no log on disk, so a crash would lose students' latest work.",
            "Set appendonly yes and appendfsync always on the server.",
        ),
        Risk.EVICTS: Finding(
            "problem",
            "Redis would delete students' records when its memory is full.",
            "Set maxmemory-policy noeviction on the server.",
        ),
        Risk.UNKNOWN: Finding(
            "note",
            "Redis does not say whether it keeps all of its data.",
            "Check its settings against docs/deployment.md.",
        ),
    }
    return [findings[risk] for risk in await risks_of(url)]
