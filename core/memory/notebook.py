"""One student's namespace in the store: its keys, and how long each is kept."""

import json
from collections.abc import Callable, Iterable
from typing import Literal
from urllib.parse import quote

from core.memory.conversation import Conversation
from core.memory.records import Attempt, Problem
from core.messages import Chat, Person
from core.storage.store import Entry, Store, thread_id

DAY = 86_400
WORK_DAYS = 90
BUTTON_DAYS = 30
EVENT_DAYS = 3  # Telegram redelivers for a day
STUDENTS = "student/"


def namespace_of(person: Person) -> str:
    """Name the one namespace that holds all that is this student's."""
    return STUDENTS + _path(person.platform, person.id)


class Notebook:
    """Reads go straight to the store. Writes wait for `save`, so that a turn is all or nothing."""

    def __init__(self, store: Store, namespace: str, clock: Callable[[], float]) -> None:
        self.namespace = namespace
        self._store = store
        self._clock = clock
        self._pending: list[Entry] = []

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

    def put_problem(self, problem: Problem) -> None:
        self._put(f"problem/{problem.id}", problem.model_dump_json(), WORK_DAYS)

    def put_attempt(self, attempt: Attempt, turn: int) -> None:
        self._put(f"attempt/{attempt.problem}/{turn:04}", attempt.model_dump_json(), WORK_DAYS)

    def put_conversation(self, chat: Chat, conversation: Conversation) -> None:
        self._put(_conversation_key(chat), conversation.model_dump_json(), BUTTON_DAYS)

    def put_messages(self, chat: Chat, message_ids: Iterable[str], problem_id: str) -> None:
        for message_id in message_ids:
            self._put(_message_key(chat, message_id), json.dumps(problem_id), WORK_DAYS)

    def put_button(self, token: str, state: Literal["live", "spent"]) -> None:
        self._put(f"button/{token}", json.dumps(state), BUTTON_DAYS)

    def put_seen(self, event_id: str) -> None:
        self._put(f"event/{event_id}", "true", EVENT_DAYS)

    async def save(self) -> None:
        """Write all that was put, in one transaction."""
        pending, self._pending = self._pending, []
        await self._store.write(self.namespace, pending)

    async def _get(self, key: str) -> str | None:
        return await self._store.get(self.namespace, key)

    def _put(self, key: str, value: str, days: int) -> None:
        self._pending.append(Entry(key, value, self._clock() + days * DAY))


def _conversation_key(chat: Chat) -> str:
    return "conversation/" + _path(chat.id, chat.thread or "")


def _message_key(chat: Chat, message_id: str) -> str:
    return "message/" + _path(chat.id, message_id)


def _path(*parts: str) -> str:
    return "/".join(quote(part, safe="") for part in parts)
