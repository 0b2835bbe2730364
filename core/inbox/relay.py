"""A turn's way from a gateway to a worker and back.

The gateway queues one message of a student at a time. That keeps their order, and it is fair:
each of their messages joins the back of the queue.
"""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from core.agent.kit import Kit
from core.errors import StoreUnavailable
from core.inbox.faults import MOST_TRIES, KeepsCrashing, apology
from core.inbox.replies import kept_reply
from core.inbox.tickets import ANSWER, JOB, TICKET, TICKET_DAYS, Ticket
from core.media.transcript import Progress
from core.messages import Event, Reply, Status
from core.runner import Runner
from core.storage.queue import Queue

log = logging.getLogger(__name__)

LOOK_AGAIN_SECONDS = 3.0  # in case the job or the news of its end was lost


async def relay(
    ticket: Ticket, event: Event, progress: Progress | None, kit: Kit, queue: Queue
) -> Reply:
    """Have a worker answer an event, however long Redis or the workers are away."""
    shelf, number = kit.shelf(ticket.inbox), ticket.number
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
                if reply := await shelf.read(f"{ANSWER}{number}", Reply):
                    return reply
                if not await shelf.read(f"{TICKET}{number}", Ticket):  # expired, or erased
                    return Reply(status=Status.DONE)
                if not stored:
                    shelf.put(f"{JOB}{number}", event, TICKET_DAYS)
                    await shelf.save()
                    stored = True
                await queue.submit(job)
            except StoreUnavailable:
                log.warning("A message is waiting for Redis")
            with suppress(TimeoutError):
                await asyncio.wait_for(ended.wait(), LOOK_AGAIN_SECONDS)


async def work(kit: Kit, queue: Queue, at_once: int) -> None:
    """Answer what gateways queue, until cancelled."""
    await queue.work(partial(_answer, kit, queue, Runner(kit)), at_once)


async def _answer(kit: Kit, queue: Queue, runner: Runner, job: str, tries: int) -> None:
    inbox, _, number = job.rpartition("/")
    shelf = kit.shelf(inbox)
    event = await shelf.read(JOB + number, Event)
    if event is None or await shelf.read(ANSWER + number, Reply):
        return
    try:
        if tries > MOST_TRIES:
            raise KeepsCrashing
        reply = await runner.answer(event, partial(queue.announce, job), owed=True)
    except StoreUnavailable:
        raise  # the gateway queues it again
    except Exception as error:
        sorry = apology(error)
        reply = await kept_reply(kit.notebook(event.person), event.id) or sorry
    shelf.put(ANSWER + number, reply, TICKET_DAYS)
    shelf.remove(JOB + number)
    await shelf.save()
