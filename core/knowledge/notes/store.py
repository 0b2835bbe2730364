"""One owner's notes in the store. Each change gives them a new edition, which caches check."""

import asyncio
import hashlib
import json
import secrets
from collections.abc import Sequence

from core.knowledge.notes.records import Filed, Note, Text, Vectors
from core.storage.store import Entry, Store

_EDITION = "notes/edition"
_NOTE, _TEXT, _VECTORS = _PARTS = ("notes/note/", "notes/text/", "notes/vectors/")


def digest(content: str | bytes) -> str:
    data = content.encode(errors="replace") if isinstance(content, str) else content
    return hashlib.sha256(data).hexdigest()[:24]


class NoteStore:
    def __init__(self, store: Store, owner: str) -> None:
        self._store, self._owner = store, owner

    async def edition(self) -> str | None:
        return await self._store.get(self._owner, _EDITION)

    async def notes(self) -> list[Note]:
        """List the notes, oldest first."""
        stored = await self._store.scan(self._owner, _NOTE)
        notes = map(Note.model_validate_json, stored.values())
        return sorted(notes, key=lambda note: (note.added, note.name))

    async def everything(self) -> list[Filed]:
        return await asyncio.to_thread(self._read, await self._store.scan(self._owner, "notes/"))

    async def put(self, note: Note, text: Text, vectors: Vectors, gone: Sequence[str] = ()) -> None:
        """Add a note, and remove some others, all at once."""
        entries = await asyncio.to_thread(
            lambda: [
                Entry(part + note.id, record.model_dump_json())
                for part, record in zip(_PARTS, (note, text, vectors), strict=True)
            ]
        )
        await self._store.write(self._owner, [*_removals(gone), *entries, _new_edition()])

    async def remove(self, note_ids: Sequence[str]) -> None:
        if await self.edition():
            await self._store.write(self._owner, [*_removals(note_ids), _new_edition()])

    async def put_vectors(self, note_id: str, vectors: Vectors) -> None:
        """Replace a note's vectors. If the note has been erased meanwhile, write nothing."""
        entry = Entry(_VECTORS + note_id, await asyncio.to_thread(vectors.model_dump_json))
        old = await self._store.get(self._owner, entry.key)
        if old is None or not await self._store.swap(self._owner, entry, old):
            return
        if edition := await self.edition():
            await self._store.swap(self._owner, _new_edition(), edition)

    def _read(self, stored: dict[str, str]) -> list[Filed]:
        ids = [key.removeprefix(_NOTE) for key in stored if key.startswith(_NOTE)]
        filed = [
            Filed(
                self._owner,
                Note.model_validate_json(stored[_NOTE + note_id]),
                Text.model_validate_json(stored[_TEXT + note_id]),
                Vectors.model_validate_json(stored[_VECTORS + note_id]),
            )
            for note_id in ids
            if _TEXT + note_id in stored and _VECTORS + note_id in stored
        ]
        return sorted(filed, key=lambda each: -each.note.added)  # the newer wins a tie


def _removals(note_ids: Sequence[str]) -> list[Entry]:
    return [Entry(part + note_id, None) for note_id in note_ids for part in _PARTS]


def _new_edition() -> Entry:
    return Entry(_EDITION, json.dumps(secrets.token_hex(8)))
