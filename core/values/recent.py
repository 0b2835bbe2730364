"""Results that are slow to make, kept in this process's memory for a few minutes.

A result is found only by a digest of all that it was made from, so whoever gets one would have
made the very same. Nothing says who asked.
"""

import hashlib
import threading
from collections import OrderedDict
from typing import Generic, TypeVar
from weakref import WeakSet

T = TypeVar("T")

KEPT_SECONDS = 600.0

_ALL: "WeakSet[Recent]" = WeakSet()


class Recent(Generic[T]):
    """Holds the latest results. It is emptied when the oldest has been kept for KEPT_SECONDS."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: OrderedDict[str, T] = OrderedDict()
        self._lock = threading.Lock()
        self._timer: threading.Timer | None = None
        _ALL.add(self)

    def get(self, key: str) -> T | None:
        with self._lock:
            if key in self._kept:
                self._kept.move_to_end(key)
            return self._kept.get(key)

    def put(self, key: str, result: T) -> None:
        with self._lock:
            self._kept[key] = result
            if len(self._kept) > self._most:
                self._kept.popitem(last=False)
            if self._timer is None:
                self._timer = threading.Timer(KEPT_SECONDS, self.clear)
                self._timer.daemon = True
                self._timer.start()

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()
            if self._timer:
                self._timer.cancel()
            self._timer = None


def digest(*inputs: object) -> str:
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()


def forget_all_recent() -> None:
    """Empty every one, as an erasure must: none can say whose question a result came from."""
    for recent in list(_ALL):
        recent.clear()
