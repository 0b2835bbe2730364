"""The notes of students and classes. An owner is the namespace of the one or the other."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from core.knowledge.notes import names, wording
from core.knowledge.notes.embedding import Errands, embed_again, vectors_of
from core.knowledge.notes.reading import read_pages
from core.knowledge.notes.records import Added, Chunk, Filed, Note, NoteOrigin, Text, Vectors
from core.knowledge.notes.splitting import split
from core.knowledge.notes.store import NoteStore, digest
from core.knowledge.passages import Passage
from core.knowledge.search.hybrid import Search
from core.knowledge.search.recent import Recent
from core.media.intake import Intake
from core.media.transcript import MediaError, Progress
from core.records.student import STUDENTS
from core.safety.policy import Policy
from core.storage.packing import Embedding
from core.storage.records import path
from core.storage.store import Store

if TYPE_CHECKING:
    from core.knowledge.search.corpus import Corpus

MOST_CHARACTERS = 1_500_000  # in one note
MOST_OF_A_STUDENT = 2_500  # passages
MOST_OF_A_CLASS = 10_000
MOST_IN_MEMORY = 20_000


def class_namespace(class_id: str) -> str:
    return "class/" + path(class_id)


class Library:
    def __init__(
        self, store: Store, search: Search, policy: Policy, clock: Callable[[], float]
    ) -> None:
        self._store, self._search, self._policy, self._clock = store, search, policy, clock
        self._meaning = search.meaning if search.model else None
        self._corpora: Recent[tuple[str, ...], Corpus | None] = Recent(MOST_IN_MEMORY)
        self._errands = Errands()

    @property
    def model(self) -> str | None:
        """Name the embedder, if there is one."""
        return self._search.meaning.embedder.name if self._search.meaning else None

    async def embed(self, texts: Sequence[str]) -> list[Embedding] | None:
        """Embed questions, or give None if that can't be done."""
        meaning = self._search.meaning
        return await meaning.embed(texts, "query") if meaning else None

    async def search(
        self,
        query: str,
        student: str | None,
        classes: Sequence[str],
        *,
        anchor: str = "",
        count: int = 4,
    ) -> list[Passage]:
        """Find the relevant passages, best first, in a student's own notes and their classes'."""
        owners = sorted({*map(class_namespace, classes), *filter(None, [student])})
        if (corpus := await self._corpus(owners)) is None:
            return []
        found = await self._search.find(corpus, query, anchor, count)
        if self._meaning:
            for owner in corpus.stale:
                self._errands.start(
                    owner, embed_again(NoteStore(self._store, owner), self._meaning)
                )
        return [
            Passage(
                origin=row.note.origin,
                text=row.chunk.text,
                citation=names.citation(row.note, row.chunk),
                score=score,
                heading=row.chunk.heading,
                personal=row.owner == student,
            )
            for row, score in found
        ]

    async def notes(self, owner: str) -> list[Note]:
        return await NoteStore(self._store, owner).notes()

    async def add_file(
        self,
        owner: str,
        name: str,
        data: bytes,
        intake: Intake,
        progress: Progress | None = None,
        *,
        origin: NoteOrigin = "notes",
        link: str = "",
    ) -> Added:
        """Add a PDF, a text file or a picture, or raise MediaError and add nothing."""
        file = await asyncio.to_thread(digest, data)
        for note in await self.notes(owner):
            if note.file == file and not note.unread:
                return Added(note=note, duplicate=True)
        read = await read_pages(names.tidy(name), data, intake.photos, progress or _silent)
        about = {"origin": origin, "link": link, "file": file, "unread": tuple(read.unread)}
        added = await self._add(owner, name, read.pages, progress, **about)
        scanned = tuple(page.page or 1 for page in read.pages if page.scanned)
        return added.but(scanned=scanned, why_unread=read.why_unread)

    async def add_text(
        self, owner: str, name: str, text: str, *, origin: NoteOrigin = "notes", link: str = ""
    ) -> Added:
        """Add plain text or Markdown, or raise MediaError."""
        return await self._add(owner, name, [Chunk(text=text)], None, origin=origin, link=link)

    async def add_answer(self, class_id: str, question: str, answer: str) -> Added:
        """Add an answer that a teacher approved, with its question, or raise MediaError."""
        asked = " ".join(self._policy.mask(question).split())
        whole = [Chunk(text=f"Question: {asked}\nAnswer: {answer.strip()}")]
        return await self._file(class_namespace(class_id), asked, whole, None, origin="approved")

    async def remove(self, owner: str, *note_ids: str) -> None:
        await NoteStore(self._store, owner).remove(note_ids)
        self._corpora.drop(lambda owners: owner in owners)

    async def forget(self, owner: str) -> None:
        """Let go of all that this process holds of an owner whose namespace is being erased."""
        await self._errands.stop(owner)
        self._corpora.drop(lambda owners: owner in owners)

    async def settle(self) -> None:
        """Wait for the embedding that goes on in the background."""
        await self._errands.finish()

    async def close(self) -> None:
        await self._errands.stop()
        if self._search.meaning:
            await self._search.meaning.embedder.close()

    async def _add(
        self, owner: str, name: str, pages: list[Chunk], progress: Progress | None, **about: Any
    ) -> Added:
        if sum(len(page.text) for page in pages) > MOST_CHARACTERS:
            raise MediaError(wording.too_long(MOST_CHARACTERS))
        if not (chunks := await asyncio.to_thread(split, pages)):
            raise MediaError(wording.NO_WORDS)
        return await self._file(owner, name, chunks, progress, pages=pages[-1].page or 0, **about)

    async def _file(
        self, owner: str, name: str, chunks: list[Chunk], progress: Progress | None, **about: Any
    ) -> Added:
        note_store = NoteStore(self._store, owner)
        note_id = digest(" ".join(" ".join(chunk.searched.split()) for chunk in chunks))
        held = await note_store.notes()
        earlier = [note for note in held if note.unread and note.file == about.get("file")]
        if earlier and len(earlier[0].unread) <= len(about["unread"]):  # no more was read this time
            return Added(note=earlier[0], duplicate=True)
        redone = [note.id for note in earlier]
        held = [note for note in held if note.id not in redone]
        if same := next((note for note in held if note.id == note_id), None):
            return Added(note=same, duplicate=True)
        most = MOST_OF_A_STUDENT if owner.startswith(STUDENTS) else MOST_OF_A_CLASS
        if (room := most - sum(note.passages for note in held)) < len(chunks):
            raise MediaError(wording.no_room(len(chunks), max(room, 0), most))
        name = names.fit_to_show(name, self._policy)
        name = names.unused(name, {note.name.casefold() for note in held})
        note = Note(id=note_id, name=name, passages=len(chunks), added=self._clock(), **about)
        vectors = await vectors_of(chunks, self._meaning, progress) if self._meaning else Vectors()
        await note_store.put(note, Text(chunks=tuple(chunks)), vectors, redone)
        return Added(note=note)

    async def _corpus(self, owners: list[str]) -> Corpus | None:
        editions = {o: e for o in owners if (e := await NoteStore(self._store, o).edition())}
        if not editions:
            return None
        return await self._corpora.get(
            tuple(editions), tuple(editions.values()), lambda: self._build(list(editions))
        )

    async def _build(self, owners: list[str]) -> tuple[Corpus | None, int]:
        filed = [each for o in owners for each in await NoteStore(self._store, o).everything()]
        corpus = await asyncio.to_thread(_indexed, filed, self._search.model) if filed else None
        return corpus, len(corpus.rows) if corpus else 0


def _indexed(filed: list[Filed], model: str | None) -> Corpus:
    from core.knowledge.search.corpus import Corpus  # with NumPy, which most turns never need

    return Corpus(filed, model)


async def _silent(text: str) -> None:
    """Show no progress."""
