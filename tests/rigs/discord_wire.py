"""Just enough of Discord on loopback for what simcord replaces: login, the gateway and 429s."""

import itertools
import json
from contextlib import asynccontextmanager
from unittest.mock import patch

import yarl
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.settings import Settings

TOKEN = "secret.of.the-test-bot"
ME = {"id": "7", "username": "Tutor", "discriminator": "0", "avatar": None, "bot": True}
ANN = {"id": "101", "username": "ann", "discriminator": "0", "avatar": None}
CHANNEL = 55
MESSAGE_CONTENT_FLAG = 1 << 19
_MESSAGE_CONTENT_INTENT = 1 << 15
_IDENTIFY, _HELLO = 2, 10


def _json(body, status=200, **headers):
    # discord.py reads a body as JSON only if its type is exactly this, with no charset.
    headers["Content-Type"] = "application/json"
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class DiscordWire:
    def __init__(self):
        self.server = None
        self.url = ""
        self.application = {
            "id": "7",
            "name": "Tutor",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": ANN,
            "verify_key": "",
            "flags": 0,
        }
        self.socket = None  # once the bot has identified itself
        self.floods = 0  # how many new messages to answer with a 429
        self.sent = []
        self.writes = []  # the path of every request that changes something
        self._ids = itertools.count(1000)

    def settings(self, **changes):
        given = {"discord_token": TOKEN, "discord_base_url": f"{self.url}/api/v10"}
        return Settings(_env_file=None, **given | changes)

    async def direct_message(self, text):
        await self._dispatch(self.socket, "MESSAGE_CREATE", self._message(ANN, text))

    async def rest(self, request):
        if request.headers["Authorization"] != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        path = request.match_info["path"]
        if request.method != "GET":
            self.writes.append(path)
        match path.split("/"):
            case ["users", "@me"]:
                return _json(ME)
            case ["oauth2", "applications", "@me"]:
                return _json(self.application)
            case ["applications", _, "commands"]:
                return _json([])
            case ["gateway", "bot"]:
                url = self.url.replace("http", "ws") + "/gateway"
                return _json({"url": url, "shards": 1, "session_start_limit": {}})
            case ["channels", _, "typing"]:
                return web.Response(status=204)
            case ["channels", _, "messages"]:
                return await self._send(request)
            case ["channels", number] if number == str(CHANNEL):
                channel = {"id": number, "type": 0, "guild_id": "1", "name": "maths", "position": 0}
                return _json(channel)
        return _json({"message": "Unknown", "code": 10003}, 404)

    async def gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 600_000}})
        async for frame in socket:
            if frame.json()["op"] != _IDENTIFY:
                continue
            wants_content = frame.json()["d"]["intents"] & _MESSAGE_CONTENT_INTENT
            if wants_content and not self.application["flags"] & MESSAGE_CONTENT_FLAG:
                await socket.close(code=4014)
                break
            ready = {"user": ME, "guilds": [], "session_id": "1", "resume_gateway_url": self.url}
            await self._dispatch(socket, "READY", ready | {"shard": frame.json()["d"]["shard"]})
            self.socket = socket
        return socket

    async def _send(self, request):
        if self.floods:
            self.floods -= 1
            return _json({"message": "Slow down", "retry_after": 0.01}, 429, Via="1.1 google")
        form = await request.post()
        payload = json.loads(form["payload_json"]) if form else await request.json()
        self.sent.append(payload["content"])
        return _json(self._message(ME, payload["content"]))

    async def _dispatch(self, socket, name, data):
        await socket.send_json({"op": 0, "t": name, "s": next(self._ids), "d": data})

    def _message(self, author, text):
        identity = {"id": str(next(self._ids)), "channel_id": "66", "type": 0}
        return identity | {"author": author, "content": text, "mentions": [], "mention_roles": []}


@asynccontextmanager
async def discord_wire():
    wire = DiscordWire()
    app = web.Application()
    app.router.add_route("*", "/api/v10/{path:.*}", wire.rest)
    app.router.add_get("/gateway", wire.gateway)
    async with TestServer(app) as server:
        wire.server, wire.url = server, str(server.make_url(""))
        # The bot sets both. They start on loopback, so that no fault can lead to Discord itself.
        with (
            patch.object(Route, "BASE", f"{wire.url}/unset"),
            patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"{wire.url}/unset")),
        ):
            yield wire
