"""Private replies to what was said where others listen: each is held until its owner opens it."""

import hashlib
from collections.abc import Awaitable, Callable
from math import inf

from core.messages import Button, Chat, Event, LineKind, Person, Reply, Status
from core.records.problems import Problem
from core.records.student import BUTTON_DAYS, StudentRecords, namespace_of
from core.storage.records import Records, path
from core.storage.store import Store
from core.text import wording
from core.values.buttons import Token, owner_tag
from core.values.commands import Command
from core.values.record import Record
from core.values.rules import Answers

HELD_DAYS = 2
OPEN = "aside"

FOR_YOU = "My answer is just for you."
FOR_ADMINS = (
    "My answer is for this group's admins. If you are an anonymous one and it won't open, make me"
    " an admin, or turn off Remain Anonymous."
)
OPEN_LABEL = "Open it privately"
NOT_YOURS = "That answer is for someone else. Ask me your own question!"
KEPT_BACK = "Your teacher has changed the rules since you asked, so I can't show that now."

_HELPING = (Status.ANSWERED, Status.HINT, Status.MARKED)
_OF_TEACHERS = "post/held"  # a teacher's reply may name a student, so erasure must find it


Withheld = Callable[[Problem], Awaitable[bool]]  # whether a solution must be kept back now


class Held(Record):
    event: Event
    reply: Reply | None  # None if the event is to run again


class Pointer(Record):
    """Where a record is, for an index that is kept in another namespace."""

    namespace: str
    key: str


class Visit(Record):
    chat: Chat
    at: float


def is_opener(press: str | None) -> bool:
    token = Token.parse(press or "")
    return token is not None and token.action == OPEN and token.turn == 0


def belongs_to(press: str | None, person: Person) -> bool:
    """Say whether a button was made for this person."""
    token = Token.parse(press or "")
    return token is not None and token.owner == owner_tag(namespace_of(person))


class HeldReplies:
    def __init__(self, store: Store, clock: Callable[[], float], work_days: int) -> None:
        self._store = store
        self._clock = clock
        self._work_days = work_days

    async def hold(
        self, event: Event, reply: Reply, command: Command | None, words: str | None = None
    ) -> Reply:
        """Keep a private reply, and give one that anybody may see, with a button that opens it."""
        records = self._records_of(event.person)
        name = hashlib.sha256(event.id.encode()).hexdigest()[:12]
        afresh = command is not None and command.read_only
        if command and command.teacher:
            index = Records(self._store, _OF_TEACHERS, self._clock)
            pointer = Pointer(namespace=records.namespace, key=f"held/{name}")
            index.put(path(records.namespace, name), pointer, HELD_DAYS)
            await index.save()
        held = Held(event=event.but(attachments=(), quoted=""), reply=None if afresh else reply)
        records.put(f"held/{name}", held, HELD_DAYS)
        await records.save()
        token = str(Token(owner_tag(records.namespace), name, 0, OPEN))
        return Reply.saying(
            Status.DONE,
            words or (FOR_ADMINS if event.anonymous else FOR_YOU),
            *(line for line in reply.lines if afresh and line.kind is LineKind.PRIVACY_NOTICE),
            buttons=(Button(action=OPEN, label=OPEN_LABEL, token=token),),
        )

    async def open(
        self,
        event: Event,
        answers: Answers,
        withheld: Withheld,
        is_for_teachers: Callable[[str], bool],
    ) -> Reply | Event:
        """Answer a press of that button, or give the event to run in its place."""
        groups = [Person(platform=event.person.platform, id=id) for id in event.manages or ()]
        owner = next((p for p in (event.person, *groups) if belongs_to(event.press, p)), None)
        token = Token.parse(event.press or "")
        if owner is None or token is None:
            return _refusal(NOT_YOURS)
        held = await self._records_of(owner).read(f"held/{token.problem}", Held)
        if held is None:
            return _refusal(wording.EXPIRED)

        asked, for_teachers = held.event, is_for_teachers(held.event.text)
        admin = event.admin or asked.chat.id in (event.manages or ())
        if for_teachers and asked.admin and not admin:
            return _refusal(FOR_ADMINS)
        if event.chat.direct:
            await self._note_visit(event.person, asked.chat)
        if held.reply is None:
            again = event.but(
                press=None, text=asked.text, mentions=asked.mentions, places=asked.places
            )
            return again.but(chat=asked.chat, admin=admin) if for_teachers else again
        problem = await self._records_of(owner).problem(held.reply.problem)
        helps = problem is not None and held.reply.status in _HELPING
        solves = held.reply.status is Status.ANSWERED and (held.reply.check or held.reply.plot)
        if (helps and answers == "locked") or (solves and problem and await withheld(problem)):
            return _refusal(KEPT_BACK)
        if held.reply.problem and event.chat.direct:
            await self.carry_over(event.person, event.chat, held.reply.problem, asked.chat)
        return held.reply.but(private=True, model_calls=0)

    async def carry_over(self, person: Person, chat: Chat, problem: str, source: Chat) -> None:
        """Let what a person types in one chat follow on from a problem that began in another."""
        records = self._records_of(person)
        here, there = await records.conversation(chat), await records.conversation(source)
        worksheet = there.worksheet or here.worksheet
        records.put_conversation(chat, here.but(latest=problem, worksheet=worksheet))
        await records.save()

    async def came_from(self, person: Person, seconds: float = inf) -> list[Chat]:
        """List the groups from which a person has followed a link to us, the latest first."""
        visits = await self._records_of(person).read_all("visit/", Visit)
        recent = (visit for visit in visits.values() if self._clock() - visit.at <= seconds)
        return [visit.chat for visit in sorted(recent, key=lambda visit: -visit.at)]

    async def drop_teachers(self) -> None:
        """Destroy every teacher's held reply, since any might name someone who is being erased."""
        index = Records(self._store, _OF_TEACHERS, self._clock)
        for key, pointer in (await index.read_all("", Pointer)).items():
            records = Records(self._store, pointer.namespace, self._clock)
            records.remove(pointer.key)
            await records.save()
            index.remove(key)
        await index.save()

    async def _note_visit(self, person: Person, chat: Chat) -> None:
        records = self._records_of(person)
        records.put(f"visit/{path(chat.id)}", Visit(chat=chat, at=self._clock()), BUTTON_DAYS)
        await records.save()

    def _records_of(self, person: Person) -> StudentRecords:
        return StudentRecords(self._store, namespace_of(person), self._clock, self._work_days)


def _refusal(text: str) -> Reply:
    return Reply.saying(Status.DECLINED, text, notice=True, private=True)
