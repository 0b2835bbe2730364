"""The tutor's front door: it limits and orders events, and sees that each is answered once."""

import asyncio
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from core.classroom.standing import groups_of
from core.commands.parsing import command_in, is_for_teachers
from core.commands.table import COMMANDS
from core.inbox import wording as inbox_wording
from core.inbox.care import asks_for_an_adult, urgent_reply, with_care
from core.inbox.faults import MOST_TRIES, KeepsCrashing, apology
from core.inbox.forgetting import forget_without_room, is_unstored
from core.inbox.inbox import Inbox
from core.inbox.limits import MOST_WAITING, Limits, is_too_long
from core.inbox.relay import relay
from core.inbox.runner import Runner
from core.media.transcript import Progress
from core.messages import MOST_CHARACTERS, Chat, Event, Person, Reply, Status
from core.outbox.held import belongs_to, is_opener
from core.outbox.in_words import for_reader, keep_words
from core.outbox.letters import ClaimedLetter
from core.privacy.erasure import erase
from core.records.replies import drop_reply, kept_reply
from core.records.student import namespace_of
from core.records.tickets import Ticket, inbox_of
from core.services.services import Services
from core.storage.queue import Queue
from core.text import wording
from core.values.errors import StoreFull

__all__ = ["ClaimedLetter", "Tutor"]

log = logging.getLogger(__name__)


class Tutor:
    """A student's events run in order, once each. Different students run side by side.

    A bot calls `accept`, `handle` and `sent` for each event, and `owed` when it starts. With a
    queue, workers run the accepted events. A caller that is not to outlive a crash needs only
    `handle`. Letters, which the tutor starts, are collected from its `outbox`.
    """

    # What an adapter must know of a message or a button before it has a reply.
    commands = COMMANDS
    command_in = staticmethod(command_in)
    is_for_teachers = staticmethod(is_for_teachers)
    belongs_to = staticmethod(belongs_to)

    @staticmethod
    def is_opener(press: str | None) -> bool:
        """Say whether a button leads to a private answer, so that nobody may see it pressed."""
        return is_opener(press) or asks_for_an_adult(press)

    def __init__(
        self, services: Services, limits: Limits | None = None, queue: Queue | None = None
    ) -> None:
        self._services = services
        self.outbox = services.outbox
        self.operator = services.operator
        self._queue = queue
        self._inbox = Inbox(services, limits or Limits())
        self._runner = Runner(services)
        self._lines: dict[str, list[asyncio.Event]] = {}  # each is set when its turn is over

    async def accept(self, event: Event, address: str) -> Reply | None:
        """Store an event until it is `sent`, or give the reply that turns it away."""
        is_repeat = self._inbox.ticket_for(event) is not None
        try:
            refusal = await self._inbox.accept(event, address)
        except Exception as error:
            refusal = await self._despite(error, event)
        return refusal if refusal is None or is_repeat else await self._refuse(event, refusal)

    async def turn_away(self, event: Event) -> Reply:
        """Answer one whom the operator does not admit. Nothing is stored, but /forget works."""
        if not event.chat.direct:
            place = f"{event.person.platform}:{event.chat.server or event.chat.id}"
            return Reply.saying(Status.DECLINED, inbox_wording.not_admitted_here(place))
        try:
            forgetting = await forget_without_room(event, self._services)
        except Exception as error:
            return apology(error)
        return forgetting or Reply.saying(
            Status.DECLINED, inbox_wording.NOT_ADMITTED, wording.DEFAULT_HELP_CONTACTS
        )

    async def owed(self, platform: str) -> list[Ticket]:
        """List what was accepted before a restart and never `sent`, to be handled in this order."""
        return await self._inbox.reopen(platform)

    async def handle(self, event: Event, progress: Progress | None = None) -> Reply:
        """Answer an event. This never raises: a failure is a kind reply."""
        student, ticket = namespace_of(event.person), self._inbox.ticket_for(event)
        if is_too_long(event):
            too_long = Reply.saying(Status.DECLINED, wording.too_long(MOST_CHARACTERS))
            return await self._refuse(event, too_long)
        if ticket is None and len(self._lines.get(student, ())) >= MOST_WAITING:
            return await self._refuse(event, Reply.saying(Status.DECLINED, wording.TOO_MANY))
        try:
            with self._place_in_line(student) as earlier:
                if urgent := await urgent_reply(event, self._services):  # it waits for nothing
                    return urgent
                await _all_over(earlier)
                return await self._answer(event, ticket, progress)
        except Exception as error:
            reply = await self._despite(error, event)
        with suppress(Exception):  # the turn may have counted before the fault came
            reply = await kept_reply(self._services.records_of(event.person), event.id) or reply
        return await with_care(reply, event, self._services)

    async def sent(self, event: Event, reply: Reply, message_ids: Iterable[str]) -> None:
        """End a delivery. The ids of its messages let a reply to one of them find its problem."""
        records, ticket = self._services.records_of(event.person), self._inbox.ticket_for(event)
        try:
            try:
                # A /forget may have overtaken a slow delivery.
                if reply.problem and await records.problem(reply.problem):
                    records.put_messages(event.chat, message_ids, reply.problem)
                    keep_words(reply, event.id, records)
                if ticket:
                    drop_reply(records, event.id)
                await records.save()
            finally:
                if ticket:
                    await self._inbox.close(ticket)
            if ticket and not reply.problem and await self._is_forgotten(event.person):
                await (
                    self._services.store.scrub()
                )  # the ticket outlived the erasure that it asked for
        except Exception:
            log.exception("A delivery could not be noted")

    async def forget(self, person: Person) -> None:
        """Erase all that is stored about a person."""
        with self._place_in_line(namespace_of(person)) as earlier:
            await _all_over(earlier)
            await erase(person, self._services, self._services.records_of(person))
            await self._services.store.erase(inbox_of(person))

    async def groups_of(self, person: Person) -> list[Chat]:
        """List the groups in which a person's standing as a teacher rests on managing them."""
        return await groups_of(person, self._services)

    async def hold(self, event: Event, reply: Reply, words: str | None = None) -> Reply:
        """Keep a private reply, and give one that anybody may see, with a button that opens it."""
        return await self.outbox.held.hold(event, reply, command_in(event.text), words)

    async def for_reader(self, event: Event, reply: Reply) -> Reply:
        """Give a reply as text alone if its reader wants that, or else with a Text button."""
        return await for_reader(reply, event.id, self._services.records_of(event.person))

    async def carry_over(self, person: Person, chat: Chat, problem: str, source: Chat) -> None:
        """Let what a person types in one chat follow on from a problem that began in another."""
        await self.outbox.held.carry_over(person, chat, problem, source)

    async def came_from(self, person: Person) -> list[Chat]:
        """List the groups from which a person has followed a link to us, the latest first."""
        return await self.outbox.held.came_from(person)

    async def _is_forgotten(self, person: Person) -> bool:
        student = namespace_of(person)
        return student not in await self._services.store.namespaces(student)

    async def _answer(
        self, event: Event, ticket: Ticket | None, progress: Progress | None
    ) -> Reply:
        if is_unstored(event.press) and (reply := await forget_without_room(event, self._services)):
            return reply
        if ticket and self._queue:
            return await relay(ticket, event, progress, self._services, self._queue)
        if ticket and ticket.restarts >= MOST_TRIES:
            raise KeepsCrashing
        return await self._runner.answer(event, progress, owed=ticket is not None)

    async def _refuse(self, event: Event, refusal: Reply) -> Reply:
        """A child who may be in danger is never just told to come back later."""
        urgent = await urgent_reply(event, self._services)
        return urgent or await with_care(refusal, event, self._services)

    async def _despite(self, error: Exception, event: Event) -> Reply:
        """Apologise for a fault, unless it is a full store and the event is /forget."""
        sorry = apology(error)
        if isinstance(error, StoreFull):
            try:
                return await forget_without_room(event, self._services) or sorry
            except Exception:
                log.exception("An erasure failed on a full store")
        return sorry

    @contextmanager
    def _place_in_line(self, student: str) -> Iterator[list[asyncio.Event]]:
        """Join a student's line at once, and give the turns that are ahead."""
        line, over = self._lines.setdefault(student, []), asyncio.Event()
        line.append(over)
        try:
            yield line[:-1]
        finally:
            over.set()
            line.remove(over)
            if not line:
                del self._lines[student]


async def _all_over(turns: list[asyncio.Event]) -> None:
    for turn in turns:
        await turn.wait()
