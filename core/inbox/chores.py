"""Work that is done on a schedule. Any process may do a chore, so each is safe to repeat."""

import asyncio
import logging
import pkgutil
from dataclasses import dataclass

from core.services.services import Services
from core.storage.records import DAY

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Chore:
    job: str  # "module:function", of the services; imported on first use
    every: float  # seconds
    first: float = 60  # seconds after the start, so that a short command does not pay for it


async def purge(services: Services) -> None:
    await services.store.purge()


CHORES = (
    Chore("core.inbox.chores:purge", 3600, first=0),
    Chore("core.memory.pruning:prune", DAY),
    Chore("core.memory.embedding:embed_new", 300),
    Chore("core.classroom.upkeep:tidy_classes", DAY),
)


async def do_chores(services: Services) -> None:
    """Do each chore at its interval, until cancelled."""
    await asyncio.gather(*(_repeat(chore, services) for chore in CHORES))


async def _repeat(chore: Chore, services: Services) -> None:
    await asyncio.sleep(chore.first)
    while True:
        try:
            await pkgutil.resolve_name(chore.job)(services)
        except Exception:
            log.exception("A chore failed", extra={"job": chore.job})
        await asyncio.sleep(chore.every)
