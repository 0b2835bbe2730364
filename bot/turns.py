"""Run each event from its acknowledgement to its delivered answer."""

import asyncio
from collections.abc import Coroutine
from contextlib import suppress

from bot.delivery import Progress, attempt, deliver
from bot.outlet import Outlet
from core.messages import Event, Reply
from core.tutor import Tutor

GRACE_SECONDS = 60  # how long a bot that is stopping waits for the answers it owes

_Turn = asyncio.Task[object]


class Turns:
    """The turns in flight on one platform. A student's answers go out in the order asked."""

    def __init__(self, tutor: Tutor) -> None:
        self._tutor = tutor
        self._running: set[_Turn] = set()
        self._latest: dict[str, _Turn] = {}

    def start(self, event: Event, outlet: Outlet) -> None:
        """Begin a turn. Call this before any await, because the call fixes its place in line."""
        student = event.person.id
        turn = self._spawn(self._take(event, outlet, self._latest.get(student)))
        self._latest[student] = turn
        turn.add_done_callback(lambda _: self._forget(student, turn))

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

    async def _take(self, event: Event, outlet: Outlet, earlier: _Turn | None) -> None:
        # Nothing is awaited before the tutor has the event, so no later one can overtake it.
        acknowledged = asyncio.create_task(_acknowledge(outlet))
        waiting = asyncio.create_task(outlet.keep_waiting())
        progress = Progress(outlet, acknowledged)
        try:
            reply = await self._tutor.handle(event, progress.report)
            await progress.end()
            await asyncio.wait([acknowledged, earlier] if earlier else [acknowledged])
            message_ids = await deliver(reply, outlet)
        finally:
            waiting.cancel()
        if message_ids:
            await self._tutor.sent(event, reply, message_ids)
        with attempt("clear the sign of waiting"):
            await outlet.close()

    def _spawn(self, work: Coroutine[None, None, object]) -> _Turn:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def _forget(self, student: str, turn: _Turn) -> None:
        if self._latest.get(student) is turn:
            del self._latest[student]


async def _acknowledge(outlet: Outlet) -> None:
    with attempt("acknowledge"):
        await outlet.acknowledge()
