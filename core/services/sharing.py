"""A class asks the same questions, so an identical one is worked on once.

Only this process's memory is used, and after a moment it holds no result: just where the first
student's own record of the problem is. So when they are forgotten, there is nothing left to share.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from core.messages import Person

T = TypeVar("T")

UNTIL_STORED_SECONDS = 5.0
SHARED_FOR_SECONDS = 3600.0


@dataclass(frozen=True)
class Whereabouts:
    person: Person
    problem: str
    until: float


class Sharing:
    def __init__(self) -> None:
        self._running: dict[str, tuple[Person, asyncio.Future[Any]]] = {}
        self._stored: dict[str, Whereabouts] = {}

    async def once(self, key: str, person: Person, work: Callable[[], Awaitable[T]]) -> T:
        """Do the work, or wait for another student who is already doing it."""
        while (running := self._running.get(key)) and running[0] != person:
            await asyncio.wait([running[1]])
            if not running[1].cancelled():
                return running[1].result()
        loop = asyncio.get_running_loop()
        done = loop.create_future()
        self._running[key] = person, done
        try:
            done.set_result(await work())
        except BaseException:
            done.cancel()
            self._end(key, done)
            raise
        loop.call_later(UNTIL_STORED_SECONDS, self._end, key, done)
        return done.result()

    def note(self, key: str, person: Person, problem: str) -> None:
        """Note who holds a checked result."""
        now = time.monotonic()
        self._stored = {k: each for k, each in self._stored.items() if each.until > now}
        self._stored[key] = Whereabouts(person, problem, now + SHARED_FOR_SECONDS)

    def find(self, key: str) -> Whereabouts | None:
        found = self._stored.get(key)
        return found if found and found.until > time.monotonic() else None

    def forget(self, person: Person) -> None:
        def is_another(other: Person) -> bool:
            return (other.platform, other.id) != (person.platform, person.id)

        self._stored = {k: each for k, each in self._stored.items() if is_another(each.person)}
        self._running = {k: each for k, each in self._running.items() if is_another(each[0])}

    def _end(self, key: str, done: asyncio.Future[Any]) -> None:
        if key in self._running and self._running[key][1] is done:
            del self._running[key]
