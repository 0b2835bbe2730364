"""What reading a document gives."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Page:
    number: int  # from 1
    text: str
    picture: bytes | None = field(default=None, repr=False)  # a scanned page as a JPEG, for OCR
