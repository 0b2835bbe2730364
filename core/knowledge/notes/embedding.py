"""Give notes their vectors: as they are added, and again when the model has changed."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence

from core.knowledge.notes import wording
from core.knowledge.notes.records import Chunk, Vectors
from core.knowledge.notes.store import NoteStore
from core.knowledge.search.meaning import Meaning
from core.media.transcript import Progress

log = logging.getLogger(__name__)

MOST_UPDATES = 10  # of progress, for one note


async def vectors_of(
    chunks: Sequence[Chunk], meaning: Meaning, progress: Progress | None = None
) -> Vectors:
    """Embed every chunk, or none of them if the embedder fails."""
    vectors: list[bytes] = []
    starts = range(0, len(chunks), meaning.embedder.batch)
    for start in starts:
        if progress and start in starts[:: 1 + len(starts) // MOST_UPDATES]:
            await progress(wording.indexing(start, len(chunks)))
        batch = chunks[start : start + meaning.embedder.batch]
        embedded = await meaning.embed([chunk.searched for chunk in batch], "document")
        if embedded is None:
            return Vectors()
        vectors += [each.vector for each in embedded]
    return Vectors(model=meaning.embedder.name, vectors=tuple(vectors))


async def embed_again(note_store: NoteStore, meaning: Meaning) -> None:
    """Embed the notes that this model has not, until it fails."""
    if not await meaning.embed(["maths"], "document"):  # before all the notes are read for nothing
        return
    for filed in await note_store.everything():
        if filed.vectors.model != meaning.embedder.name:
            vectors = await vectors_of(filed.text.chunks, meaning)
            if not vectors.model:
                return
            await note_store.put_vectors(filed.note.id, vectors)


class Errands:
    """Work that nobody waits for, one piece at a time under each name."""

    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[object]] = {}

    def start(self, name: str, work: Coroutine[None, None, object]) -> None:
        if name in self._running:
            work.close()
            return
        self._running[name] = asyncio.create_task(work)
        self._running[name].add_done_callback(lambda task: self._ended(name, task))

    async def stop(self, *names: str) -> None:
        """Stop the named work, or all of it."""
        tasks = [task for name, task in self._running.items() if name in names or not names]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def finish(self) -> None:
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    def _ended(self, name: str, task: asyncio.Task[object]) -> None:
        del self._running[name]
        if not task.cancelled() and task.exception():
            log.error("Embedding failed", exc_info=task.exception())
