"""One student's namespace in the store: its keys, and how long each is kept."""

import json
from collections.abc import Callable, Iterable
from typing import Literal

from core.messages import Attachment, Chat, Person
from core.records.conversation import Conversation
from core.records.problems import Attempt, Problem
from core.storage.records import Records, path
from core.storage.store import Store, thread_id

WORK_DAYS = 90
BUTTON_DAYS = 30
EVENT_DAYS = 3  # Telegram redelivers for a day
STUDENTS = "student/"


def namespace_of(person: Person) -> str:
    """Name the one namespace that holds all that is this student's."""
    return STUDENTS + path(person.platform, person.id)


class StudentRecords(Records):
    def __init__(
        self, store: Store, namespace: str, clock: Callable[[], float], work_days: int = WORK_DAYS
    ) -> None:
        super().__init__(store, namespace, clock)
        self.work_days = work_days  # the operator's retention setting
        self.erased = False

    def _put(self, key: str, value: str, days: float | None) -> None:
        if not self.erased:  # not even the id of the event that asked for it
            super()._put(key, value, days and min(days, self.work_days))

    async def erase(self) -> None:
        """Delete the whole namespace, and write nothing more."""
        self._pending, self.erased = [], True
        await self._store.erase(self.namespace)

    def thread_of(self, problem: Problem) -> str:
        return thread_id(self.namespace, f"problem/{problem.id}")

    async def problem(self, problem_id: str | None) -> Problem | None:
        stored = await self._get(f"problem/{problem_id}") if problem_id else None
        return Problem.model_validate_json(stored) if stored else None

    async def problems(self) -> list[Problem]:
        stored = await self._store.scan(self.namespace, "problem/")
        return sorted(map(Problem.model_validate_json, stored.values()), key=lambda p: p.updated)

    async def attempts(self) -> list[Attempt]:
        stored = await self._store.scan(self.namespace, "attempt/")
        return sorted(map(Attempt.model_validate_json, stored.values()), key=lambda a: a.at)

    async def conversation(self, chat: Chat) -> Conversation:
        stored = await self._get(_conversation_key(chat))
        return Conversation.model_validate_json(stored) if stored else Conversation()

    async def problem_of_message(self, chat: Chat, message_id: str | None) -> Problem | None:
        stored = await self._get(_message_key(chat, message_id)) if message_id else None
        return await self.problem(json.loads(stored)) if stored else None

    async def button(self, token: str) -> Literal["live", "spent"] | None:
        stored = await self._get(f"button/{token}")
        return json.loads(stored) if stored else None

    async def has_seen(self, event_id: str) -> bool:
        return await self._get(f"event/{event_id}") is not None

    async def picture(self, name: str) -> Attachment | None:
        return await self.read(f"picture/{name}", Attachment)

    def put_picture(self, name: str, png: bytes) -> None:
        """Keep a worksheet's figure for as long as the buttons of its list work."""
        file = Attachment(name="figure.png", media_type="image/png", size=len(png), data=png)
        self.put(f"picture/{name}", file, BUTTON_DAYS)

    def put_problem(self, problem: Problem) -> None:
        """Fields at their defaults are left out, so changing a default needs a migration."""
        stored = problem.model_dump_json(exclude_defaults=True)
        self._put(f"problem/{problem.id}", stored, self.work_days)

    def put_attempt(self, attempt: Attempt, turn: int) -> None:
        self._put(f"attempt/{attempt.problem}/{turn:04}", attempt.model_dump_json(), self.work_days)

    def put_conversation(self, chat: Chat, conversation: Conversation) -> None:
        self._put(_conversation_key(chat), conversation.model_dump_json(), BUTTON_DAYS)

    def put_messages(self, chat: Chat, message_ids: Iterable[str], problem_id: str) -> None:
        for message_id in message_ids:
            self._put(_message_key(chat, message_id), json.dumps(problem_id), self.work_days)

    def put_button(self, token: str, state: Literal["live", "spent"]) -> None:
        self._put(f"button/{token}", json.dumps(state), BUTTON_DAYS)

    def put_seen(self, event_id: str) -> None:
        self._put(f"event/{event_id}", "true", EVENT_DAYS)


def _conversation_key(chat: Chat) -> str:
    return "conversation/" + path(chat.id, chat.thread or "")


def _message_key(chat: Chat, message_id: str) -> str:
    return "message/" + path(chat.id, message_id)
