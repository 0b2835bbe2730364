"""Discord as the turns see it."""

import asyncio
from collections.abc import Sequence

import discord

from bot.delivery import attempt
from bot.discord import outlets
from bot.discord.spots import Spot
from bot.outlet import Outlet
from core.messages import Chat, Event, Person


class Discord:
    name = "discord"
    may_pass = staticmethod(outlets.may_pass)

    def __init__(self, client: discord.Client) -> None:
        self._client = client

    def outlet(self, address: str) -> Outlet:
        return outlets.at(self._client, Spot.model_validate_json(address))

    async def direct(self, person: Person) -> tuple[Chat, Outlet]:
        channel = await self._client.create_dm(discord.Object(int(person.id)))
        spot = Spot(channel=channel.id, direct=True)
        return Chat(id=str(channel.id)), outlets.at(self._client, spot)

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
