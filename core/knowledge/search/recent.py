"""A cache that keeps the latest edition of what was used last, up to a total size."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

MOST_ENTRIES = 128


class Recent(Generic[K, V]):
    """Those who ask for one thing at one time, as a class does, share one building of it."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._entries: OrderedDict[K, tuple[Hashable, asyncio.Task[tuple[V, int]]]] = OrderedDict()

    async def get(
        self, key: K, edition: Hashable, build: Callable[[], Coroutine[None, None, tuple[V, int]]]
    ) -> V:
        """Give the value, which `build` makes, with its size, if this edition is not held."""
        entry = self._entries.pop(key, None)
        if entry is None or entry[0] != edition or _has_failed(entry[1]):
            entry = (edition, asyncio.create_task(build()))
        self._entries[key] = entry
        value, _ = await asyncio.shield(entry[1])
        self._trim()
        return value

    def drop(self, is_gone: Callable[[K], bool]) -> None:
        for key in [key for key in self._entries if is_gone(key)]:
            del self._entries[key]

    def _trim(self) -> None:
        total = sum(_size(task) for _, task in self._entries.values())
        while len(self._entries) > (1 if total > self._capacity else MOST_ENTRIES):
            _, (_, task) = self._entries.popitem(last=False)
            total -= _size(task)


def _has_failed(task: asyncio.Task[tuple[V, int]]) -> bool:
    return task.done() and (task.cancelled() or task.exception() is not None)


def _size(task: asyncio.Task[tuple[V, int]]) -> int:
    return task.result()[1] if task.done() and not _has_failed(task) else 0
