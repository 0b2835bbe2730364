"""A cache that keeps the latest edition of what was used last, up to a total size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

MOST_ENTRIES = 256


class Recent(Generic[K, V]):
    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._entries: OrderedDict[K, tuple[Hashable, V, int]] = OrderedDict()

    def get(self, key: K, edition: Hashable) -> V | None:
        entry = self._entries.pop(key, None)
        if entry is None or entry[0] != edition:
            return None
        self._entries[key] = entry
        return entry[1]

    def put(self, key: K, edition: Hashable, value: V, size: int) -> None:
        self._entries.pop(key, None)
        room = self._capacity - size - sum(entry[2] for entry in self._entries.values())
        while self._entries and (room < 0 or len(self._entries) >= MOST_ENTRIES):
            room += self._entries.popitem(last=False)[1][2]
        self._entries[key] = (edition, value, size)

    def drop(self, is_gone: Callable[[K], bool]) -> None:
        for key in [key for key in self._entries if is_gone(key)]:
            del self._entries[key]
