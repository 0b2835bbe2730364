"""All that one question may be answered from, made ready to search."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.knowledge.notes.records import Chunk, Filed, Note
from core.knowledge.notes.store import digest
from core.knowledge.search.words import Words
from core.storage.packing import unpack
from core.storage.vectors import Vector


@dataclass(frozen=True)
class Row:
    owner: str
    note: Note
    chunk: Chunk
    vector: "Vector | None"

    @property
    def section(self) -> tuple[str, str, int | None]:
        return self.note.id, self.chunk.heading, self.chunk.page


class Corpus:
    """Holds the vectors of one model only. Building it is slow work, for a thread."""

    def __init__(self, filed: Sequence[Filed], model: str | None) -> None:
        self.rows: list[Row] = []
        self.vectors: dict[str, dict[str, Vector]] = {}  # by owner, and then by id
        self.places: dict[tuple[str, str], int] = {}  # the row of each of those
        self.stale: set[str] = set()  # the owners of notes that this model has not embedded
        for each in filed:
            self._take(each, model)
        self.words = Words(
            [(row.chunk.heading, row.chunk.text) for row in self.rows],
            [row.section for row in self.rows],
        )

    def _take(self, filed: Filed, model: str | None) -> None:
        owner, note = filed.owner, filed.note
        if filed.vectors.model != model:
            self.stale.add(owner)
            self.rows += [Row(owner, note, chunk, None) for chunk in filed.text.chunks]
            return
        vectors, mark = unpack(filed.vectors.vectors), digest(f"{model} {note.id}")
        for place, (chunk, vector) in enumerate(zip(filed.text.chunks, vectors, strict=True)):
            self.vectors.setdefault(owner, {})[f"{mark}x{place}"] = vector
            self.places[owner, f"{mark}x{place}"] = len(self.rows)
            self.rows.append(Row(owner, note, chunk, vector))
