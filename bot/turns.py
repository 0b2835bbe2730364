"""Run each event from its acknowledgement to its delivered answer."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field

from bot.delivery import Progress, attempt, deliver
from bot.outlet import Outlet
from bot.uploads import Fetch
from core.messages import Event, Reply
from core.tutor import Tutor

GRACE_SECONDS = 60  # how long a bot that is stopping waits for the answers it owes


@dataclass(frozen=True)
class _Place:
    """How far a turn has got, for the same student's next turn to wait on."""

    handed_in: asyncio.Event = field(default_factory=asyncio.Event)
    over: asyncio.Event = field(default_factory=asyncio.Event)


class Turns:
    """The turns in flight on one platform. A student's answers go out in the order asked."""

    def __init__(self, tutor: Tutor) -> None:
        self._tutor = tutor
        self._running: set[asyncio.Task[object]] = set()
        self._latest: dict[str, _Place] = {}

    def start(self, event: Event, outlet: Outlet, fetch: Fetch | None = None) -> None:
        """Begin a turn. Call this before any await, because the call fixes its place in line."""
        student, place = event.person.id, _Place()
        turn = self._spawn(self._take(event, outlet, fetch, place, self._latest.get(student)))
        self._latest[student] = place
        turn.add_done_callback(lambda _: self._leave(student, place))

    def tell(self, reply: Reply, outlet: Outlet) -> None:
        """Send words of the adapter's own, about something that the tutor cannot be given."""
        self._spawn(deliver(reply, outlet))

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

    async def _take(
        self,
        event: Event,
        outlet: Outlet,
        fetch: Fetch | None,
        place: _Place,
        earlier: _Place | None,
    ) -> None:
        acknowledged = asyncio.create_task(_acknowledge(outlet))
        waiting = asyncio.create_task(outlet.keep_waiting())
        progress = Progress(outlet, acknowledged)
        try:
            if earlier:
                # Files wait longer, so that memory holds only one message's worth for a student.
                await (earlier.over if fetch else earlier.handed_in).wait()
            if fetch:
                await acknowledged
                event = await fetch(event)
            place.handed_in.set()  # the next turn wakes only after the tutor has queued this one
            reply = await self._tutor.handle(event, progress.report)
            await progress.end()
            await acknowledged
            if earlier:
                await earlier.over.wait()
            message_ids = await deliver(reply, outlet)
        finally:
            waiting.cancel()
        if message_ids:
            await self._tutor.sent(event, reply, message_ids)
        with attempt("clear the sign of waiting"):
            await outlet.close()

    def _spawn(self, work: Coroutine[None, None, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def _leave(self, student: str, place: _Place) -> None:
        place.handed_in.set()
        place.over.set()
        if self._latest.get(student) is place:
            del self._latest[student]


async def _acknowledge(outlet: Outlet) -> None:
    with attempt("acknowledge"):
        await outlet.acknowledge()
