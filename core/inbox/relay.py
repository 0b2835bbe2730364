"""A turn's way from a gateway to a worker and back.

The gateway queues one message of a student at a time. That keeps their order, and it is fair:
each of their messages joins the back of the queue.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from core.inbox.faults import MOST_TRIES, KeepsCrashing, apology
from core.inbox.runner import Runner
from core.media.transcript import Progress
from core.messages import Event, Reply, Status
from core.records.replies import kept_reply
from core.records.tickets import ANSWER, JOB, TICKET, TICKET_DAYS, Ticket
from core.services.services import Services
from core.storage.queue import Queue
from core.values.errors import StoreUnavailable

log = logging.getLogger(__name__)

LOOK_AGAIN_SECONDS = 3.0  # in case the job or the news of its end was lost

Prepare = Callable[[Reply], Awaitable[bytes | None]]  # does what it can of a gateway's work


async def relay(
    ticket: Ticket, event: Event, progress: Progress | None, services: Services, queue: Queue
) -> Reply:
    """Have a worker answer an event, however long Redis or the workers are away."""
    records, number = services.records_in(ticket.inbox), ticket.number
    job, ended, stored = f"{ticket.inbox}/{number}", asyncio.Event(), False

    async def hear(news: str | None) -> None:
        if news is None:
            ended.set()
        elif progress:
            await progress(news)

    with queue.listening(job, hear):
        while True:
            ended.clear()
            try:
                if reply := await records.read(f"{ANSWER}{number}", Reply):
                    return reply
                if not await records.read(f"{TICKET}{number}", Ticket):  # expired, or erased
                    return Reply(status=Status.DONE)
                if not stored:
                    records.put(f"{JOB}{number}", event, TICKET_DAYS)
                    await records.save()
                    stored = True
                await queue.submit(job)
            except StoreUnavailable:
                log.warning("A message is waiting for Redis")
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), LOOK_AGAIN_SECONDS)


async def work(
    services: Services, queue: Queue, at_once: int, prepare: Prepare | None = None
) -> None:
    """Answer what gateways queue, until cancelled."""
    await queue.work(partial(_answer, services, queue, Runner(services), prepare), at_once)


async def _answer(
    services: Services, queue: Queue, runner: Runner, prepare: Prepare | None, job: str, tries: int
) -> None:
    inbox, _, number = job.rpartition("/")
    records = services.records_in(inbox)
    event = await records.read(JOB + number, Event)
    if event is None or await records.read(ANSWER + number, Reply):
        return
    try:
        if tries > MOST_TRIES:
            raise KeepsCrashing
        reply = await runner.answer(event, partial(queue.announce, job), owed=True)
    except StoreUnavailable:
        raise  # the gateway queues it again
    except Exception as error:
        sorry = apology(error)
        reply = await kept_reply(services.records_of(event.person), event.id) or sorry
    if prepare and tries == 1 and (parcel := await prepare(reply)):  # it may be what crashed
        await queue.send_ahead(parcel)
    records.put(ANSWER + number, reply, TICKET_DAYS)
    records.remove(JOB + number)
    await records.save()
