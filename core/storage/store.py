"""What the tutor needs of a database."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from langgraph.checkpoint.base import BaseCheckpointSaver

from core.storage.vectors import VectorIndex

FOREVER = 1e12


@dataclass(frozen=True)
class Entry:
    key: str
    value: str | None  # JSON, or None to delete the key
    expires: float = FOREVER  # seconds since the epoch


class Store(Protocol):
    """JSON values by namespace and key, and the graph's checkpoints.

    A checkpoint thread belongs to the entry whose `thread_id` it bears, and goes when that goes.
    """

    @property
    def checkpointer(self) -> BaseCheckpointSaver[Any]: ...

    @property
    def vectors(self) -> VectorIndex: ...

    async def get(self, namespace: str, key: str) -> str | None:
        """Fetch one value, unless it has expired."""

    async def scan(self, namespace: str, prefix: str = "") -> dict[str, str]:
        """Fetch the values whose keys start with a prefix, in order of key."""

    async def entries(self, namespace: str) -> list[Entry]:
        """Fetch all of a namespace that has not expired, in order of key."""

    async def write(self, namespace: str, entries: Sequence[Entry]) -> None:
        """Store all of the entries, or none. Of two with one key, the later holds."""

    async def swap(self, namespace: str, entry: Entry, expected: str | None) -> bool:
        """Write an entry only if `get` would give the expected value, and say whether it did."""

    async def namespaces(self, prefix: str) -> list[str]:
        """List the namespaces that start with a prefix and hold something, in order."""

    async def erase(self, namespace: str) -> None:
        """Delete a namespace with its checkpoints."""

    async def scrub(self) -> None:
        """Leave nothing that was deleted readable in the store's files."""

    def spare_room(self) -> AbstractAsyncContextManager[None]:
        """Lend the room that even a deletion needs on a full disk."""

    async def purge(self) -> None:
        """Delete what has expired, with its checkpoints."""


def thread_id(namespace: str, key: str) -> str:
    """Name the checkpoint thread that belongs to an entry."""
    return f"{namespace}/{key}"
