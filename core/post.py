"""Letters: replies for a person who is not the one being answered, or who is no longer waiting."""

import secrets
from collections.abc import Callable

from core.memory.notebook import namespace_of
from core.messages import Person, Reply
from core.storage.shelf import Shelf
from core.storage.store import Store

LETTER_DAYS = 30


class Post:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock

    async def send(self, person: Person, reply: Reply, once: str | None = None) -> None:
        """Send a reply privately, soon. Of letters with the same `once`, only the first goes."""
        shelf = Shelf(self._store, namespace_of(person), self._clock)
        shelf.put(f"letter/{once or secrets.token_hex(8)}", reply, LETTER_DAYS)
        await shelf.save()
