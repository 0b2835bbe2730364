"""Run whichever bots have tokens, until told to stop."""

import asyncio
import signal
from contextlib import suppress

from bot.settings import Settings
from core.tutor import Tutor


async def serve_bots(tutor: Tutor, settings: Settings) -> None:
    """Serve until SIGINT or SIGTERM. If one bot fails, the other stops too and the error shows."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)

    bots = []
    if settings.discord_token:
        from bot.discord.run import serve as serve_discord

        bots.append(asyncio.create_task(serve_discord(tutor, settings, stop)))
    if settings.telegram_token:
        from bot.telegram.run import serve as serve_telegram

        bots.append(asyncio.create_task(serve_telegram(tutor, settings, stop)))

    try:
        await asyncio.wait(bots, return_when=asyncio.FIRST_COMPLETED)
    finally:
        stop.set()
        await asyncio.wait(bots)
    await asyncio.gather(*bots)
