"""Solve a question once, though a turn asks twice or a whole class asks together."""

import asyncio
from collections.abc import Awaitable, Callable

from core.maths.results import Question, Solved, Unread
from core.values.recent import Recent, digest

MOST_SOLUTIONS = 300


class RecentSolutions:
    """Only what was verified is kept: any other outcome may be due to a limit on time."""

    def __init__(self, solve: Callable[[Question], Awaitable[Solved | Unread]]) -> None:
        self._solve = solve
        self._recent: Recent[Solved] = Recent(MOST_SOLUTIONS)
        self._under_way: dict[str, asyncio.Event] = {}

    async def solve(self, question: Question) -> Solved | Unread:
        key = digest(question)
        if first := self._under_way.get(key):
            await first.wait()
        if solved := self._recent.get(key):
            return solved
        over = self._under_way[key] = asyncio.Event()
        try:
            outcome = await self._solve(question)
        finally:
            over.set()
            self._under_way.pop(key, None)
        if isinstance(outcome, Solved) and outcome.confirmed_by:
            self._recent.put(key, outcome)
        return outcome
