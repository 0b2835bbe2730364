"""PDFs and text files, as pages of text."""

from core.media.documents.kinds import is_document
from core.media.documents.page import Page
from core.media.documents.reading import read_document

__all__ = ["Page", "is_document", "read_document"]
