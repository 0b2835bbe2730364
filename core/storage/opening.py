"""Make a database that has just been opened ready for use."""

from importlib.util import find_spec

from pydantic import SecretStr

from core.storage.formats import ABOUT, DATA_KEY, check_format, migrate
from core.storage.store import Store
from core.values.errors import SetupError


async def ready(store: Store, storage_key: SecretStr | None) -> Store:
    """Unlock and migrate a store, or refuse it unchanged."""
    await check_format(store)
    if storage_key and not find_spec("cryptography"):
        raise SetupError("MATHTUTOR_STORAGE_KEY needs cryptography: see docs/install.md.")
    if storage_key:
        from core.storage.sealed import seal

        store = await seal(store, storage_key.get_secret_value())
    elif await store.get(ABOUT, DATA_KEY):
        raise SetupError("The stored data is encrypted. Set MATHTUTOR_STORAGE_KEY to its key.")
    await migrate(store)
    return store
