"""Run each event from its acknowledgement to its delivered answer."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from bot.admission import Admission
from bot.audience import CARING, present, take_down
from bot.courier import Courier
from bot.delivery import Progress, attempt
from bot.outlet import Outlet
from bot.service import Service
from bot.uploads import Upload, attach
from core.messages import Chat, Event, Record, Reply
from core.tutor import Tutor

GRACE_SECONDS = 45  # how long a bot that is stopping waits; the rest is answered after a restart
ACCEPT_SECONDS = 1  # the longest that an acknowledgement with a deadline waits for the store

Gather = Callable[[Event], Awaitable[tuple[Event, Sequence[Upload]]]]


class Address(Record):
    """All that a turn needs besides its event, kept by the tutor until the answer is delivered."""

    outlet: str
    uploads: tuple[Upload, ...] = ()
    group: Chat | None = None  # that a link to the direct chat claims to come from


@dataclass(frozen=True)
class Stages:
    """How far a turn has got, for the same student's next turn and the platform to wait on."""

    accepted: asyncio.Event = field(default_factory=asyncio.Event)  # or refused
    handed_in: asyncio.Event = field(default_factory=asyncio.Event)
    over: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(frozen=True)
class _Turn:
    event: Event
    outlet: Outlet
    address: Address
    gather: Gather | None = None  # waits for the rest of a message that comes in parts
    stages: Stages = field(default_factory=Stages)


class Turns:
    """The turns in flight on one platform. A student's answers go out in the order asked."""

    def __init__(self, tutor: Tutor, service: Service) -> None:
        self._tutor = tutor
        self._service = service
        self.courier = Courier(tutor, service)
        self._admission = Admission(tutor, service)
        self._running: set[asyncio.Task[object]] = set()
        self._latest: dict[str, Stages] = {}

    def start(
        self,
        event: Event,
        outlet: Outlet,
        uploads: Sequence[Upload] = (),
        *,
        group: Chat | None = None,
        gather: Gather | None = None,
    ) -> Stages:
        """Begin a turn. Call this before any await, because the call fixes its place in line."""
        address = Address(outlet=outlet.address, uploads=tuple(uploads), group=group)
        return self._begin(_Turn(event, outlet, address, gather))

    async def resume(self) -> None:
        """Take up the turns that were accepted and not answered when the bot last stopped."""
        for ticket in await self._tutor.owed(self._service.name):
            with attempt("take up a turn again"):
                address = Address.model_validate_json(ticket.address)
                turn = _Turn(ticket.event, self._service.outlet(address.outlet), address)
                turn.stages.accepted.set()
                self._begin(turn)

    def tell(
        self, event: Event, reply: Reply, outlet: Outlet, *, acknowledge: bool = False
    ) -> None:
        """Send words of the adapter's own, about something that the tutor cannot be given."""

        async def telling() -> None:
            if acknowledge:
                with attempt("acknowledge"):
                    await outlet.acknowledge()
            await present(event, reply, outlet, self._tutor)

        self._spawn(telling())

    async def finish(self) -> None:
        """Wait for the turns in flight, and abandon any that outlast the grace."""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(GRACE_SECONDS):
                    while self._running:
                        await asyncio.wait(self._running)
        finally:
            for turn in self._running:
                turn.cancel()

    def _begin(self, turn: _Turn) -> Stages:
        student = turn.event.person.id
        task = self._spawn(self._take(turn, self._latest.get(student)))
        self._latest[student] = turn.stages
        task.add_done_callback(lambda _: self._leave(student, turn.stages))
        return turn.stages

    async def _take(self, turn: _Turn, earlier: Stages | None) -> None:
        event, outlet, stages = turn.event, turn.outlet, turn.stages
        acknowledged = asyncio.create_task(_acknowledge(outlet, stages.accepted))
        refusal, words = None, None
        if not stages.accepted.is_set():
            if is_admitted := await self._admits(event, earlier):
                refusal = await self._tutor.accept(event, turn.address.model_dump_json())
            else:
                refusal = await self._tutor.turn_away(event)
            stages.accepted.set()
            if is_admitted:
                words = await take_down(event, outlet, bool(turn.address.uploads))
        if refusal is None:
            await self._answer(turn, earlier, acknowledged, words)
        else:
            await acknowledged
            unread = event.but(text="", press=None)  # so a refusal is never held as an answer
            await present(unread, refusal, outlet, self._tutor, self._service, words)
        with attempt("clear the sign of waiting"):
            await outlet.close()
        if refusal is None:
            with attempt("hand over letters"):
                await self.courier.meet(event, outlet)
        elif earlier:  # so that the next turn still waits for those before this one
            await earlier.handed_in.wait()
            stages.handed_in.set()
            await earlier.over.wait()

    async def _admits(self, event: Event, earlier: Stages | None) -> bool:
        if not self._admission.is_limited:
            return True
        if earlier:  # asking the platform takes a while, and must not change the order
            await earlier.accepted.wait()
        return await self._admission.admits(event)

    async def _answer(
        self,
        turn: _Turn,
        earlier: Stages | None,
        acknowledged: asyncio.Task[None],
        words: str | None,
    ) -> None:
        event, outlet, uploads = turn.event, turn.outlet, turn.address.uploads
        waiting = asyncio.create_task(outlet.keep_waiting())
        progress = Progress(outlet, acknowledged)
        try:
            if earlier:
                # Files wait longer, so that memory holds only one message's worth for a student.
                await (earlier.over if uploads else earlier.handed_in).wait()
            if uploads:
                await acknowledged
                event, files = await turn.gather(event) if turn.gather else (event, uploads)
                event = await attach(files, event, self._service.download)
            event = await self._vouch(event, turn.address.group)
            turn.stages.handed_in.set()  # the next turn wakes after the tutor has queued this one
            reply = await self._tutor.handle(event, progress.report)
            await progress.end()
            await acknowledged
            if earlier and not any(map(reply.has, CARING)):  # care waits for no slow answer
                await earlier.over.wait()
            message_ids = await present(event, reply, outlet, self._tutor, self._service, words)
        finally:
            waiting.cancel()
        await self._tutor.sent(event, reply, message_ids)
        if earlier:
            await earlier.over.wait()

    async def _vouch(self, event: Event, claimed: Chat | None) -> Event:
        """Ask the platform what this person manages. If it cannot say, they manage nothing."""
        with attempt("ask what a person manages"):
            groups = [claimed] if claimed else []
            if event.chat.direct:
                groups += await self._tutor.groups_of(event.person)
                groups += await self._tutor.came_from(event.person)
            return await self._service.vouch(event, list({g.id: g for g in groups}.values()))
        return event.but(manages=()) if event.chat.direct else event

    def _spawn(self, work: Coroutine[None, None, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def _leave(self, student: str, stages: Stages) -> None:
        for stage in (stages.accepted, stages.handed_in, stages.over):
            stage.set()
        if self._latest.get(student) is stages:
            del self._latest[student]


async def _acknowledge(outlet: Outlet, accepted: asyncio.Event) -> None:
    """Typing tells a student that the message is safe, so it waits until that is true."""
    with suppress(TimeoutError):
        await asyncio.wait_for(accepted.wait(), ACCEPT_SECONDS if outlet.has_deadline else None)
    with attempt("acknowledge"):
        await outlet.acknowledge()
