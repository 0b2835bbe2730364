"""A loopback stand-in for Telegram's Bot API that refuses what Telegram would."""

import asyncio
import itertools
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.test_utils import TestServer

from tests.rigs import telegram_limits
from tests.rigs.telegram_limits import Breach

TOKEN = "7:secret-of-the-test-bot"
ME = {"id": 7, "is_bot": True, "first_name": "Tutor", "username": "tutor_bot"}


def refusal(code, description, **parameters):
    body = {"ok": False, "error_code": code, "description": description}
    return body | {"parameters": parameters} if parameters else body


class BotApi:
    def __init__(self):
        self.url = ""
        self.token = TOKEN
        self.me = ME | {"can_join_groups": True, "can_read_all_group_messages": False}
        self.webhook = {"url": "", "has_custom_certificate": False, "pending_update_count": 0}
        self.requests = []  # (method, fields), in order
        self.breaches = []
        self.refuse = lambda method, fields: None  # a test's chance to answer with a refusal
        self.messages = {}  # (chat id, message id): message
        self.photos = {}  # (chat id, message id): bytes
        self.files = {}  # file id: bytes, or None if it is lost
        self.on_download = None  # async () -> None
        self.chats = {}
        self.documents = {}  # (chat id, message id): {name: bytes}
        self.admins = defaultdict(list)  # chat id: users
        self.moderated = set()  # the groups in which the bot may delete any message
        self.strangers = set()  # the ids of those who are in no group
        self.closed = set()  # the ids of those who have blocked the bot, or never started it
        self.moved = {}  # a group's old id: its new one
        self.open_presses = set()
        self.confirmed = 0  # every update below this id has been fetched
        self._updates = []
        self._arrived = asyncio.Event()
        self._numbers = defaultdict(lambda: itertools.count(1))

    def calls(self, *methods):
        return [fields for method, fields in self.requests if method in methods]

    def queue(self, update):
        self._updates.append(update)
        self._arrived.set()

    def add_message(self, chat, sender, **content):
        number = next(self._numbers[chat["id"]])
        message = {
            "message_id": number,
            "date": int(time.time()),
            "chat": chat,
            "from": sender,
            **content,
        }
        self.chats[chat["id"]] = chat
        self.messages[chat["id"], number] = message
        return message

    async def answer(self, request):
        if request.match_info["token"] != self.token:
            return web.json_response(refusal(401, "Unauthorized"), status=401)
        method = request.match_info["method"]
        posted = await request.post()
        form = {
            name: value if isinstance(value, str) else value.file.read()
            for name, value in posted.items()
        }
        try:
            fields = telegram_limits.read(method, form)
            if "document" in fields:
                fields["document"] = {posted["document"].filename: fields["document"]}
            self.requests.append((method, fields))
            body = self.refuse(method, fields) or self._out_of_reach(fields.get("chat_id"))
            body = body or self._undeletable(method, fields)
            body = body or {"ok": True, "result": await self._act(method, fields)}
        except Breach as breach:
            self.breaches.append(str(breach))
            body = refusal(400, f"Bad Request: {breach}")
        return web.json_response(body, status=body.get("error_code", 200))

    async def serve_file(self, request):
        if self.on_download:
            await self.on_download()
        data = self.files[request.match_info["file_id"]]
        if data is None or request.match_info["token"] != self.token:
            return web.json_response(refusal(404, "Not Found"), status=404)
        return web.Response(body=data)

    def _out_of_reach(self, chat):
        if chat in self.moved:
            return refusal(
                400, "Bad Request: group chat was upgraded", migrate_to_chat_id=self.moved[chat]
            )
        if chat in self.closed:
            return refusal(403, "Forbidden: bot can't initiate conversation with a user")
        return None

    def _undeletable(self, method, fields):
        if method == "deleteMessage" and fields["chat_id"] not in self.moderated:
            message = self.messages.get((fields["chat_id"], fields["message_id"]))
            if message and message.get("from") != ME:
                return refusal(400, "Bad Request: message can't be deleted")
        return None

    async def _act(self, method, fields):
        match method:
            case "getMe":
                return self.me
            case "getUpdates":
                return await self._poll(fields.get("offset", 0), fields.get("timeout", 0))
            case "getWebhookInfo":
                return self.webhook
            case "setWebhook" | "deleteWebhook":
                self.webhook["url"] = fields.get("url", "")
            case "getChatAdministrators":
                admins = self.admins[fields["chat_id"]]
                return [{"status": "creator", "is_anonymous": False, "user": u} for u in admins]
            case "sendMessage" | "sendPhoto" | "sendDocument":
                return self._send(fields)
            case "editMessageText" | "editMessageMedia":
                return self._edit(fields)
            case "getFile":
                return self._locate(fields["file_id"])
            case "deleteMessage":
                if self.messages.pop((fields["chat_id"], fields["message_id"]), None) is None:
                    raise Breach("message not found")
            case "getChatMember":
                user = {"id": fields["user_id"], "is_bot": False, "first_name": "Someone"}
                return {
                    "status": "left" if user["id"] in self.strangers else "member",
                    "user": user,
                }
            case "answerCallbackQuery":
                if fields["callback_query_id"] not in self.open_presses:
                    raise Breach("query is too old or query ID is invalid")
                self.open_presses.remove(fields["callback_query_id"])
        return True

    async def _poll(self, offset, seconds):
        if self.webhook["url"]:
            raise Breach("can't use getUpdates while a webhook is active")
        self.confirmed = max(self.confirmed, offset)
        self._updates = [update for update in self._updates if update["update_id"] >= offset]
        if not self._updates:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), seconds)
        return self._updates

    def _locate(self, file_id):
        if file_id not in self.files:
            raise Breach("invalid file_id")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"uploads/{file_id}"}

    def _send(self, fields):
        chat = self.chats.get(fields["chat_id"], {"id": fields["chat_id"], "type": "private"})
        topic = {}
        if "message_thread_id" in fields:
            if not chat.get("is_forum"):
                raise Breach("message thread not found")
            topic = {"message_thread_id": fields["message_thread_id"], "is_topic_message": True}
        return self._fill(self.add_message(chat, ME, **topic), fields)

    def _edit(self, fields):
        message = self.messages[self._own(fields)]
        if "text" in fields and "text" not in message:
            raise Breach("there is no text in the message to edit")
        return self._fill(message, fields | fields.get("media", {}))

    def _own(self, fields):
        key = fields["chat_id"], fields["message_id"]
        if self.messages.get(key, {}).get("from") != ME:
            raise Breach("message not found")
        return key

    def _fill(self, message, fields):
        for name in ("text", "entities", "caption", "caption_entities", "reply_markup"):
            message.pop(name, None)
            if name in fields:
                message[name] = fields[name]
        if "document" in fields:
            message["document"] = {"file_id": "d", "file_unique_id": "d"}
            self.documents[message["chat"]["id"], message["message_id"]] = fields["document"]
        if "photo" in fields:
            message["photo"] = [{"file_id": "p", "file_unique_id": "p", "width": 1, "height": 1}]
            self.photos[message["chat"]["id"], message["message_id"]] = fields["photo"]
        return message


@asynccontextmanager
async def bot_api():
    """Serve the stand-in, and fail the test if any request broke Telegram's rules."""
    api = BotApi()
    app = web.Application(client_max_size=50 * 2**20)
    app.router.add_post("/bot{token}/{method}", api.answer)
    app.router.add_get("/file/bot{token}/uploads/{file_id}", api.serve_file)
    server = TestServer(app)
    await server.start_server(access_log=None)  # its paths hold the token
    api.url = str(server.make_url(""))
    try:
        yield api
    finally:
        await server.close()
    assert api.breaches == []
