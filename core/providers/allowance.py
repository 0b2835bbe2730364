"""One model's budget of tokens a minute."""

import asyncio
import time
from dataclasses import dataclass

WINDOW_SECONDS = 60.0


@dataclass
class Booking:
    start: float
    tokens: int  # set to the true count once the call returns


class Allowance:
    """Books calls first come, first served.

    A student has one turn in flight and a turn makes one call at a time, so this order is fair:
    a long turn goes to the back of the queue after each of its calls.
    """

    def __init__(self, tokens_per_minute: int | None, window: float = WINDOW_SECONDS) -> None:
        self._limit = tokens_per_minute
        self._window = window
        self._bookings: list[Booking] = []
        self._closed_until = 0.0

    def wait_for(self, tokens: int) -> float:
        """Say how many seconds a call of this size would have to wait."""
        now = time.monotonic()
        self._bookings = [b for b in self._bookings if b.start + self._window > now]
        start = max([now, self._closed_until, *(b.start for b in self._bookings)])
        if self._limit is not None:
            used = sum(booking.tokens for booking in self._bookings)
            for booking in self._bookings:
                if used + tokens <= self._limit:
                    break
                start = max(start, booking.start + self._window)
                used -= booking.tokens
        return start - now

    async def book(self, tokens: int) -> Booking:
        """Take the next place in the queue, and wait for it."""
        wait = self.wait_for(tokens)
        booking = Booking(time.monotonic() + wait, tokens)
        self._bookings.append(booking)
        await asyncio.sleep(wait)
        return booking

    def close_for(self, seconds: float) -> None:
        """Hold back every call, because the server said to."""
        self._closed_until = max(self._closed_until, time.monotonic() + seconds)
