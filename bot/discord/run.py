"""Run the Discord bot."""

import asyncio
import logging

import yarl
from discord.gateway import DiscordWebSocket

from bot.discord.client import TutorClient
from bot.discord.connection import logged_in
from bot.settings import Settings
from core.tutor import Tutor

log = logging.getLogger(__name__)


async def serve(tutor: Tutor, settings: Settings, stop: asyncio.Event) -> None:
    """Answer on Discord until `stop` is set, then finish the turns in flight."""
    client = TutorClient(tutor, settings.discord_answer_channels)
    async with logged_in(client, settings):
        # Left alone, discord.py redials Discord's own gateway whatever the base URL is.
        _, gateway, _ = await client.http.get_bot_gateway()
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        log.info("Answering on Discord as %s", client.user)
        connection = asyncio.create_task(client.connect())
        letters = asyncio.create_task(client.turns.courier.run())
        stopping = asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([connection, stopping], return_when=asyncio.FIRST_COMPLETED)
            await client.turns.finish()
            if connection.done():
                connection.result()
        finally:
            connection.cancel()
            letters.cancel()
            stopping.cancel()
