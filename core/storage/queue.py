"""What gateways and workers need of a queue. A job is only a name: its content is in the store."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from typing import Protocol

Work = Callable[[str, int], Awaitable[None]]  # given a job, and how often it has been started
Listener = Callable[[str | None], Awaitable[None]]  # given a word of progress, or None at the end


class Queue(Protocol):
    async def submit(self, job: str) -> None:
        """Put a job at the back, unless it is already queued or running."""

    def listening(self, job: str, listener: Listener) -> AbstractContextManager[None]:
        """Hear a job's news, some of which may be missed."""

    async def announce(self, job: str, progress: str) -> None: ...

    async def send_ahead(self, parcel: bytes) -> None:
        """Send the gateways something that saves them work. It is not stored, and may be missed."""

    def on_sent_ahead(self, take: Callable[[bytes], None]) -> None:
        """Take what is sent ahead. It comes before the news that its sender's job has ended."""

    async def work(self, work: Work, at_once: int) -> None:
        """Run jobs. Cancelled once, finish those in hand; cancelled again, hand them back.

        A job whose worker falls silent is started elsewhere, and from then on the store refuses
        the first worker's writes.
        """
