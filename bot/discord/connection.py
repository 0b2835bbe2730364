"""Log in to Discord, and say in plain words why that failed."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord
from discord.http import Route

from bot.findings import CannotStart
from bot.settings import Settings

PORTAL = "https://discord.com/developers/applications"
TURN_ON_INTENT = (
    f"Turn on Message Content Intent on the Bot page at {PORTAL}, "
    "or leave DISCORD_ANSWER_CHANNELS empty."
)


class TextClient(discord.AutoShardedClient):
    """A client that asks for as little as it can, never pings, and keeps no messages.

    It opens as many shards as Discord advises.
    """

    def __init__(self, *, message_content: bool = False) -> None:
        # The bot joins no calls, so warnings about their missing libraries would only mislead.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=message_content),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )


@asynccontextmanager
async def logged_in(client: discord.Client, settings: Settings) -> AsyncIterator[None]:
    """Log a client in for the length of the block, or raise CannotStart."""
    if settings.discord_token is None:
        raise CannotStart("DISCORD_TOKEN is not set.", "docs/discord.md says how to get one.")
    Route.BASE = settings.discord_base_url.rstrip("/")  # discord.py has no setting for it
    try:
        async with client:
            await client.login(settings.discord_token.get_secret_value())
            yield
    except discord.LoginFailure:
        raise CannotStart(
            "Discord rejected the token.",
            f"Press Reset Token on the Bot page at {PORTAL}, and put the new one in DISCORD_TOKEN.",
        ) from None
    except discord.PrivilegedIntentsRequired:
        raise CannotStart("Discord refused the message-content intent.", TURN_ON_INTENT) from None
    except discord.ConnectionClosed as error:
        raise CannotStart(
            f"Discord closed the connection with code {error.code}.",
            "Run `mathtutor doctor`: the token may have been reset.",
        ) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise CannotStart(
            f"Discord could not be reached ({type(error).__name__}).",
            "Check the network, and DISCORD_BASE_URL if you set it.",
        ) from None
