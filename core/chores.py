"""Work that is done on a schedule. Any process may do a chore, so each is safe to repeat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from core.agent.kit import Kit

log = logging.getLogger(__name__)

Chore = Callable[[Kit], Awaitable[object]]


async def _purge(kit: Kit) -> None:
    await kit.store.purge()


# Each chore, and the seconds between its runs.
CHORES: tuple[tuple[Chore, float], ...] = ((_purge, 3600),)


async def do_chores(kit: Kit) -> None:
    """Do each chore now and then at its interval, until cancelled."""
    await asyncio.gather(*(_repeat(chore, seconds, kit) for chore, seconds in CHORES))


async def _repeat(chore: Chore, seconds: float, kit: Kit) -> None:
    while True:
        try:
            await chore(kit)
        except Exception:
            log.exception("A chore failed", extra={"job": chore.__name__})
        await asyncio.sleep(seconds)
