"""Find damage in a SQLite file, which opens as usual until a turn reads the damaged page."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from core.storage.sqlite import BUSY_SECONDS
from core.values.errors import SetupError

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
# SQLite checks its own structure, but not the bytes of a long value, which fill pages of their own.
_BROKEN_VALUES = "SELECT count(*) FROM entries WHERE instr(CAST(value AS BLOB), x'00')"


async def check_whole(path: Path) -> None:
    """Read all of a file, if there is one, and raise SetupError if it is damaged."""
    if await asyncio.to_thread(_is_damaged, path):
        raise SetupError(
            f"{path} is damaged, so some students' work cannot be read, and it cannot be copied."
            " Stop the tutor, keep the file and your earlier backups, and restore the latest"
            " backup as docs/deployment.md says."
        )


def _is_damaged(path: Path) -> bool:
    try:
        address = f"{path.absolute().as_uri()}?mode=rw"  # which makes no new file
        with closing(sqlite3.connect(address, timeout=BUSY_SECONDS, uri=True)) as database:
            if database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                return True
            return bool(database.execute(_BROKEN_VALUES).fetchone()[0])
    except sqlite3.Error as error:  # opening the store explains any other fault
        return error.sqlite_errorcode & 0xFF in _DAMAGE
