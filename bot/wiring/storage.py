"""Settings become the store."""

import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from bot.settings import Settings
from core.agent.state import CHECKPOINTED
from core.storage.sqlite import open_sqlite
from core.storage.store import Store


def open_store(
    settings: Settings, clock: Callable[[], float] = time.time
) -> AbstractAsyncContextManager[Store]:
    """Open the store alone."""
    allowed = [(kind.__module__, kind.__name__) for kind in CHECKPOINTED]
    serializer = JsonPlusSerializer(allowed_msgpack_modules=allowed)
    return open_sqlite(settings.mathtutor_data_dir, serializer, clock)
