"""Log in to Telegram, and say in plain words why that failed."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from telegram.error import InvalidToken, TelegramError
from telegram.ext import Application, ApplicationBuilder

from bot.findings import CannotStart
from bot.settings import Settings
from bot.telegram.flood import FloodLimiter

TIMEOUT_SECONDS = 20  # the library's five are too few for a picture on a slow line


@asynccontextmanager
async def logged_in(
    settings: Settings, updates: asyncio.Queue[object] | None = None
) -> AsyncIterator[Application]:
    """Give an application whose token Telegram has accepted, or raise CannotStart."""
    if settings.telegram_token is None:
        raise CannotStart("TELEGRAM_TOKEN is not set.", "docs/telegram.md says how to get one.")
    base = settings.telegram_base_url.rstrip("/")
    application = (
        ApplicationBuilder()
        .token(settings.telegram_token.get_secret_value().strip())
        .base_url(f"{base}/bot")
        .base_file_url(f"{base}/file/bot")
        .read_timeout(TIMEOUT_SECONDS)
        .rate_limiter(FloodLimiter())
        .job_queue(None)
        .update_queue(updates or asyncio.Queue())
        .build()
    )
    # The causes are dropped because their messages hold the token.
    try:
        async with application:
            yield application
    except InvalidToken:
        raise CannotStart(
            "Telegram rejected the token.",
            "Send /token to @BotFather, and put what it gives you in TELEGRAM_TOKEN.",
        ) from None
    except TelegramError as error:
        raise CannotStart(
            f"Telegram could not be reached ({type(error).__name__}).",
            "Check the network, and TELEGRAM_BASE_URL if you set it.",
        ) from None
    finally:
        await application.bot.shutdown()  # a failed login leaves its connections open


def webhook_secret(settings: Settings) -> str:
    """Give the secret that tells Telegram's requests from a stranger's, or raise CannotStart."""
    secret = settings.telegram_webhook_secret
    if secret is None or not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
        raise CannotStart(
            "A Telegram webhook needs a secret, or anyone could write as any student.",
            "Set TELEGRAM_WEBHOOK_SECRET to at most 256 random letters, digits, _ and -.",
        )
    return secret.get_secret_value()
