"""Run the Telegram bot, by polling or behind a webhook."""

import asyncio
import logging
from contextlib import suppress
from urllib.parse import urlsplit

from telegram import Bot, Update
from telegram.error import BadRequest, Conflict, InvalidToken, TelegramError
from telegram.ext import Updater

from bot.delivery import attempt
from bot.findings import CannotStart
from bot.settings import Settings
from bot.telegram.connection import logged_in, webhook_secret
from bot.telegram.service import Telegram
from core.tutor import Tutor

log = logging.getLogger(__name__)

TOKEN_CHECK_SECONDS = 300

_WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)


class _StoringQueue(asyncio.Queue[object]):
    """Takes the place of the library's queue, so that an update is stored before it is confirmed.

    Updates are taken one at a time, which keeps their order; the turns run side by side.
    """

    telegram: Telegram

    async def put(self, item: object) -> None:
        if isinstance(item, Update):
            with attempt("take an update"):
                await self.telegram.take(item)


async def serve(tutor: Tutor, settings: Settings, stop: asyncio.Event) -> None:
    """Answer on Telegram until `stop` is set, then finish the turns in flight."""
    updates = _StoringQueue()
    async with logged_in(settings, updates) as application:
        telegram = updates.telegram = Telegram(application.bot, tutor)
        updater = application.updater
        assert updater
        await telegram.menu.publish()
        await telegram.turns.resume()
        letters = asyncio.create_task(telegram.turns.courier.run())
        try:
            await _listen(updater, settings)
            log.info("Answering on Telegram as %s", application.bot.name)
            await _until_stopped(application.bot, stop)
        finally:
            try:
                if updater.running:
                    await updater.stop()
                await telegram.turns.finish()
            finally:
                letters.cancel()


async def _until_stopped(bot: Bot, stop: asyncio.Event) -> None:
    """Wait, and raise if the token is revoked: the library would only fall silent."""
    while True:
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), TOKEN_CHECK_SECONDS)
        if stop.is_set():
            return
        try:
            await bot.get_me()
        except InvalidToken:
            raise
        except TelegramError as error:
            log.warning("Could not reach Telegram", exc_info=error)


async def _listen(updater: Updater, settings: Settings) -> None:
    url = settings.telegram_webhook_url
    if url is None:
        await updater.start_polling(allowed_updates=_WANTED, error_callback=_polling_failed)
        return
    try:
        await updater.start_webhook(
            listen=settings.telegram_webhook_listen,
            port=settings.telegram_webhook_port,
            url_path=urlsplit(url).path,
            webhook_url=url,
            secret_token=webhook_secret(settings),
            allowed_updates=_WANTED,
            max_connections=1,  # with more, a student's messages can overtake each other
        )
    except BadRequest as error:
        raise CannotStart(
            f"Telegram refused the webhook: {error.message}.",
            "TELEGRAM_WEBHOOK_URL must be a public https address on port 443, 80, 88 or 8443.",
        ) from None
    except OSError as error:
        raise CannotStart(
            f"The Telegram webhook cannot listen: {error.strerror}.",
            "Change TELEGRAM_WEBHOOK_LISTEN or TELEGRAM_WEBHOOK_PORT.",
        ) from None


def _polling_failed(error: TelegramError) -> None:
    if isinstance(error, Conflict):
        log.error("Another program is using this Telegram token. Stop it, or make a second bot.")
    else:
        log.warning("Could not fetch Telegram's updates, and will try again", exc_info=error)
