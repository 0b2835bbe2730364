"""A note as it is stored."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, Field

from core.values.record import Record

NoteOrigin = Literal["notes", "approved", "arxiv"]


class Note(Record):
    id: str  # a digest of the text, so that the same text is never held twice
    name: str
    origin: NoteOrigin = "notes"
    link: str = ""
    file: str = ""  # a digest of the file, so that it is not read twice
    pages: int = 0  # none unless it was a PDF
    passages: int
    unread: tuple[int, ...] = ()  # pages that OCR failed on, which sending it again may mend
    added: float


class Chunk(Record):
    text: str
    heading: str = ""
    page: int | None = None
    scanned: bool = False

    @property
    def searched(self) -> str:
        return f"{self.heading}\n{self.text}".strip()


class Text(Record):
    chunks: tuple[Chunk, ...]


class Vectors(Record):
    """One for each chunk of a note, or none while the note waits for an embedder."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    model: str = ""
    vectors: tuple[bytes, ...] = Field(default=(), repr=False)


@dataclass(frozen=True)
class Filed:
    """A whole note, and the namespace that it is in."""

    owner: str
    note: Note
    text: Text
    vectors: Vectors


class Added(Record):
    note: Note
    duplicate: bool = False  # it was there already, as `note`
    scanned: tuple[int, ...] = ()  # the pages that were read by OCR
    why_unread: str = ""
