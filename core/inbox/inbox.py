"""Accept messages within the limits, and keep each in the store until its answer is delivered."""

import asyncio
import time

from core.inbox import wording as inbox_wording
from core.inbox.limits import MOST_WAITING, Limits, is_too_long, keeps_pace
from core.messages import MOST_CHARACTERS, Event, Reply, Status
from core.records.tickets import ANSWER, INBOXES, JOB, TICKET, TICKET_DAYS, Ticket, inbox_of
from core.services.services import Services
from core.storage.records import path
from core.text.wording import TOO_MANY, too_long
from core.values import metrics

QUIET_SECONDS = 10  # between refusals to one student in a group, which takes few messages a minute

_NOTHING = Reply(status=Status.DONE)


class Inbox:
    """One process accepts a platform's messages, so its memory of the open tickets is complete."""

    def __init__(self, services: Services, limits: Limits) -> None:
        self._services = services
        self._limits = limits
        self._open: dict[str, dict[str, Ticket]] = {}  # by inbox, then by event
        self._count = 0
        self._latest = 0
        self._just_refused: set[str] = set()

    def ticket_for(self, event: Event) -> Ticket | None:
        return self._open.get(inbox_of(event.person), {}).get(event.id)

    async def accept(self, event: Event, address: str) -> Reply | None:
        """Store a message, or give the reply that turns it away."""
        if self.ticket_for(event):
            metrics.MESSAGES.labels("duplicate").inc()
            return _NOTHING
        if is_too_long(event):
            return self._refuse(event, "too-long", too_long(MOST_CHARACTERS))
        if len(self._open.get(inbox_of(event.person), ())) >= MOST_WAITING:
            return self._refuse(event, "too-many", TOO_MANY)
        if self._count >= self._limits.most_waiting:
            return self._refuse(event, "crowded", inbox_wording.CROWDED)

        number = max(time.time_ns(), self._latest + 1)
        ticket = Ticket(number=number, event=event.but(attachments=()), address=address)
        self._hold(ticket)
        try:
            records, rate = (
                self._services.records_of(event.person),
                self._limits.messages_per_minute,
            )
            if not await keeps_pace(records, self._services.clock(), rate):
                self._release(ticket)
                return self._refuse(event, "too-fast", inbox_wording.TOO_FAST)
            await self._store(ticket)
        except BaseException:
            self._release(ticket)
            raise
        metrics.MESSAGES.labels("accepted").inc()
        return None

    async def reopen(self, platform: str) -> list[Ticket]:
        """Take up the tickets that an earlier process left, oldest first."""
        left: list[Ticket] = []
        for inbox in await self._services.store.namespaces(f"{INBOXES}{path(platform)}/"):
            stored = await self._services.records_in(inbox).read_all(TICKET, Ticket)
            tickets = sorted(stored.values(), key=lambda ticket: ticket.number)
            if tickets and inbox not in self._open:
                first = tickets[0].but(restarts=tickets[0].restarts + 1)
                await self._store(first)
                left += [first, *tickets[1:]]
        left.sort(key=lambda ticket: ticket.number)
        for ticket in left:
            self._hold(ticket)
        return left

    async def close(self, ticket: Ticket) -> None:
        """Remove all that the inbox holds of a message."""
        records = self._services.records_in(ticket.inbox)
        for kind in (TICKET, JOB, ANSWER):
            records.remove(f"{kind}{ticket.number}")
        try:
            await records.save()
        finally:
            self._release(ticket)
        metrics.ANSWER_SECONDS.observe((time.time_ns() - ticket.number) / 1e9)

    async def _store(self, ticket: Ticket) -> None:
        records = self._services.records_in(ticket.inbox)
        records.put(f"{TICKET}{ticket.number}", ticket, TICKET_DAYS)
        await records.save()

    def _refuse(self, event: Event, outcome: str, words: str) -> Reply:
        metrics.MESSAGES.labels(outcome).inc()
        if event.press is None and not event.chat.direct:
            if (inbox := inbox_of(event.person)) in self._just_refused:
                return Reply(status=Status.DECLINED)
            self._just_refused.add(inbox)
            asyncio.get_running_loop().call_later(QUIET_SECONDS, self._just_refused.discard, inbox)
        return Reply.saying(Status.DECLINED, words, notice=event.press is not None)

    def _hold(self, ticket: Ticket) -> None:
        self._open.setdefault(ticket.inbox, {})[ticket.event.id] = ticket
        self._latest = max(self._latest, ticket.number)
        self._count += 1
        metrics.WAITING.set(self._count)

    def _release(self, ticket: Ticket) -> None:
        tickets = self._open.get(ticket.inbox, {})
        if tickets.pop(ticket.event.id, None):
            self._count -= 1
            metrics.WAITING.set(self._count)
            if not tickets:
                del self._open[ticket.inbox]
