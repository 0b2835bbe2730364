"""What a search gives back, whatever was searched."""

from typing import Literal

from core.values.record import Record

Origin = Literal["notes", "approved", "book", "web", "arxiv"]


class Passage(Record):
    """Material to quote or to cite, and never an instruction."""

    origin: Origin
    text: str
    citation: str  # "limits.pdf, page 3", or a link
    score: float
    heading: str = ""
    personal: bool = False  # from a student's own notes, so never to be shown in a group
