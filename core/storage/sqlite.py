"""The store on SQLite: one file, for one machine."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite
from langgraph.checkpoint.serde.base import SerializerProtocol
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from core.storage.store import Entry, thread_id
from core.storage.vectors import ExactIndex
from core.values.errors import SetupError, StoreFull, StoreUnavailable

FILE_NAME = "mathtutor.db"
BUSY_SECONDS = 30  # how long to wait while another process, such as `mathtutor batch`, writes
SPARE_BYTES = 4 * 2**20  # kept in a file of their own, and given up to erase on a full disk

# Step n takes a file's tables from layout n - 1 to layout n. Add to the end; never edit one.
LAYOUTS = (
    (
        """CREATE TABLE entries (
            namespace TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            expires REAL NOT NULL,
            PRIMARY KEY (namespace, key)
        )""",
        "CREATE INDEX entries_by_expiry ON entries (expires)",
    ),
)
LAYOUT = len(LAYOUTS)

_GET = "SELECT value FROM entries WHERE namespace = ? AND key = ? AND expires > ?"
_AFTER_ALL = "\U0010ffff"  # with it, a prefix becomes a range that the index can serve


class SqliteStore:
    def __init__(self, saver: AsyncSqliteSaver, clock: Callable[[], float], spare: Path) -> None:
        self._spare = spare
        self.checkpointer = saver
        self.vectors = ExactIndex()
        self._clock = clock

    async def get(self, namespace: str, key: str) -> str | None:
        rows = await self._rows(_GET, (namespace, key, self._clock()))
        return rows[0][0] if rows else None

    async def scan(self, namespace: str, prefix: str = "") -> dict[str, str]:
        rows = await self._rows(
            "SELECT key, value FROM entries"
            " WHERE namespace = ? AND key BETWEEN ? AND ? AND expires > ? ORDER BY key",
            (namespace, prefix, prefix + _AFTER_ALL, self._clock()),
        )
        return dict(rows)

    async def entries(self, namespace: str) -> list[Entry]:
        rows = await self._rows(
            "SELECT key, value, expires FROM entries"
            " WHERE namespace = ? AND expires > ? ORDER BY key",
            (namespace, self._clock()),
        )
        return [Entry(*row) for row in rows]

    async def write(self, namespace: str, entries: Sequence[Entry]) -> None:
        async with self._transaction() as database:
            await _write(database, namespace, entries)

    async def swap(self, namespace: str, entry: Entry, expected: str | None) -> bool:
        async with self._transaction() as database:
            rows = await database.execute_fetchall(_GET, (namespace, entry.key, self._clock()))
            if next((value for (value,) in rows), None) != expected:
                return False
            await _write(database, namespace, [entry])
            return True

    async def namespaces(self, prefix: str) -> list[str]:
        rows = await self._rows(
            "SELECT DISTINCT namespace FROM entries WHERE namespace BETWEEN ? AND ? ORDER BY 1",
            (prefix, prefix + _AFTER_ALL),
        )
        return [namespace for (namespace,) in rows]

    async def erase(self, namespace: str) -> None:
        await self._delete("namespace = ?", namespace)

    async def scrub(self) -> None:
        # Deleted rows are zeroed, but copies stay in the gaps of pages and in the write-ahead log.
        with _translated():
            try:
                await self._rows("VACUUM", ())
            finally:  # with no room for a second copy of the file, the log is still emptied
                ((busy, _, _),) = await self._rows("PRAGMA wal_checkpoint(TRUNCATE)", ())
        if busy:  # another process kept reading for all of BUSY_SECONDS
            raise StoreUnavailable

    @asynccontextmanager
    async def spare_room(self) -> AsyncIterator[None]:
        await asyncio.to_thread(self._spare.unlink, missing_ok=True)
        try:
            yield
        finally:
            await asyncio.to_thread(_set_aside, self._spare)

    async def copy_to(self, path: Path) -> None:
        """Write the store, as it is at one moment, to another file."""
        await asyncio.to_thread(_create_private, path)
        with _translated():
            await self._rows("VACUUM INTO ?", (str(path),))

    async def purge(self) -> None:
        await self._delete("expires <= ?", self._clock())
        await asyncio.to_thread(_set_aside, self._spare)

    async def _delete(self, condition: str, value: str | float) -> None:
        async with self._transaction() as database:
            gone = await database.execute_fetchall(
                f"SELECT namespace, key FROM entries WHERE {condition}", (value,)
            )
            await _delete_threads(database, [thread_id(namespace, key) for namespace, key in gone])
            await database.execute(f"DELETE FROM entries WHERE {condition}", (value,))

    async def _rows(self, query: str, values: tuple[Any, ...]) -> list[Any]:
        async with self.checkpointer.lock:
            return list(await self.checkpointer.conn.execute_fetchall(query, values))

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        # The checkpointer shares the connection, so its lock keeps transactions apart.
        with _translated():
            async with self.checkpointer.lock, _atomic(self.checkpointer.conn):
                yield self.checkpointer.conn


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        cause = error.sqlite_errorcode & 0xFF
        if cause in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):  # a quota gives the latter
            raise StoreFull from error
        if cause == sqlite3.SQLITE_BUSY:
            raise StoreUnavailable from error
        raise


@asynccontextmanager
async def open_sqlite(
    path: Path, serializer: SerializerProtocol, clock: Callable[[], float]
) -> AsyncIterator[SqliteStore]:
    """Open the store in a file, creating or migrating it as needed."""
    async with AsyncExitStack() as stack:
        try:
            await asyncio.to_thread(_create_private, path)
            database = await stack.enter_async_context(
                aiosqlite.connect(path, timeout=BUSY_SECONDS)
            )
            await database.execute_fetchall("PRAGMA secure_delete = ON")
            await _migrate(database, path)
            saver = AsyncSqliteSaver(database, serde=serializer)
            await saver.setup()
        except (OSError, sqlite3.Error) as error:
            raise SetupError(
                f"Cannot use {path}: {error}. Set MATHTUTOR_DATA_DIR to a folder that you can"
                " write to, or restore the file from a backup if it is damaged."
            ) from error
        spare = path.with_suffix(".spare")
        yield SqliteStore(saver, clock, spare)


async def _write(database: aiosqlite.Connection, namespace: str, entries: Sequence[Entry]) -> None:
    latest = {entry.key: entry for entry in entries}.values()
    await database.executemany(
        "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)",
        [(namespace, e.key, e.value, e.expires) for e in latest if e.value is not None],
    )
    if gone := [(namespace, entry.key) for entry in latest if entry.value is None]:
        await database.executemany("DELETE FROM entries WHERE namespace = ? AND key = ?", gone)
        await _delete_threads(database, [thread_id(*place) for place in gone])


async def _delete_threads(database: aiosqlite.Connection, threads: list[str]) -> None:
    rows = [(thread,) for thread in threads]
    await database.executemany("DELETE FROM checkpoints WHERE thread_id = ?", rows)
    await database.executemany("DELETE FROM writes WHERE thread_id = ?", rows)


def _set_aside(spare: Path) -> None:
    with suppress(OSError):  # as much as there is room for; the next purge tries again
        _create_private(spare)
        with spare.open("ab") as file:
            file.write(bytes(max(SPARE_BYTES - file.tell(), 0)))


def _create_private(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)


async def _migrate(database: aiosqlite.Connection, path: Path) -> None:
    async with _atomic(database):
        ((version,),) = await database.execute_fetchall("PRAGMA user_version")
        if version > LAYOUT:
            raise SetupError(
                f"{path} is in format {version}, and this release reads up to format"
                f" {LAYOUT}. Upgrade mathtutor. The file was not changed."
            )
        for number, statements in enumerate(LAYOUTS[version:], start=version + 1):
            for statement in statements:
                await database.execute(statement)
            await database.execute(f"PRAGMA user_version = {number}")


@asynccontextmanager
async def _atomic(database: aiosqlite.Connection) -> AsyncIterator[None]:
    try:
        if database.in_transaction:  # the checkpointer failed or was cancelled part-way
            await database.rollback()
        await database.execute("BEGIN IMMEDIATE")
        yield
        await database.commit()
    except BaseException:
        await database.rollback()
        raise
