"""A class on Telegram: the real bot and python-telegram-bot, against the stand-in."""

import asyncio
import itertools
import mimetypes
import time
from contextlib import asynccontextmanager
from functools import partial
from unittest.mock import patch

import aiohttp
from aiohttp.test_utils import unused_port

from bot.settings import Settings
from bot.telegram import connection, run
from bot.telegram.flood import FloodLimiter
from bot.telegram.service import Telegram
from core.messages import Person
from tests.rigs.classroom import Classroom, File, Seen, Tap, cards, until
from tests.rigs.telegram_api import ME, TOKEN, bot_api, refusal

PEOPLE = {
    "ann": {"id": 101, "is_bot": False, "first_name": "Ann"},
    "ben": {"id": 102, "is_bot": False, "first_name": "Ben"},
    "robot": {"id": 103, "is_bot": True, "first_name": "Robot"},
    "teacher": {"id": 104, "is_bot": False, "first_name": "Teacher"},
    "anonymous": {"id": 1087968824, "is_bot": True, "first_name": "Group"},  # any hidden admin
}
GROUP = {"id": -1001, "type": "supergroup", "title": "Year 9", "is_forum": True}
TOPIC = 900
SECRET = "webhook-secret"


def settings_for(api, **changes):
    return Settings(
        _env_file=None, **{"telegram_token": TOKEN, "telegram_base_url": api.url} | changes
    )


def webhook_settings():
    return {
        "telegram_webhook_url": "https://tutor.example/hooks/telegram",
        "telegram_webhook_secret": SECRET,
        "telegram_webhook_port": unused_port(),
    }


class TelegramClassroom(Classroom):
    """Privacy mode is off, so the bot is sent everything and must choose for itself."""

    limit = 4096
    expects_spinning = False  # as after a kill in the middle of a press

    def __init__(self, api, tutor, settings):
        super().__init__()
        self.api = api
        self.api.on_download = self._downloading
        self.tap = Tap(tutor)
        self.settings = settings
        self._update_ids = itertools.count(1)
        self._last_update = -1
        self.people = dict(PEOPLE)
        self.groups = {"group": GROUP}
        api.admins[GROUP["id"]].append(PEOPLE["teacher"])

    def add_person(self, name, *, admin=False):
        self.people[name] = {"id": 200 + len(self.people), "is_bot": False, "first_name": name}
        self.api.admins[self.groups["group"]["id"]] += [self.people[name]] * admin

    def add_group(self, name, *, admins=()):
        self.groups[name] = {"id": -2000 - len(self.groups), "type": "group", "title": name}
        self.api.admins[self.groups[name]["id"]] += [self.people[who] for who in admins]

    def person(self, who):
        user = self.people[who]
        return Person(platform="telegram", id=str(user["id"]), name=user["first_name"])

    async def demote(self, who):
        self.api.admins[self.groups["group"]["id"]].remove(self.people[who])

    def close_direct(self, who, closed=True):
        (self.api.closed.add if closed else self.api.closed.discard)(self.people[who]["id"])

    async def edit(self, who, message, text):
        text = text if message["chat"]["type"] == "private" else f"@tutor_bot {text}"
        await self.deliver(edited_message=message | {"text": text, "edit_date": int(time.time())})
        return await self.answers()

    async def start(self):
        def watched(bot, tutor):  # to know when it is idle
            self._turns = (telegram := Telegram(bot, tutor)).turns
            return telegram

        self.stop = asyncio.Event()
        listening = "setWebhook" if self.settings.telegram_webhook_url else "getUpdates"
        before = len(self.api.calls(listening))
        with patch.object(run, "Telegram", watched):
            self.serving = asyncio.create_task(run.serve(self.tap, self.settings, self.stop))
            await until(lambda: len(self.api.calls(listening)) > before or self.serving.done())
        if self.settings.telegram_webhook_url:
            await self._wait_for_webhook()

    async def close(self):
        self.stop.set()
        await self.serving

    async def restart(self, tutor):
        self.serving.cancel()
        await asyncio.wait([self.serving])
        self.tap.tutor = tutor
        await self.start()

    async def write(self, who, text, *, where="group", reply_to=None, mention=True, files=()):
        if mention and where != "direct" and not isinstance(reply_to, Seen):
            text = f"@tutor_bot {text}"
        if isinstance(reply_to, Seen):
            reply_to = self._stored(who, reply_to)
        shared = {"reply_to_message": reply_to} if reply_to else {}
        if len(files) > 1:
            shared["media_group_id"] = f"album-{len(self.api.files)}"
        first, *rest = [self.upload(file) for file in files] or [{}]
        words = {"caption" if files else "text": text} if text else {}
        message = await self.post(who, where, **shared, **first, **words)
        for part in rest:
            await self.post(who, where, **shared, **part)
        return message

    def upload(self, file):
        """Store a file, and give the field of a message that holds it."""
        stored = self._store(file)
        if file.name.endswith(".jpg"):
            thumbnail = self._store(File(file.name, b"thumbnail")) | {"width": 90, "height": 60}
            return {"photo": [thumbnail, stored | {"width": 1280, "height": 853}]}
        if file.name.endswith(".ogg"):
            return {"voice": stored | {"duration": 2, "mime_type": "audio/ogg"}}
        media_type, _ = mimetypes.guess_type(file.name)
        return {"document": stored | {"file_name": file.name, "mime_type": media_type}}

    async def post(self, who, where="group", **content):
        """Send a message with exactly these fields."""
        if where == "thread":
            opening = {"name": "Algebra", "icon_color": 0}
            created = {"message_id": TOPIC, "date": 1, "chat": GROUP, "from": ME}
            content = {
                "message_thread_id": TOPIC,
                "is_topic_message": True,
                "reply_to_message": created | {"forum_topic_created": opening},
            } | content
        chat = self._chat(who, where)
        content |= {"sender_chat": chat} if who == "anonymous" else {}
        message = self.api.add_message(chat, self.people[who], **content)
        await self.deliver(message=message)
        return message

    async def command(self, who, name, argument="", *, where="group", file=None):
        command = f"/{name}" if where == "direct" else f"/{name}@tutor_bot"
        text, files = f"{command} {argument}".strip(), [file] if file else []
        return await self.say(who, text, where=where, mention=False, files=files)

    async def point_at(self, who, name, message):
        return await self.say(who, f"/{name}@tutor_bot", mention=False, reply_to=message)

    async def click(self, who, message, token, *, shared=None):
        if token.startswith("https://"):
            self.close_direct(who, closed=False)
            await self.post(who, "direct", text=f"/start {token.partition('?start=')[2]}")
            return
        press = f"press-{next(self._update_ids)}"
        self.api.open_presses.add(press)
        query = {"id": press, "from": self.people[who], "chat_instance": "1", "data": token}
        await self.deliver(callback_query=query | {"message": shared or self._stored(who, message)})

    async def deliver(self, **content):
        update = {"update_id": next(self._update_ids), **content}
        if self.settings.telegram_webhook_url:
            assert await self.knock(update) == 200
        else:
            self._last_update = update["update_id"]
            self.api.queue(update)

    async def knock(self, update, secret=SECRET):
        """Post to the bot's webhook, and give the status."""
        url = f"http://127.0.0.1:{self.settings.telegram_webhook_port}/hooks/telegram"
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        async with aiohttp.request("POST", url, json=update, headers=headers) as response:
            return response.status

    async def settle(self):
        await until(lambda: self.api.confirmed > self._last_update)
        await self._turns.finish()
        await self._turns.courier.round()
        assert self.expects_spinning or not self.api.open_presses, "a button was left spinning"

    def shown(self, besides=()):
        messages = {
            key: self._seen(key, message)
            for key, message in self.api.messages.items()
            if key not in besides and message["from"] == ME
        }
        toasts = {
            answer["callback_query_id"]: Seen(answer["text"], private=True)
            for answer in self.api.calls("answerCallbackQuery")
            if answer.get("text") and answer["callback_query_id"] not in besides
        }
        return messages | toasts

    async def forbid_pictures(self):
        denied = refusal(400, "Bad Request: not enough rights to send photos to the chat")
        self.api.refuse = lambda method, fields: denied if "photo" in fields else None

    def fail_sends(self, times, status=500):
        failures = iter([refusal(status, "Refused")] * times)
        self.api.refuse = lambda method, fields: (
            next(failures, None) if method in ("sendMessage", "sendPhoto") else None
        )

    def acknowledgements(self):
        return len(self.api.calls("sendChatAction"))

    def downloads(self):
        return len(self.api.calls("getFile"))

    async def _downloading(self):
        if self.on_download:
            await self.on_download()

    def _store(self, file):
        file_id = f"file-{len(self.api.files)}"
        self.api.files[file_id] = file.data
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": file.stated_size}

    def _seen(self, key, message):
        rows = message.get("reply_markup", {}).get("inline_keyboard", [])
        chat = message["chat"]["id"]
        where = next((name for name, group in self.groups.items() if group["id"] == chat), "direct")
        return Seen(
            text=message.get("text", message.get("caption", "")),
            id=message["message_id"],
            where="thread" if message.get("message_thread_id") == TOPIC else where,
            picture=self.api.photos.get(key),
            buttons={b["text"]: b.get("callback_data") or b["url"] for row in rows for b in row},
            files=self.api.documents.get(key, {}),
            to=next((name for name, user in self.people.items() if user["id"] == chat), None),
        )

    def _stored(self, who, seen):
        return self.api.messages[self._chat(who, seen.where)["id"], seen.id]

    def _chat(self, who, where):
        if where == "direct":
            return {"id": self.people[who]["id"], "type": "private"}
        return self.groups["group" if where == "thread" else where]

    async def _wait_for_webhook(self):
        while not self.serving.done():
            try:
                await self.knock({"update_id": 0})
                return
            except aiohttp.ClientConnectionError:
                await asyncio.sleep(0.01)


@asynccontextmanager
async def telegram_classroom(tutor, *, webhook=False, typeset=True, paced=False):
    """Run the bot. Unless it is `paced`, it does not keep to twenty messages a minute."""
    limits = {} if paced else {"overall_max_rate": 0, "group_max_rate": 0}
    async with bot_api() as api:
        settings = settings_for(api, **webhook_settings() if webhook else {})
        room = TelegramClassroom(api, tutor, settings)
        with (
            patch.object(connection, "FloodLimiter", partial(FloodLimiter, **limits)),
            cards(typeset),
        ):
            await room.start()
            try:
                yield room
            finally:
                await room.close()
