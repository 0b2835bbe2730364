"""Ways to set the time for a store, to fill it up, and to look through all of it."""

from contextlib import asynccontextmanager

from core.storage.sqlite import SqliteStore


class Clock:
    def __init__(self, now=100.0):
        self.now = now

    def __call__(self):
        return self.now


@asynccontextmanager
async def no_room(store):
    """Have the database itself refuse to grow, as it does on a full disk or out of memory."""
    if isinstance(store, SqliteStore):
        await store.scrub()
        await store.checkpointer.conn.execute_fetchall("PRAGMA max_page_count = 1")
        yield
        await store.checkpointer.conn.execute_fetchall("PRAGMA max_page_count = 1000000")
    else:
        await store.link.client.config_set("maxmemory", 1)
        try:
            yield
        finally:
            await store.link.client.config_set("maxmemory", 0)


async def contents(store):
    """Give every entry and checkpoint, to compare or to search."""
    entries = {name: await store.entries(name) for name in await store.namespaces("")}
    checkpoints = [found async for found in store.checkpointer.alist(None)]
    return entries, sorted(checkpoints, key=lambda found: found.checkpoint["id"])
