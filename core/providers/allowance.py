"""One model's budget of tokens a minute."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from core.storage.records import Records
from core.values.record import Record

WINDOW_SECONDS = 60.0


@dataclass
class Booking:
    start: float
    tokens: int


class Allowance:
    _now: Callable[[], float] = staticmethod(time.monotonic)

    def __init__(self, tokens_per_minute: int | None, window: float = WINDOW_SECONDS) -> None:
        self.limit = tokens_per_minute
        self.window = window
        self._bookings: list[Booking] = []
        self._closed_until = 0.0

    def wait_for(self, tokens: int) -> float:
        """Say how many seconds a call of this size would have to wait."""
        now = self._now()
        self._bookings = [b for b in self._bookings if b.start + self.window > now]
        start = max(now, self._closed_until)
        if self.limit is not None:
            used = sum(booking.tokens for booking in self._bookings)
            for booking in self._bookings:
                if used + tokens <= self.limit:
                    break
                start = max(start, booking.start + self.window)
                used -= booking.tokens
        return start - now

    def closed_for(self) -> float:
        return max(0.0, self._closed_until - self._now())

    async def book(self, tokens: int) -> Booking | None:
        """Take these tokens, if there is room now."""
        if self.wait_for(tokens) > 0:
            return None
        self._bookings.append(Booking(self._now(), tokens))
        return self._bookings[-1]

    async def settle(self, booking: Booking, tokens: int) -> None:
        """Replace a booking's estimate with what the call used."""
        booking.tokens = tokens

    def close_for(self, seconds: float) -> None:
        """Hold back every call, because the server said to."""
        self._closed_until = max(self._closed_until, self._now() + seconds)


class Ledger(Record):
    tokens: dict[int, int]  # by the second in which their calls start
    closed_until: float


class SharedAllowance(Allowance):
    """The same budget, kept in the store so that all workers draw on it."""

    _now = staticmethod(time.time)

    def __init__(self, tokens_per_minute: int, records: Records, key: str) -> None:
        super().__init__(tokens_per_minute)
        self._records = records
        self._key = key
        self._changing = asyncio.Lock()

    async def book(self, tokens: int) -> Booking | None:
        booking = await self._enter(
            lambda: Booking(self._now(), 0 if self.wait_for(tokens) > 0 else tokens)
        )
        return booking if booking.tokens else None

    async def settle(self, booking: Booking, tokens: int) -> None:
        await self._enter(lambda: Booking(booking.start, tokens - booking.tokens))

    async def _enter(self, decide: Callable[[], Booking]) -> Booking:
        """Add a booking that is decided in the light of everyone else's."""
        decided: list[Booking] = []

        def change(ledger: Ledger | None) -> Ledger:
            ledger = ledger or Ledger(tokens={}, closed_until=0)
            self._bookings = [Booking(*entry) for entry in sorted(ledger.tokens.items())]
            self._closed_until = max(self._closed_until, ledger.closed_until)
            decided.append(decide())
            tokens = Counter(ledger.tokens)
            tokens[math.floor(decided[-1].start)] += decided[-1].tokens
            recent = {s: n for s, n in tokens.items() if s + self.window > self._now() and n > 0}
            self._bookings = [Booking(*entry) for entry in sorted(recent.items())]
            return Ledger(tokens=recent, closed_until=self._closed_until)

        async with self._changing:
            await self._records.update(self._key, Ledger, change, days=1)
        return decided[-1]
