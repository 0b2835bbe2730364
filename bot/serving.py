"""Run the bots, a worker, or both, until told to stop. Then finish what is in hand."""

import asyncio
import logging
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from bot import recent_cards
from bot.app import open_services
from bot.monitor import monitoring
from bot.platforms import connected
from bot.settings import Settings
from bot.wiring.queue import build_limits, open_queue
from core.engine.pool import Pool
from core.inbox.chores import do_chores
from core.inbox.relay import work
from core.tutor import Tutor

log = logging.getLogger(__name__)

DRAIN_SECONDS = 45.0  # for a worker's turns in hand; another worker takes what is left


async def serve(settings: Settings, pool: Pool, *, bots: bool, turns: bool) -> None:
    """Serve until SIGINT or SIGTERM. If one part fails, the others stop too and the error shows."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    async with AsyncExitStack() as stack:
        services = await stack.enter_async_context(open_services(settings, pool=pool))
        queue = await stack.enter_async_context(open_queue(settings))
        await stack.enter_async_context(monitoring(settings, services.store, stop))
        if turns:
            await stack.enter_async_context(_beside(do_chores(services), stop, 1.0))
        if turns and queue:
            # Cards would cross Redis in the clear, so with a storage key the gateway draws them.
            sends_cards = not (bots or settings.mathtutor_storage_key)
            draw = recent_cards.DrawnAhead().pack if sends_cards else None
            working = work(services, queue, settings.mathtutor_worker_turns, draw)
            # Beside bots it outlasts them, and they have already waited for their answers.
            await stack.enter_async_context(_beside(working, stop, 1.0 if bots else DRAIN_SECONDS))
            log.info("Taking turns from the queue")
        if bots and queue:
            queue.on_sent_ahead(recent_cards.unpack)
        if bots:
            await _serve_bots(Tutor(services, build_limits(settings), queue), settings, stop)
        else:
            await stop.wait()
    log.info("Stopped")


async def _serve_bots(tutor: Tutor, settings: Settings, stop: asyncio.Event) -> None:
    bots = [asyncio.create_task(each.serve(tutor, settings, stop)) for each in connected(settings)]
    try:
        await asyncio.wait(bots, return_when=asyncio.FIRST_COMPLETED)
    finally:
        stop.set()
        await asyncio.wait(bots)
    await asyncio.gather(*bots)


@asynccontextmanager
async def _beside(
    service: Coroutine[Any, Any, None], stop: asyncio.Event, grace: float
) -> AsyncIterator[None]:
    """Run a service during a block. Then cancel it, and again each time that the grace runs out."""
    task = asyncio.create_task(service)
    task.add_done_callback(lambda _: stop.set())
    try:
        yield
    finally:
        while task.cancel():
            await asyncio.wait([task], timeout=grace)
            grace = min(grace, 2.0)
    if not task.cancelled():
        task.result()
