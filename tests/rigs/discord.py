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
from core.messages import Person
from tests.rigs.classroom import PATIENCE, Classroom, Seen, Tap, cards

VOICE_MESSAGE = 1 << 13
MANAGING = discord.Permissions(manage_guild=True)
SHARDS = 2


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
        self.guild = env.create_guild(shard_id=0)
        self.channel = self.guild.create_text_channel("maths")
        self.staff = self.guild.create_role("Staff", permissions=MANAGING)
        self.people = {"robot": self.guild.add_member(env.create_user("robot", bot=True))}
        self._elsewhere = {}  # name: (channel, server, members)
        for name in ("ann", "ben", "teacher"):
            self.add_person(name, admin=name == "teacher")
        env.backend.create_thread(self.channel.id, "algebra", self.people["ann"].id)
        self.me = env.backend.bot_user.id
        self._downloads = 0
        self._lost = set()

    def add_person(self, name, *, admin=False, roles=()):
        user = self.env.create_user(name)
        self.people[name] = self.guild.add_member(user, roles=[*roles, *[self.staff] * admin])
        for _, guild, members in self._elsewhere.values():
            members[name] = members.get(name) or guild.add_member(user)

    def add_group(self, name, *, admins=()):
        guild = self.env.create_guild(name, shard_id=SHARDS - 1)
        staff = guild.create_role("Staff", permissions=MANAGING)
        members = {
            who: guild.add_member(member.user, roles=[staff] * (who in admins))
            for who, member in self.people.items()
        }
        self._elsewhere[name] = guild.create_text_channel(name), guild, members

    def add_channel(self, name):
        """Add a channel to the first server."""
        self._elsewhere[name] = self.guild.create_text_channel(name), self.guild, self.people

    def person(self, who):
        return Person(platform="discord", id=str(self.people[who].id), name=who)

    async def demote(self, who):
        self.env.backend.remove_member_role(self.guild.id, self.people[who].id, self.staff.id)
        await self.settle()

    async def edit(self, who, message, text):
        where = self._where(message.channel_id)
        text = text if where == "direct" else f"<@{self.me}> {text}"
        await self._actor(who, where).edit(self.fetch(who, Seen("", message.id, where)), text)
        return await self.answers()

    def close_direct(self, who, closed=True):
        path = f"/channels/{self.place(who, 'direct').id}/messages"
        self.env.backend.faults[:] = [f for f in self.env.backend.faults if f["path"] != path]
        if closed:
            self.env.inject_error("POST", path, status=403, code=50007, times=None)

    def place(self, who, where):
        if where in self._elsewhere:
            return self._elsewhere[where][0]
        if where == "new thread":  # the latest that the bot opened
            return self.channel.threads[-1]
        if where == "direct":
            return self.people[who].user.dm_channel
        return self.channel.threads[0] if where == "thread" else self.channel

    async def restart(self, tutor, answer_channels=()):
        self.tap.tutor = tutor
        settle = self.env._settle_internal

        async def patiently(timeout=None, **more):  # noqa: ASYNC109
            """simcord gives a new bot five seconds, in which a busy machine may answer nothing."""
            await settle(timeout=PATIENCE, **more)

        with patch.object(self.env, "_settle_internal", patiently):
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

    async def command(self, who, name, argument="", *, where="group", file=None, **picked):
        command = next(command for command in COMMANDS if command.name == name)
        options = {command.argument: argument} if argument and not command.multiline else {}
        if file:
            options["file"] = (file.name, file.data)
            options |= {"note": argument} if argument and command.multiline else {}
        actor = self._actor(who, where)
        if command.teacher and where != "direct":
            self._reveal(actor, name, self.place(who, where))
        place = () if where == "direct" else (self.place(who, where),)
        result = await actor.slash(*place, name, **options, **picked)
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
        await self.env.bot.turns.courier.round()

    def shown(self, besides=()):
        stored = [m for channel in self.env.backend.messages.values() for m in channel.values()]
        ours = sorted(
            (
                m
                for m in stored
                if m.author_id == self.me and m.id not in besides and m.type in (0, 19, 20, 23)
            ),
            key=lambda m: m.id,
        )
        return {message.id: self._seen(message) for message in ours}

    async def forbid_pictures(self):
        self.deny("attach_files")

    def deny(self, *permissions):
        """Move the class to a channel in which the bot lacks these permissions."""
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        self.channel = self.guild.create_text_channel("strict", overwrites={self.guild.me: denied})

    def fail_sends(self, times, status=500):
        self.env.inject_error("POST", "/channels/*/messages", status=status, times=times)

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

    def _reveal(self, actor, name, channel):
        """Show a hidden command to one member, as a server's Integrations page can."""
        if name not in actor.available_commands(channel):
            (id,) = [c["id"] for c in self.env.backend.commands[None].values() if c["name"] == name]
            actor.guild.set_command_permissions(int(id), {actor: True})

    def _where(self, channel_id):
        channel = self.env.backend.get_channel(channel_id)
        if channel.is_thread:
            return "thread" if channel.name == "algebra" else "new thread"
        if channel.name in self._elsewhere:
            return channel.name
        return "group" if channel.guild_id else "direct"

    def _reader(self, message):
        channel = self.env.backend.get_channel(message.channel_id)
        if channel.guild_id and not message.is_ephemeral:
            return None
        sees = message.visible_to if channel.guild_id else channel.recipient_ids.__contains__
        return next(name for name, member in self.people.items() if sees(member.id))

    def _actor(self, who, where):
        if where in self._elsewhere:
            return self._elsewhere[where][2][who]
        return self.people[who].user if where == "direct" else self.people[who]

    def _seen(self, message):
        assert not (message.ping_user_ids or message.ping_role_ids or message.mention_everyone)
        files = {f["filename"]: self.env.backend.cdn.get(f["url"]) for f in message.attachments}
        return Seen(
            text=as_displayed(message.content),
            id=message.id,
            where=self._where(message.channel_id),
            picture=files.pop("maths.png", None),
            files=files,
            to=self._reader(message),
            buttons={
                button["label"]: button["custom_id"]
                for row in message.components
                for button in row["components"]
            },
            private=message.is_ephemeral,
        )


@asynccontextmanager
async def discord_classroom(tutor, *, typeset=True):
    """Run the bot as it is by default: without the message-content intent."""
    tap = Tap(tutor)
    env = simcord.Env(TutorClient(tap), settle_timeout=PATIENCE, shard_count=SHARDS)
    with patch.object(simcord.http.FakeHTTPClient, "get_from_cdn") as downloads, cards(typeset):
        await env.start()  # simcord.run must end in the task that began it, and a fixture does not
        try:
            room = DiscordClassroom(env, tap)
            downloads.side_effect = room.serve_file
            await room.settle()
            yield room
        finally:
            await env.shutdown()
    env.raise_errors()
