"""Discord as the turns see it."""

import asyncio
import time
from collections.abc import Sequence

import discord

from bot.delivery import attempt
from bot.discord import outlets
from bot.discord.spots import Spot
from bot.outlet import Outlet
from core.messages import Chat, Event, Person

OPENING_SECONDS = 0.5  # between new direct chats; Discord does not publish its limit


class Discord:
    name = "discord"
    may_pass = staticmethod(outlets.may_pass)

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._opening = asyncio.Lock()
        self._opened_at = -OPENING_SECONDS
        self._directs: dict[str, int] = {}

    def outlet(self, address: str) -> Outlet:
        return outlets.at(self._client, Spot.model_validate_json(address))

    async def direct(self, person: Person) -> tuple[Chat, Outlet]:
        channel = self._directs.get(person.id) or await self._open_direct(person)
        return Chat(id=str(channel)), outlets.at(self._client, Spot(channel=channel, direct=True))

    async def _open_direct(self, person: Person) -> int:
        async with self._opening:
            await asyncio.sleep(max(self._opened_at + OPENING_SECONDS - time.monotonic(), 0))
            self._opened_at = time.monotonic()
        channel = await self._client.create_dm(discord.Object(int(person.id)))
        self._directs[person.id] = channel.id
        return channel.id

    def group(self, chat: Chat) -> Outlet:
        return outlets.at(self._client, Spot(channel=int(chat.thread or chat.id)))

    async def download(self, source: str) -> bytes:
        return await self._client.http.get_from_cdn(source)

    async def vouch(self, event: Event, groups: Sequence[Chat]) -> Event:
        if not event.chat.direct:  # in a server, the message or interaction itself says so
            return event
        servers = list({group.server for group in groups if group.server})
        verdicts = await asyncio.gather(*(self._manages(event.person, id) for id in servers))
        managed = {server for server, yes in zip(servers, verdicts, strict=True) if yes}
        return event.but(manages=tuple(group.id for group in groups if group.server in managed))

    async def is_member(self, person: Person, place: str) -> bool:
        try:
            await self._client.http.get_member(int(place), int(person.id))
        except (discord.NotFound, discord.Forbidden):
            return False
        return True

    async def _manages(self, person: Person, server: str) -> bool:
        with attempt("ask who manages a server"):
            try:
                number = int(server)
                guild = self._client.get_guild(number) or await self._client.fetch_guild(number)
                return (await guild.fetch_member(int(person.id))).guild_permissions.manage_guild
            except (discord.NotFound, discord.Forbidden):  # they have left, or the bot has
                pass
        return False
