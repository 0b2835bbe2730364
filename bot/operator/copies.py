"""`mathtutor migrate` and `mathtutor backup`."""

import asyncio
import secrets
import time
from argparse import Namespace
from pathlib import Path

from bot.settings import Settings
from core.storage.copying import AsStored, copy_store
from core.storage.damage import check_whole
from core.storage.formats import ABOUT, FORMAT, UNFINISHED_COPY, check_format
from core.storage.sqlite import FILE_NAME, open_sqlite
from core.storage.store import Entry, Store
from core.values.errors import SetupError


async def migrate(arguments: Namespace, settings: Settings) -> int:
    """Copy the SQLite store to an empty Redis, which no tutor will open until the copy is whole."""
    if settings.redis_url is None:
        raise SetupError("Set REDIS_URL to the server that is to hold the data.")
    from core.storage.redis.store import open_redis

    path, url = _existing_file(settings), settings.redis_url.get_secret_value()
    await check_whole(path)
    async with (
        open_sqlite(path, AsStored(), time.time) as source,
        open_redis(url, AsStored(), time.time) as target,
    ):
        await check_format(source)
        await _clear(target)
        copied = await copy_store(source, target)
        await target.write(ABOUT, [Entry(UNFINISHED_COPY, None)])
    print(
        f"Copied {copied.records:,} records and {copied.checkpoints:,} checkpoints to Redis.\n"
        f"{path} is unchanged. Delete it once the tutor runs on Redis: /forget will not reach it."
    )
    return 0


async def backup(arguments: Namespace, settings: Settings) -> int:
    """Write a SQLite file that is itself a store. It gets its name only once it is whole."""
    file = Path(arguments.file)
    partial = file.parent / f"{file.name}.{secrets.token_hex(4)}.partial"
    await asyncio.to_thread(_check_is_new, file)
    try:
        await _copy_to(partial, settings)
        await asyncio.to_thread(partial.rename, file)
    except OSError as error:
        raise SetupError(f"Cannot write {file}: {error.strerror}.") from None
    finally:
        await asyncio.to_thread(_remove, partial)
    print(f"Backed up to {file}.")
    return 0


async def _copy_to(file: Path, settings: Settings) -> None:
    if settings.redis_url is None:
        await check_whole(path := _existing_file(settings))
        async with open_sqlite(path, AsStored(), time.time) as store:
            await store.copy_to(file)
        return
    from core.storage.redis.store import open_redis

    async with open_redis(settings.redis_url.get_secret_value(), AsStored(), time.time) as source:
        if await source.get(ABOUT, FORMAT) is None:
            raise SetupError("The Redis at REDIS_URL holds no store, so there is nothing to copy.")
        await check_format(source)
        async with open_sqlite(file, AsStored(), time.time) as target:
            await copy_store(source, target)


async def _clear(target: Store) -> None:
    """Take away an unfinished copy, or what a tutor that nobody has used yet has noted."""
    namespaces = await target.namespaces("")
    if set(namespaces) - {ABOUT} and not await target.get(ABOUT, UNFINISHED_COPY):
        raise SetupError(
            "The Redis at REDIS_URL already holds a tutor's data. Nothing was changed."
            " Use an empty server, or another database number."
        )
    about = [Entry(key, None) for key in await target.scan(ABOUT)]
    await target.write(ABOUT, [*about, Entry(UNFINISHED_COPY, "true")])
    for namespace in set(namespaces) - {ABOUT}:
        await target.erase(namespace)


def _existing_file(settings: Settings) -> Path:
    path = settings.mathtutor_data_dir / FILE_NAME
    if not path.is_file():
        raise SetupError(f"There is no {path} to copy. Check MATHTUTOR_DATA_DIR.")
    return path


def _check_is_new(file: Path) -> None:
    if file.exists():
        raise SetupError(f"{file} already exists. Name a new file.")
    if not file.parent.is_dir():
        raise SetupError(f"There is no folder {file.parent}.")


def _remove(partial: Path) -> None:
    for suffix in ("", "-wal", "-shm", "-journal"):
        Path(f"{partial}{suffix}").unlink(missing_ok=True)
