"""/health and /metrics, for a supervisor and for Prometheus."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.settings import Settings
from core.storage.formats import ABOUT
from core.storage.store import Entry, Store
from core.values.errors import StoreFull, StoreUnavailable

log = logging.getLogger(__name__)

HEALTH_SECONDS = 3.0


@asynccontextmanager
async def monitoring(settings: Settings, store: Store, stop: asyncio.Event) -> AsyncIterator[None]:
    """Listen during a block. A port that is taken is no reason to leave students unanswered."""

    async def health(_: web.Request) -> web.Response:
        state = "stopping" if stop.is_set() else await _state_of(store)
        return web.json_response({"status": state}, status=200 if state == "ok" else 503)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=HEALTH_SECONDS)
    await runner.setup()
    try:
        if port := settings.mathtutor_monitor_port:
            await web.TCPSite(runner, settings.mathtutor_monitor_listen, port).start()
    except OSError as error:
        log.warning(
            "No /health or /metrics: give each process its own MATHTUTOR_MONITOR_PORT, and check"
            " MATHTUTOR_MONITOR_LISTEN",
            extra={"cause": error.strerror},
        )
    try:
        yield
    finally:
        await runner.cleanup()


async def _state_of(store: Store) -> str:
    try:
        async with asyncio.timeout(HEALTH_SECONDS):
            await store.write(ABOUT, [Entry("health", "true", expires=0)])
    except StoreFull:
        return "store-full"
    except (StoreUnavailable, TimeoutError):
        return "store-unavailable"
    return "ok"
