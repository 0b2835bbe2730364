"""What the tutor needs of a search service, and the manners that it owes one."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from core.values.trouble import Trouble

USUAL_REST_SECONDS = 30.0
LONGEST_REST_SECONDS = 900.0


class SearchTrouble(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble


@dataclass(frozen=True)
class Page:
    title: str
    link: str
    text: str
    score: float | None = None  # the service's own, from 0 to 1


class WebSearch(Protocol):
    async def search(self, queries: Sequence[str]) -> list[Page]:
        """Run some queries together. Raise SearchTrouble only if none of them is answered."""
        ...


class Rest:
    """A service that has said "too many requests" is left alone for as long as it asks."""

    def __init__(self) -> None:
        self._until = 0.0

    def begin(self, retry_after: str | None) -> None:
        asked = float(retry_after) if retry_after and retry_after.isdecimal() else None
        seconds = USUAL_REST_SECONDS if asked is None else min(asked, LONGEST_REST_SECONDS)
        self._until = time.monotonic() + seconds

    def check(self) -> None:
        if time.monotonic() < self._until:
            raise SearchTrouble(Trouble.BUSY)
