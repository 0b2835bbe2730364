"""Run the Telegram bot, by polling or behind a webhook."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from telegram import Bot, Message, Update
from telegram.error import BadRequest, Conflict, InvalidToken, TelegramError
from telegram.ext import CallbackContext, TypeHandler, Updater

from bot.delivery import attempt
from bot.findings import CannotStart
from bot.settings import Settings
from bot.telegram import events
from bot.telegram.albums import Albums
from bot.telegram.connection import logged_in, webhook_secret
from bot.telegram.outlets import MessageOutlet, PressOutlet
from bot.turns import Turns
from bot.uploads import fetching
from core.commands.table import COMMANDS
from core.tutor import Tutor

log = logging.getLogger(__name__)

TOKEN_CHECK_SECONDS = 300

_WANTED = (Update.MESSAGE, Update.CALLBACK_QUERY)


async def serve(tutor: Tutor, settings: Settings, stop: asyncio.Event) -> None:
    """Answer on Telegram until `stop` is set, then finish the turns in flight."""
    turns = Turns(tutor)
    async with logged_in(settings) as application:
        # Updates are taken one at a time, which keeps their order; the turns run side by side.
        application.add_handler(TypeHandler(Update, partial(_start_turn, turns, Albums())))
        with attempt("set the command menu"):
            await application.bot.set_my_commands([(c.name, c.summary) for c in COMMANDS])
        updater = application.updater
        assert updater
        await _listen(updater, settings)
        await application.start()
        log.info("Answering on Telegram as %s", application.bot.name)
        try:
            await _until_stopped(application.bot, stop)
        finally:
            try:
                await updater.stop()
            finally:
                await application.stop()
                await turns.finish()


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


async def _start_turn(
    turns: Turns, albums: Albums, update: Update, context: CallbackContext
) -> None:
    bot, query = context.bot, update.callback_query
    if query and query.message:
        turns.start(events.from_press(query, query.message), PressOutlet(bot, query, query.message))
    elif update.message:
        _take_message(turns, albums, update.message, bot)


def _take_message(turns: Turns, albums: Albums, message: Message, bot: Bot) -> None:
    album, event = albums.add(message, bot.bot), events.from_message(message, bot.bot)
    if event is None:
        return
    outlet = MessageOutlet(bot, message)
    if album is None:
        turns.start(event, outlet, fetching(events.uploads_for(message, bot.bot)))
    elif not album.has_turn:
        album.has_turn = True
        turns.start(event, outlet, album.fetch)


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
