"""Discord's gateway and REST API on loopback, as far as direct messages need them.

The tests' stand-in for Discord lives inside the bot's process, so it cannot outlast a `kill -9`.
"""

import asyncio
import itertools
import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from aiohttp import web

from benchmarks.load.stand_ins import Answers, Asked
from tests.rigs.server import StandInServer

TOKEN = "stand-in.discord.token"
UNNOTICED_SECONDS = 10  # with no sign of the bot for this long, a student sends a message again
_BOT = 10**16
_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11


class DiscordStudents(StandInServer, Answers):
    """Like Discord, it never delivers again what a bot that was down has missed."""

    def __init__(self) -> None:
        Answers.__init__(self)
        self.is_limited: Callable[[], bool] = lambda: False  # whether to answer a post with 429
        self.messages: list[str] = []
        self.unnoticed = 0
        self._ids = itertools.count(10**17)
        self._sequence = itertools.count(1)
        self._socket: web.WebSocketResponse | None = None
        self._asked: dict[str, Asked] = {}  # by their message, and by the bot's
        self._noticed: dict[int, asyncio.Event] = {}
        self._last: dict[int, Asked] = {}
        self._sending: dict[int, asyncio.Task[None]] = {}

    @property
    def settings(self) -> dict[str, object]:
        return {"discord_token": TOKEN, "discord_base_url": self.url}

    def routes(self) -> list[web.RouteDef]:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        application = {"id": _BOT, "name": "Tutor", "description": "", "icon": None}
        application |= {"bot_public": False, "bot_require_code_grant": False, "verify_key": ""}

        def giving(body: Callable[[], object]) -> Any:
            async def handler(_: web.Request) -> web.Response:
                return _json(body())

            return handler

        def gateway() -> object:
            return {"url": f"ws{self.url[4:]}/socket", "shards": 1, "session_start_limit": limit}

        return [
            web.get("/users/@me", giving(lambda: _user(_BOT))),
            web.get("/oauth2/applications/@me", giving(lambda: application | {"owner": _user(2)})),
            web.put("/applications/{id}/commands", giving(list)),
            web.get("/gateway/bot", giving(gateway)),
            web.get("/socket", self._connect),
            web.post("/channels/{channel}/typing", self._typing),
            web.post("/channels/{channel}/messages", self._post),
            web.patch("/channels/{channel}/messages/{message}", self._post),
        ]

    def write(self, student: int, text: str) -> Asked:
        asked = Asked(text)
        sending = self._send(student, asked, self._sending.get(student))
        self._sending[student] = asyncio.create_task(sending)
        return asked

    async def _send(self, student: int, asked: Asked, earlier: asyncio.Task[None] | None) -> None:
        """Send until the bot shows that it has the message: from then on it owes an answer."""
        if earlier:
            await earlier
        # One id, as if the first had been taken back: a message that was stored just before a
        # kill, but not yet acknowledged, is then a repeat and not a second question.
        message = _message(next(self._ids), student, student, asked.text)
        self._asked[message["id"]] = asked
        before, self._last[student] = self._last.get(student), asked
        while not asked.answers:
            # Typing names no message, so while an earlier one waits, only an answer is a sign.
            is_alone = before is None or bool(before.answers)
            noticed = self._noticed[student] = asyncio.Event()
            if socket := self._socket:
                with suppress(ConnectionError):
                    await self._dispatch(socket, "MESSAGE_CREATE", message)
            with suppress(TimeoutError):
                await asyncio.wait_for(noticed.wait(), UNNOTICED_SECONDS if socket else 0.5)
                while not (is_alone or asked.answers) and socket and socket is self._socket:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(asked.answered.wait(), 0.1)
                if asked.answers or (socket and socket is self._socket):
                    return
            self.unnoticed += bool(socket)

    async def _dispatch(self, socket: web.WebSocketResponse, name: str, data: object) -> None:
        await socket.send_json({"op": _DISPATCH, "t": name, "s": next(self._sequence), "d": data})

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41_250}})
        try:
            async for frame in socket:
                operation = frame.json()["op"] if frame.type is web.WSMsgType.TEXT else None
                if operation == _HEARTBEAT:
                    await socket.send_json({"op": _ACK})
                elif operation == _RESUME:
                    await socket.send_json({"op": _INVALID, "d": False})
                elif operation == _IDENTIFY:
                    ready = {"user": _user(_BOT), "guilds": [], "session_id": "s", "shard": [0, 1]}
                    ready |= {"resume_gateway_url": f"ws{self.url[4:]}/socket"}
                    await self._dispatch(socket, "READY", ready)
                    self._socket = socket
        finally:
            if self._socket is socket:
                self._socket = None
        return socket

    async def _typing(self, request: web.Request) -> web.Response:
        if noticed := self._noticed.get(int(request.match_info["channel"])):
            noticed.set()
        return web.Response(status=204)

    async def _post(self, request: web.Request) -> web.Response:
        is_json = request.content_type == "application/json"
        sent = await request.text() if is_json else (await request.post())["payload_json"]
        if self.is_limited():
            return _json({"message": "Rate limited", "retry_after": 1, "global": False}, 429)
        fields, own = json.loads(str(sent)), request.match_info.get("message") or next(self._ids)
        words = re.sub(r"\\(\W|_)", r"\1", fields.get("content") or "")
        self.messages.append(words)
        about = (fields.get("message_reference") or {}).get("message_id", own)
        if asked := self._asked.get(str(about)):
            self._asked[str(own)] = asked
            self.note(asked, words)
        return _json(_message(int(own), int(request.match_info["channel"]), _BOT, words))


def _json(body: object, status: int = 200) -> web.Response:
    headers = {"Content-Type": "application/json", "Via": "stand-in"}  # as discord.py expects
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _user(number: int) -> dict[str, Any]:
    user = {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}
    return user | {"bot": number == _BOT}


def _message(number: int, channel: int, author: int, text: str) -> dict[str, Any]:
    return {
        **{"id": str(number), "channel_id": str(channel), "author": _user(author), "type": 0},
        **{"content": text, "edited_timestamp": None},
        **dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ()),
        **dict.fromkeys(("pinned", "mention_everyone", "tts"), False),
    }
