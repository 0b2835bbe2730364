"""A store whose values and checkpoints are encrypted. Namespaces and keys, being ids, are not."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langgraph.checkpoint.serde.encrypted import EncryptedSerializer

from core.storage.cipher import NAME, Cipher, new_locked_key
from core.storage.formats import ABOUT, DATA_KEY
from core.storage.store import Entry, Store, thread_id
from core.storage.vectors import ExactIndex

_ALL_SEALED = "sealed"
_MARK = f'"{NAME}:'  # a sealed value is still JSON: one string


class SealedStore:
    def __init__(self, inner: Store, cipher: Cipher) -> None:
        self._inner = inner
        self._cipher = cipher
        self.vectors = ExactIndex()  # an index in the database would hold them in the clear

    def __getattr__(self, name: str) -> Any:
        """Pass on what touches no value, such as `erase`."""
        return getattr(self._inner, name)

    async def get(self, namespace: str, key: str) -> str | None:
        stored = await self._inner.get(namespace, key)
        return stored and self._opened(namespace, key, stored)

    async def scan(self, namespace: str, prefix: str = "") -> dict[str, str]:
        stored = await self._inner.scan(namespace, prefix)
        return {key: self._opened(namespace, key, value) for key, value in stored.items()}

    async def entries(self, namespace: str) -> list[Entry]:
        return [
            replace(entry, value=entry.value and self._opened(namespace, entry.key, entry.value))
            for entry in await self._inner.entries(namespace)
        ]

    async def write(self, namespace: str, entries: Sequence[Entry]) -> None:
        await self._inner.write(namespace, [self._sealed(namespace, entry) for entry in entries])

    async def swap(self, namespace: str, entry: Entry, expected: str | None) -> bool:
        stored = await self._inner.get(namespace, entry.key)
        if (stored and self._opened(namespace, entry.key, stored)) != expected:
            return False
        return await self._inner.swap(namespace, self._sealed(namespace, entry), stored)

    async def seal_the_rest(self) -> None:
        """Encrypt what was stored before there was a key."""
        for namespace in set(await self._inner.namespaces("")) - {ABOUT}:
            for entry in await self._inner.entries(namespace):
                if entry.value and not entry.value.startswith(_MARK):
                    # A paused problem goes on from its record when its checkpoint is gone.
                    await self._inner.checkpointer.adelete_thread(thread_id(namespace, entry.key))
                    await self._inner.swap(namespace, self._sealed(namespace, entry), entry.value)
        await self._inner.scrub()

    def _sealed(self, namespace: str, entry: Entry) -> Entry:
        if entry.value is None or namespace == ABOUT:
            return entry
        locked = self._cipher.lock(entry.value.encode(), thread_id(namespace, entry.key).encode())
        return replace(entry, value=f'{_MARK}{b64encode(locked).decode()}"')

    def _opened(self, namespace: str, key: str, value: str) -> str:
        if not value.startswith(_MARK):
            return value
        locked = b64decode(value[len(_MARK) : -1])
        return self._cipher.unlock(locked, thread_id(namespace, key).encode()).decode()


async def seal(store: Store, storage_key: str) -> Store:
    """Open a store with the operator's key. The first time, encrypt all that it holds."""
    while (locked_key := await store.get(ABOUT, DATA_KEY)) is None:
        made = await asyncio.to_thread(new_locked_key, storage_key)
        await store.swap(ABOUT, Entry(DATA_KEY, f'"{made}"'), None)
    cipher = await asyncio.to_thread(Cipher.of, locked_key.strip('"'), storage_key)
    store.checkpointer.serde = EncryptedSerializer(cipher, store.checkpointer.serde)
    sealed = SealedStore(store, cipher)
    if await store.get(ABOUT, _ALL_SEALED) is None:
        await sealed.seal_the_rest()
        await store.write(ABOUT, [Entry(_ALL_SEALED, "true")])
    return sealed
