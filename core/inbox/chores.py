"""Work that is done on a schedule. Any process may do a chore, so each is safe to repeat."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from core.classroom.assignments.reminders import send_reminders
from core.classroom.quiz.running import run_quizzes
from core.classroom.upkeep import tidy_classes
from core.memory.embedding import embed_new
from core.memory.pruning import prune
from core.services.services import Services
from core.storage.records import DAY

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Chore:
    job: Callable[[Services], Awaitable[object]]
    every: float  # seconds
    first: float = 60  # seconds after the start, so that a short command does not pay for it


async def purge(services: Services) -> None:
    await services.store.purge()


async def prepare_care(services: Services) -> None:
    """Have the classifier ready before a child needs it, and try again if it was not to be had."""
    if classifier := services.care.classifier:
        await classifier.prepare()


CHORES = (
    Chore(prepare_care, 600),
    Chore(purge, 3600, first=0),
    Chore(prune, DAY),
    Chore(embed_new, 300),
    Chore(tidy_classes, DAY),
    Chore(send_reminders, 60),
    Chore(run_quizzes, 1, first=3),
)


async def do_chores(services: Services) -> None:
    """Do each chore at its interval, until cancelled."""
    await asyncio.gather(*(_repeat(chore, services) for chore in CHORES))


async def _repeat(chore: Chore, services: Services) -> None:
    await asyncio.sleep(chore.first)
    while True:
        try:
            await chore.job(services)
        except Exception:
            log.exception("A chore failed", extra={"job": chore.job.__name__})
        await asyncio.sleep(chore.every)
