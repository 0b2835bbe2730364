"""Letters: replies for a person who is not the one being answered, or who is no longer waiting.

A letter lies in its reader's namespace. A slip in the platform's outbox says that it is to be
sent; one that could not be sent has no slip, and waits for its reader's next contact.
"""

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from core.asides import Asides, Pointer
from core.memory.notebook import WORK_DAYS, namespace_of
from core.messages import GUEST, Person, Reply
from core.record import Record
from core.storage.shelf import DAY, Shelf, path
from core.storage.store import Entry, Store

LETTER_DAYS = 30
LEASE_SECONDS = 300  # after this, a letter that was taken and never reported on is taken again
RETRY_SECONDS = (30, 120, 600, 3600, 6 * 3600)


class Letter(Record):
    reply: Reply
    number: int  # orders those that are due at the same moment
    due: float  # when it may first be read
    taken_until: float = 0
    tries: int = 0
    pointed_out: float = 0  # when its reader was last told, in a group, that it waits


class Slip(Record):
    reader: str
    letter: str
    due: float


class Sent(Record):
    """What is left of a letter that has been read, so that it is not written again."""


@dataclass(frozen=True)
class Parcel:
    """A letter that one courier has taken, and must report as delivered, failed or refused."""

    person: Person
    id: str
    letter: Letter


class Post:
    def __init__(
        self, store: Store, clock: Callable[[], float], work_days: int = WORK_DAYS
    ) -> None:
        self._store = store
        self._clock = clock
        self._days = min(LETTER_DAYS, work_days)
        self.asides = Asides(store, clock, work_days)

    async def send(
        self,
        person: Person,
        reply: Reply,
        once: str | None = None,
        about: Person | None = None,
        at: float | None = None,
    ) -> None:
        """Send a reply privately, soon or at a time. Of letters with the same `once`, one goes.

        A letter is destroyed unread if the person whom it is `about` is erased.
        """
        name = hashlib.sha256(once.encode()).hexdigest()[:16] if once else secrets.token_hex(8)
        shelf, now = self._shelf(namespace_of(person)), self._clock()
        if once and await shelf.read(f"posted/{name}", Sent):
            return
        letter = Letter(
            reply=reply.but(private=True), number=time.time_ns(), due=max(now, at or now)
        )
        if about:
            theirs = self._shelf(namespace_of(about))
            pointer = Pointer(namespace=shelf.namespace, key=f"letter/{name}")
            theirs.put(f"named-in/{_digest(pointer)}", pointer, self._days_left(letter))
            await theirs.save()
        await self._replace(person, name, letter, None)
        await self._queue(person, name, letter, letter.due)

    async def due(self, platform: str) -> list[Person]:
        """List those who have a letter that is to be sent now."""
        outbox, now = self._outbox(platform), self._clock()
        readers: dict[str, None] = {}
        for key, slip in (await outbox.read_all("", Slip)).items():
            if slip.due <= now:
                theirs = namespace_of(Person(platform=platform, id=slip.reader))
                if await self._store.get(theirs, f"letter/{slip.letter}"):
                    readers[slip.reader] = None
                else:
                    outbox.remove(key)
        await outbox.save()
        return [Person(platform=platform, id=reader) for reader in readers]

    async def take(self, person: Person, *, if_returned: bool = False) -> Parcel | None:
        """Take a person's oldest letter, so that nobody else delivers it."""
        letters = await self._readable(person)
        if if_returned and not any(letter.tries for _, letter, _ in letters):
            return None
        for name, letter, stored in letters:
            taken = letter.but(taken_until=self._clock() + LEASE_SECONDS)
            if await self._replace(person, name, taken, stored):
                return Parcel(person, name, taken)
        return None

    async def delivered(self, parcel: Parcel) -> None:
        shelf, key = self._shelf(namespace_of(parcel.person)), f"letter/{parcel.id}"
        if await self._store.get(shelf.namespace, key):  # unless its reader was erased meanwhile
            shelf.remove(key)
            shelf.put(f"posted/{parcel.id}", Sent(), self._days)
            await shelf.save()
        await self._queue(parcel.person, parcel.id, parcel.letter, None)

    async def returned(self, parcel: Parcel, *, try_again: bool) -> None:
        """Put a letter back. It and those behind it wait for the next try, or for their reader."""
        tries = parcel.letter.tries
        again = try_again and tries < len(RETRY_SECONDS)
        due = self._clock() + RETRY_SECONDS[tries] if again else None
        letter = parcel.letter.but(taken_until=0, tries=tries + 1)
        await self._replace(parcel.person, parcel.id, letter, parcel.letter.model_dump_json())
        for name, waiting, _ in await self._readable(parcel.person):
            await self._queue(parcel.person, name, waiting, due)

    async def point_out(self, person: Person) -> bool:
        """Say whether to tell a person that letters we could not send wait: at most once a day."""
        now, told = self._clock(), False
        for name, letter, stored in await self._readable(person):
            if letter.tries and now - letter.pointed_out >= DAY:
                told |= await self._replace(person, name, letter.but(pointed_out=now), stored)
        return told

    async def forget(self, person: Person) -> None:
        """Erase what the post holds of a person outside their own namespace."""
        mentions = await self._shelf(namespace_of(person)).read_all("named-in/", Pointer)
        for pointer in mentions.values():
            await self._store.write(pointer.namespace, [Entry(pointer.key, None)])
        outbox, theirs = self._outbox(person.platform), f"{path(person.id)}/"
        for name in await outbox.read_all(theirs, Slip):
            outbox.remove(theirs + name)
        await outbox.save()
        if person.platform != GUEST:
            await self.asides.drop_teachers()

    async def _readable(self, person: Person) -> list[tuple[str, Letter, str]]:
        """List the letters that can be taken now, oldest first, each also as it is stored."""
        stored, now = await self._store.scan(namespace_of(person), "letter/"), self._clock()
        letters = [
            (key.removeprefix("letter/"), Letter.model_validate_json(value), value)
            for key, value in stored.items()
        ]
        free = [found for found in letters if max(found[1].due, found[1].taken_until) <= now]
        return sorted(free, key=lambda found: (found[1].due, found[1].number))

    async def _replace(self, person: Person, name: str, letter: Letter, old: str | None) -> bool:
        entry = Entry(f"letter/{name}", letter.model_dump_json(), letter.due + self._days * DAY)
        return await self._store.swap(namespace_of(person), entry, old)

    async def _queue(self, person: Person, name: str, letter: Letter, due: float | None) -> None:
        outbox, key = self._outbox(person.platform), path(person.id, name)
        if due is None:
            outbox.remove(key)
        else:
            outbox.put(key, Slip(reader=person.id, letter=name, due=due), self._days_left(letter))
        await outbox.save()

    def _days_left(self, letter: Letter) -> float:
        return (letter.due - self._clock()) / DAY + self._days

    def _outbox(self, platform: str) -> Shelf:
        return self._shelf(f"post/outbox/{path(platform)}")

    def _shelf(self, namespace: str) -> Shelf:
        return Shelf(self._store, namespace, self._clock)


def _digest(pointer: Pointer) -> str:
    return hashlib.sha256(pointer.model_dump_json().encode()).hexdigest()[:16]
