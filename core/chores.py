"""Work that is done on a schedule. Any process may do a chore, so each is safe to repeat."""

import asyncio
import logging
import pkgutil
from dataclasses import dataclass

from core.agent.kit import Kit
from core.storage.shelf import DAY

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Chore:
    job: str  # "module:function", of a kit; imported on first use
    every: float  # seconds
    first: float = 60  # seconds after the start, so that a short command does not pay for it


async def purge(kit: Kit) -> None:
    await kit.store.purge()


CHORES = (
    Chore("core.chores:purge", 3600, first=0),
    Chore("core.memory.pruning:prune", DAY),
    Chore("core.memory.embedding:embed_new", 300),
    Chore("core.classroom.upkeep:tidy_classes", DAY),
)


async def do_chores(kit: Kit) -> None:
    """Do each chore at its interval, until cancelled."""
    await asyncio.gather(*(_repeat(chore, kit) for chore in CHORES))


async def _repeat(chore: Chore, kit: Kit) -> None:
    await asyncio.sleep(chore.first)
    while True:
        try:
            await pkgutil.resolve_name(chore.job)(kit)
        except Exception:
            log.exception("A chore failed", extra={"job": chore.job})
        await asyncio.sleep(chore.every)
