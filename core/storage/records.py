"""One namespace of the store, as typed records."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import quote

from pydantic import BaseModel

from core.storage.store import FOREVER, Entry, Store

DAY = 86_400

R = TypeVar("R", bound=BaseModel)


class Records:
    """Reads go straight to the store. Writes wait for `save`, so that a turn is all or nothing."""

    def __init__(self, store: Store, namespace: str, clock: Callable[[], float]) -> None:
        self.namespace = namespace
        self._store = store
        self._clock = clock
        self._pending: list[Entry] = []

    async def read(self, key: str, kind: type[R]) -> R | None:
        stored = await self._get(key)
        return kind.model_validate_json(stored) if stored else None

    async def read_all(self, prefix: str, kind: type[R]) -> dict[str, R]:
        """Read the records whose keys start with a prefix, by the rest of the key, in its order."""
        stored = await self._store.scan(self.namespace, prefix)
        return {k.removeprefix(prefix): kind.model_validate_json(v) for k, v in stored.items()}

    def put(self, key: str, record: BaseModel, days: float | None) -> None:
        """Keep a record for some days from now, or until it is removed."""
        self._put(key, record.model_dump_json(), days)

    def remove(self, key: str) -> None:
        self._pending.append(Entry(key, None))

    async def save(self) -> None:
        """Write all that was put or removed, in one transaction."""
        pending, self._pending = self._pending, []
        if pending:
            await self._store.write(self.namespace, pending)

    async def update(
        self, key: str, kind: type[R], change: Callable[[R | None], R], days: float | None
    ) -> R:
        """Change a record now, losing nobody else's change to it. `change` may run again."""
        while True:
            stored = await self._get(key)
            record = change(kind.model_validate_json(stored) if stored else None)
            entry = Entry(key, record.model_dump_json(), self._expiry(days))
            if await self._store.swap(self.namespace, entry, stored):
                return record

    async def _get(self, key: str) -> str | None:
        return await self._store.get(self.namespace, key)

    def _put(self, key: str, value: str, days: float | None) -> None:
        self._pending.append(Entry(key, value, self._expiry(days)))

    def _expiry(self, days: float | None) -> float:
        return FOREVER if days is None else self._clock() + days * DAY


def path(*parts: str) -> str:
    """Join ids into a key or a namespace, whatever characters they hold."""
    return "/".join(quote(part, safe="") for part in parts)
