"""The far ends of the wires: Telegram, which notes each answer, and a model that takes its time."""

import asyncio
import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from tests.rigs.models import ModelServer
from tests.rigs.telegram_api import BotApi

MODEL_SECONDS = 0.5
PATIENCE_SECONDS = 300


class SlowModels(ModelServer):
    def __init__(self) -> None:
        super().__init__()
        self.mishap: Callable[[], str | None] = lambda: None  # "fail", "hang" or neither

    async def _complete(self, request: web.Request) -> web.StreamResponse:
        await request.read()
        mishap = self.mishap()
        await asyncio.sleep(MODEL_SECONDS)
        if mishap == "hang":
            await self.released.wait()
        return web.Response(status=500) if mishap else await super()._complete(request)


@dataclass
class Asked:
    text: str
    at: float = field(default_factory=time.perf_counter)
    answers: list[tuple[float, str]] = field(default_factory=list)  # when each came, and its words
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    async def seconds(self, expected: str = "") -> float:
        """Wait for the first answer, which must hold some words, and say how long it took."""
        await asyncio.wait_for(self.answered.wait(), PATIENCE_SECONDS)
        at, words = self.answers[0]
        if expected not in words:
            raise RuntimeError(f"{self.text!r} was answered with {words!r}, not with {expected!r}")
        return at - self.at


class Answers:
    def __init__(self) -> None:
        self._answered = asyncio.Event()

    def note(self, asked: Asked, words: str) -> None:
        if not words.endswith("…"):  # which is how progress ends
            asked.answers.append((time.perf_counter(), words))
            asked.answered.set()
            self._answered.set()

    async def until_answered(self, count: int) -> None:
        """Wait for the bot to send about this many more answers."""
        for _ in range(count):
            self._answered.clear()
            await self._answered.wait()


class Students(Answers):
    """Writes to the bot as any number of people, and matches its messages to theirs."""

    def __init__(self, api: BotApi) -> None:
        super().__init__()
        self.api = api
        self._updates = itertools.count(1)
        self._asked: dict[tuple[int, int], Asked] = {}  # by their message, and by the bot's
        self._act = api._act
        api._act = self._noting  # type: ignore[method-assign]

    def write(self, student: int, text: str, group: int | None = None, **content: Any) -> Asked:
        chat = {"id": student, "type": "private"}
        if group:
            chat = {"id": group, "type": "supergroup", "title": "Maths"}
        words = {"caption" if content else "text": f"{text} @tutor_bot" if group else text}
        message = self.api.add_message(chat, user(student), **words, **content)
        asked = self._asked[chat["id"], message["message_id"]] = Asked(text)
        self.api.queue({"update_id": next(self._updates), "message": message})
        return asked

    async def _noting(self, method: str, fields: dict[str, Any]) -> Any:
        result = await self._act(method, fields)
        self.api.photos.clear()
        del self.api.requests[:-50]
        if isinstance(result, dict) and "message_id" in result:
            chat, own = result["chat"]["id"], result["message_id"]
            about = fields.get("reply_parameters", {}).get("message_id", own)
            words = result.get("text") or result.get("caption", "")
            if asked := self._asked.get((chat, about)):
                self._asked[chat, own] = asked
                self.note(asked, words)
        return result


def user(number: int) -> dict[str, Any]:
    return {"id": number, "is_bot": False, "first_name": f"Student {number}"}
