"""Letters: replies for a person who is not the one being answered, or who is no longer waiting.

A letter lies in its reader's namespace. A slip in the platform's outbox says that it is to be
sent; one that could not be sent has no slip, and waits for its reader's next contact.
"""

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from core.messages import GUEST, Chat, Person, Reply
from core.outbox.held import HeldReplies, Pointer
from core.records.student import WORK_DAYS, namespace_of
from core.storage.records import DAY, Records, path
from core.storage.store import Entry, Store
from core.values.record import Record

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
    chat: Chat | None = None  # the group in which it is posted, if it is for no one person


class Slip(Record):
    reader: str
    letter: str
    due: float


class Sent(Record):
    """What is left of a letter that has been read, so that it is not written again."""


@dataclass(frozen=True)
class ClaimedLetter:
    """A letter that one courier has taken, and must report as delivered, failed or refused."""

    person: Person
    id: str
    letter: Letter


class Outbox:
    def __init__(
        self, store: Store, clock: Callable[[], float], work_days: int = WORK_DAYS
    ) -> None:
        self._store = store
        self._clock = clock
        self._days = min(LETTER_DAYS, work_days)
        self.held = HeldReplies(store, clock, work_days)

    async def send(
        self,
        person: Person,
        reply: Reply,
        once: str | None = None,
        about: Person | None = None,
        at: float | None = None,
        chat: Chat | None = None,
    ) -> None:
        """Send a reply privately, soon or at a time. Of letters with the same `once`, one goes.

        A letter is destroyed unread if the person whom it is `about` is erased.
        """
        name = _name_of(once) if once else secrets.token_hex(8)
        records, now = self._records_in(namespace_of(person)), self._clock()
        if once and await records.read(f"posted/{name}", Sent):
            return
        letter = Letter(
            reply=reply.but(private=not chat),
            number=time.time_ns(),
            due=max(now, at or now),
            chat=chat,
        )
        if about:
            theirs = self._records_in(namespace_of(about))
            pointer = Pointer(namespace=records.namespace, key=f"letter/{name}")
            theirs.put(f"named-in/{_digest(pointer)}", pointer, self._days_left(letter))
            await theirs.save()
        await self._replace(person, name, letter, None)
        await self._queue(person, name, letter, letter.due)

    async def post(self, platform: str, chat: Chat, reply: Reply, once: str) -> None:
        """Send a reply to a group, for all to see."""
        await self.send(_reader(platform, chat), reply, once, chat=chat)

    async def fate_of_post(
        self, platform: str, chat: Chat, once: str
    ) -> Literal["delivered", "waiting", "refused"]:
        records, name = self._records_in(namespace_of(_reader(platform, chat))), _name_of(once)
        letter = await records.read(f"letter/{name}", Letter)
        if await records.read(f"posted/{name}", Sent):
            return "delivered"
        return "waiting" if letter and not letter.tries else "refused"

    async def drop_posts(self, platform: str, chat: Chat, *, keep: str) -> None:
        """Give up on what a group has not had yet, but for one post: it would come too late."""
        records = self._records_in(namespace_of(_reader(platform, chat)))
        for name in (await records.read_all("letter/", Letter)).keys() - {_name_of(keep)}:
            records.remove(f"letter/{name}")
        await records.save()

    async def due(self, platform: str) -> list[Person]:
        """List those who have a letter that is to be sent now."""
        slips, now = self._slips(platform), self._clock()
        readers: dict[str, None] = {}
        for key, slip in (await slips.read_all("", Slip)).items():
            if slip.due <= now:
                theirs = namespace_of(Person(platform=platform, id=slip.reader))
                if await self._store.get(theirs, f"letter/{slip.letter}"):
                    readers[slip.reader] = None
                else:
                    slips.remove(key)
        await slips.save()
        return [Person(platform=platform, id=reader) for reader in readers]

    async def take(self, person: Person, *, if_returned: bool = False) -> ClaimedLetter | None:
        """Take a person's oldest letter, so that nobody else delivers it."""
        letters = await self._readable(person)
        if if_returned and not any(letter.tries for _, letter, _ in letters):
            return None
        for name, letter, stored in letters:
            taken = letter.but(taken_until=self._clock() + LEASE_SECONDS)
            if await self._replace(person, name, taken, stored):
                return ClaimedLetter(person, name, taken)
        return None

    async def delivered(self, claimed: ClaimedLetter) -> None:
        records, key = self._records_in(namespace_of(claimed.person)), f"letter/{claimed.id}"
        if await self._store.get(records.namespace, key):  # unless its reader was erased meanwhile
            records.remove(key)
            records.put(f"posted/{claimed.id}", Sent(), self._days)
            await records.save()
        await self._queue(claimed.person, claimed.id, claimed.letter, None)

    async def returned(self, claimed: ClaimedLetter, *, try_again: bool) -> None:
        """Put a letter back. It and those behind it wait for the next try, or for their reader."""
        tries = claimed.letter.tries
        again = try_again and tries < len(RETRY_SECONDS)
        due = self._clock() + RETRY_SECONDS[tries] if again else None
        letter = claimed.letter.but(taken_until=0, tries=tries + 1)
        await self._replace(claimed.person, claimed.id, letter, claimed.letter.model_dump_json())
        for name, waiting, _ in await self._readable(claimed.person):
            await self._queue(claimed.person, name, waiting, due)

    async def point_out(self, person: Person) -> bool:
        """Say whether to tell a person that letters we could not send wait: at most once a day."""
        now, told = self._clock(), False
        for name, letter, stored in await self._readable(person):
            if letter.tries and now - letter.pointed_out >= DAY:
                told |= await self._replace(person, name, letter.but(pointed_out=now), stored)
        return told

    async def forget(self, person: Person) -> None:
        """Erase what the outbox holds of a person outside their own namespace."""
        mentions = await self._records_in(namespace_of(person)).read_all("named-in/", Pointer)
        for pointer in mentions.values():
            await self._store.write(pointer.namespace, [Entry(pointer.key, None)])
        slips, theirs = self._slips(person.platform), f"{path(person.id)}/"
        for name in await slips.read_all(theirs, Slip):
            slips.remove(theirs + name)
        await slips.save()
        if person.platform != GUEST:
            await self.held.drop_teachers()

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
        slips, key = self._slips(person.platform), path(person.id, name)
        if due is None:
            slips.remove(key)
        else:
            slips.put(key, Slip(reader=person.id, letter=name, due=due), self._days_left(letter))
        await slips.save()

    def _days_left(self, letter: Letter) -> float:
        return (letter.due - self._clock()) / DAY + self._days

    def _slips(self, platform: str) -> Records:
        return self._records_in(f"post/outbox/{path(platform)}")

    def _records_in(self, namespace: str) -> Records:
        return Records(self._store, namespace, self._clock)


def _reader(platform: str, chat: Chat) -> Person:
    return Person(platform=platform, id=f"group {chat.id} {chat.thread or ''}".rstrip())


def _name_of(once: str) -> str:
    return hashlib.sha256(once.encode()).hexdigest()[:16]


def _digest(pointer: Pointer) -> str:
    return hashlib.sha256(pointer.model_dump_json().encode()).hexdigest()[:16]
