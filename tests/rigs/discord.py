"""A class on Discord: the real bot and discord.py, against simcord."""

import re
from contextlib import asynccontextmanager
from unittest.mock import Mock, patch

import discord
import simcord
from simcord.backend.models import AllowedMentions

from bot.discord.client import TutorClient
from bot.discord.commands import MENU_ENTRIES
from core.commands.table import COMMANDS
from tests.rigs.classroom import PATIENCE, Classroom, Seen, Tap

VOICE_MESSAGE = 1 << 13


def as_displayed(content):
    """Read a message as Discord's apps do, failing on emphasis that they would swallow."""
    unescaped = re.sub(r"\\.|<https?://\S+>", "", content)
    assert not re.search(r"[*_~|`]", unescaped), f"unescaped Markdown in {content!r}"
    return re.sub(r"\\([^\w\s]|_)", r"\1", content)


class DiscordClassroom(Classroom):
    limit = 2000

    def __init__(self, env, tap):
        super().__init__()
        self.env = env
        self.tap = tap
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("maths")
        self.people = {
            name: self.guild.add_member(env.create_user(name, bot=name == "robot"))
            for name in ("ann", "ben", "robot")
        }
        env.backend.create_thread(self.channel.id, "algebra", self.people["ann"].id)
        self.me = env.backend.bot_user.id
        self._downloads = 0
        self._lost = set()

    def place(self, who, where):
        if where == "direct":
            return self.people[who].user.dm_channel
        return self.channel.threads[0] if where == "thread" else self.channel

    async def restart(self, tutor, answer_channels=()):
        self.tap.tutor = tutor
        await self.env.restart_bot(TutorClient(self.tap, frozenset(answer_channels)))

    async def write(self, who, text, *, where="group", reply_to=None, mention=True, files=()):
        backend, channel = self.env.backend, self.place(who, where)
        if mention and where != "direct" and not isinstance(reply_to, Seen):
            text = f"<@{self.me}> {text}"
        reference = None
        if reply_to:
            target = {"channel_id": str(channel.id), "message_id": str(reply_to.id)}
            reference = backend.normalize_message_reference(channel.id, target)
        return backend.create_message(
            channel.id,
            self.people[who].id,
            text,
            reference=reference,
            attachments=[self._store(channel, file) for file in files],
            flags=VOICE_MESSAGE if any(file.name.endswith(".ogg") for file in files) else 0,
            allowed_mentions=AllowedMentions(replied_user=mention),
        )

    async def command(self, who, name, argument="", *, where="group", file=None):
        command = next(command for command in COMMANDS if command.name == name)
        options = {command.argument: argument} if argument and not command.multiline else {}
        if file:
            options["file"] = (file.name, file.data)
        actor = self._actor(who, where)
        place = () if where == "direct" else (self.place(who, where),)
        result = await actor.slash(*place, name, **options)
        if command.multiline and not file:
            result = await actor.submit_modal(result, {"argument": argument})
        assert result.acknowledged
        return await self.answers()

    async def point_at(self, who, name, message):
        label = next(label for label, command in MENU_ENTRIES.items() if command == name)
        await self.people[who].context_menu(self.channel, label, self.fetch(who, message))
        return await self.answers()

    async def click(self, who, message, token):
        actor = self._actor(who, message.where)
        result = await actor.click(self.fetch(who, message), custom_id=token)
        assert result.acknowledged

    def fetch(self, who, message):
        history = self.place(who, getattr(message, "where", "group")).history(
            viewer=self.people[who]
        )
        return next(found for found in history if found.id == message.id)

    async def settle(self):
        await self.env.settle()

    def shown(self):
        stored = [m for channel in self.env.backend.messages.values() for m in channel.values()]
        ours = sorted((m for m in stored if m.author_id == self.me), key=lambda m: m.id)
        return {message.id: self._seen(message) for message in ours}

    async def forbid_pictures(self):
        self.deny("attach_files")

    def deny(self, *permissions):
        """Move the class to a channel in which the bot lacks these permissions."""
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        self.channel = self.guild.create_text_channel("strict", overwrites={self.guild.me: denied})

    def fail_sends(self, times):
        self.env.inject_error("POST", "/channels/*/messages", times=times)

    def acknowledgements(self):
        return sum(call.path.endswith(("/typing", "/callback")) for call in self.env.http_requests)

    def downloads(self):
        return self._downloads

    async def serve_file(self, url):
        self._downloads += 1
        if self.on_download:
            await self.on_download()
        if url in self._lost:
            raise discord.NotFound(Mock(status=404), "asset not found")
        return self.env.backend.cdn.get(url)

    def _store(self, channel, file):
        (stored,) = self.env.backend.store_attachments(channel.id, [(file.name, file.data or b"")])
        if file.data is None:
            self._lost.add(stored["url"])
        voice = {"duration_secs": 2, "waveform": "AAAA"} if file.name.endswith(".ogg") else {}
        return stored | voice | {"size": file.stated_size}

    def _actor(self, who, where):
        return self.people[who].user if where == "direct" else self.people[who]

    def _seen(self, message):
        assert not (message.ping_user_ids or message.ping_role_ids or message.mention_everyone)
        channel = self.env.backend.get_channel(message.channel_id)
        in_group = "thread" if channel.is_thread else "group"
        pictures = [self.env.backend.cdn.get(file["url"]) for file in message.attachments]
        return Seen(
            text=as_displayed(message.content),
            id=message.id,
            where=in_group if channel.guild_id else "direct",
            picture=pictures[0] if pictures else None,
            buttons={
                button["label"]: button["custom_id"]
                for row in message.components
                for button in row["components"]
            },
            private=message.is_ephemeral,
        )


@asynccontextmanager
async def discord_classroom(tutor):
    """Run the bot as it is by default: without the message-content intent."""
    tap = Tap(tutor)
    env = simcord.Env(TutorClient(tap), settle_timeout=PATIENCE)
    with patch.object(simcord.http.FakeHTTPClient, "get_from_cdn") as downloads:
        await env.start()  # simcord.run must end in the task that began it, and a fixture does not
        try:
            room = DiscordClassroom(env, tap)
            downloads.side_effect = room.serve_file
            await room.settle()
            yield room
        finally:
            await env.shutdown()
    env.raise_errors()
