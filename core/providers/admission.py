"""The queue for the models' budgets. The oldest turn goes first, so none is left half done."""

import asyncio
import bisect
import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from core.providers.allowance import Allowance, Booking
from core.values.trouble import ModelTrouble, Trouble

LONGEST_QUEUE_SECONDS = 480.0
WORTH_TELLING_SECONDS = 5.0
LOOK_AGAIN_SECONDS = 2.0  # other workers give tokens back without a word


@dataclass(frozen=True)
class Need:
    models: Sequence[str]  # any one of them, the first for choice
    tokens: int  # to book
    likely: int  # to be used


@dataclass(frozen=True)
class Seat:
    model: str
    booking: Booking


@dataclass
class Turn:
    """One turn's standing in the queue, through all its calls."""

    began: float = field(default_factory=time.monotonic)
    tell: Callable[[float], None] = lambda seconds: None  # how long the wait will be
    waited: float = 0.0


@dataclass(eq=False)
class _Place:
    turn: Turn
    needs: Sequence[Need]
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Admission:
    def __init__(self, allowances: Mapping[str, Allowance]) -> None:
        self.allowances = allowances
        self._line: list[_Place] = []

    async def admit(self, needs: Sequence[Need], turn: Turn) -> list[Seat]:
        """Book all these calls or none. Raises ModelTrouble, with the wait, if that is too long."""
        place, joined, told = _Place(turn, needs), time.monotonic(), False
        bisect.insort(self._line, place, key=lambda each: each.turn.began)
        try:
            while True:
                place.woken.clear()
                if self._is_next(place) and (seats := await self._book(needs)):
                    return seats
                wait, so_far = self._wait_of(place), turn.waited + time.monotonic() - joined
                closed = max(min(self.allowances[m].closed_for() for m in n.models) for n in needs)
                if (closed if told else wait) + so_far > LONGEST_QUEUE_SECONDS:
                    raise ModelTrouble(Trouble.BUSY, wait)
                if wait > WORTH_TELLING_SECONDS and not told:
                    turn.tell(wait)
                    told = True
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(wait or math.inf, LOOK_AGAIN_SECONDS)):
                        await place.woken.wait()
        finally:
            turn.waited += time.monotonic() - joined
            self._line.remove(place)
            self._wake()

    async def settle(self, seat: Seat, tokens: int) -> None:
        await self.allowances[seat.model].settle(seat.booking, tokens)
        self._wake()

    def _wake(self) -> None:
        for place in self._line:
            if self._is_next(place):
                place.woken.set()

    def _is_next(self, place: _Place) -> bool:
        return next(self._ahead_of(place), None) is None

    def _ahead_of(self, place: _Place) -> Iterator[_Place]:
        """Yield those in front that want one of the same models."""
        models = {model for need in place.needs for model in need.models}
        for other in self._line[: self._line.index(place)]:
            if any(models.intersection(need.models) for need in other.needs):
                yield other

    async def _book(self, needs: Sequence[Need]) -> list[Seat]:
        seats: list[Seat] = []
        for need in needs:
            for model in need.models:
                allowance = self.allowances[model]
                share = (allowance.limit or math.inf) / len(
                    needs
                )  # or they might never fit at once
                if booking := await allowance.book(int(min(need.tokens, share))):
                    seats.append(Seat(model, booking))
                    break
        if len(seats) == len(needs):
            return seats
        for seat in seats:
            await self.allowances[seat.model].settle(seat.booking, 0)
        return []

    def _wait_of(self, place: _Place) -> float:
        """Estimate: the wait for room, and a minute for each minute's worth that is ahead."""
        room = max(
            min(self.allowances[model].wait_for(need.tokens) for model in need.models)
            for need in place.needs
        )
        pool = [self.allowances[m] for m in {m for need in place.needs for m in need.models}]
        ahead = sum(need.likely for other in self._ahead_of(place) for need in other.needs)
        a_minute = sum(each.limit or math.inf for each in pool)
        return room + ahead // a_minute * pool[0].window
