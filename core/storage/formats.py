"""The format of the stored records, on any database, and the migrations between formats."""

from collections.abc import Awaitable, Callable, Sequence

from core.storage.store import Entry, Store
from core.values.errors import SetupError

ABOUT = "store"  # the namespace that describes the store itself
FORMAT = "format"
DATA_KEY = "data-key"  # present if the store is encrypted
UNFINISHED_COPY = "unfinished-copy"  # present while `mathtutor migrate` fills the store

Migration = Callable[[Store], Awaitable[None]]

# The first takes a store from format 1 to format 2. Add to the end, and never edit one.
# Each must be safe to repeat: a process can stop part-way, and two can start together.
MIGRATIONS: tuple[Migration, ...] = ()
FORMAT_VERSION = 1 + len(MIGRATIONS)


async def check_format(store: Store, migrations: Sequence[Migration] = MIGRATIONS) -> int:
    """Give the store's format, or refuse one that is newer. A new store gets the latest."""
    latest = 1 + len(migrations)
    if await store.get(ABOUT, UNFINISHED_COPY):
        raise SetupError("`mathtutor migrate` has not finished. Wait for it, or run it again.")
    if (stored := await store.get(ABOUT, FORMAT)) is None:
        await store.swap(ABOUT, Entry(FORMAT, str(latest)), None)
        return await check_format(store, migrations)
    if int(stored) > latest:
        raise SetupError(
            f"The stored data is in format {stored}, and this release reads up to format"
            f" {latest}. Upgrade mathtutor. Nothing was changed."
        )
    return int(stored)


async def migrate(store: Store, migrations: Sequence[Migration] = MIGRATIONS) -> None:
    """Bring the records up to the latest format."""
    version = await check_format(store, migrations)
    for number, migration in enumerate(migrations[version - 1 :], start=version + 1):
        await migration(store)
        await store.swap(ABOUT, Entry(FORMAT, str(number)), str(number - 1))
