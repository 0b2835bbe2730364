"""Read the questions in a teacher's files: a table, or a worksheet of any kind."""

import asyncio
from collections.abc import Sequence
from pathlib import PurePath

from core.classroom.assignments.brief import read_questions
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.table import is_table, read_table
from core.classroom.assignments.written import Written
from core.media.documents.text import decode
from core.media.intake import Intake
from core.media.transcript import MediaError, Progress
from core.messages import Attachment

MOST_TABLE_BYTES = 1_000_000
_SHEETS = (".xlsx", ".xls", ".ods", ".numbers")
_TABLES = (".csv", ".tsv")
_BINARY = (b"PK\3\4", b"\xd0\xcf\x11\xe0")


async def read_files(
    files: Sequence[Attachment], intake: Intake, progress: Progress | None
) -> tuple[list[Written], bool]:
    """List the questions, and say whether they are sure to be as written. Raise BadInput."""
    try:
        tables = [await asyncio.to_thread(_table, file) for file in files]
        found = [written for table in tables for written in table or ()]
        sheets = [file for file, table in zip(files, tables, strict=True) if table is None]
        if not sheets:
            return found, True
        transcript = await intake.read(sheets, progress)
    except MediaError as error:
        raise BadInput(str(error)) from None
    return found + await asyncio.to_thread(read_questions, transcript.text), transcript.sure


def _table(file: Attachment) -> list[Written] | None:
    """Read a file if it is a table. The intake explains one that is empty or missing."""
    suffix = PurePath(file.name).suffix.lower()
    if not file.data or suffix not in (*_SHEETS, *_TABLES, ".txt"):
        return None
    if suffix != ".txt" and file.data.startswith(_BINARY):
        raise BadInput("That is a workbook. Use Save As, choose “CSV UTF-8”, and send that file.")
    if len(file.data) > MOST_TABLE_BYTES:
        raise BadInput("That file is over 1 MB, which is far more than one assignment holds.")
    text = decode(file.data)
    return read_table(text) if suffix != ".txt" or is_table(text) else None
