"""How an answer reaches Telegram. Text goes with no parse mode, so nothing needs escaping."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from telegram import (
    Bot,
    Chat,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    MaybeInaccessibleMessage,
    Message,
    MessageEntity,
    ReplyParameters,
)
from telegram.constants import (
    CallbackQueryLimit,
    ChatAction,
    FileSizeLimit,
    InlineKeyboardMarkupLimit,
    MessageLimit,
)
from telegram.error import BadRequest, ChatMigrated, NetworkError, RetryAfter

from bot.delivery import attempt
from bot.outlet import Outlet, utf16_length
from bot.render.pages import Page, render
from bot.telegram.events import message_key, message_number, topic_of
from bot.telegram.links import link_that_sends, link_to
from core.messages import Attachment, Button, Record, Reply
from core.tutor import Tutor

TYPING_SECONDS = 4  # the action fades after five
SPINNER_SECONDS = 8  # Telegram refuses a late answer to a press
ROW_WIDTH = 32  # characters; a phone cuts the labels of a wider row short

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_USERNAME = re.compile(r"(?<!\w)@\w{3,}")


class Spot(Record):
    """Where an answer goes: an outlet's address."""

    chat: int
    direct: bool = False
    topic: int | None = None
    message: int | None = None  # that the answer replies to
    press: str | None = None  # the callback query that waits for an answer
    quiet: bool = False  # nobody is waiting, so there is no typing


def spot_of(message: MaybeInaccessibleMessage) -> Spot:
    return Spot(
        chat=message.chat.id,
        direct=message.chat.type == Chat.PRIVATE,
        topic=topic_of(message),
        message=message.message_id,
    )


def at(bot: Bot, spot: Spot) -> Outlet:
    return (PressOutlet if spot.press else MessageOutlet)(bot, spot)


def may_pass(error: Exception) -> bool:
    return isinstance(error, RetryAfter | NetworkError) and not isinstance(error, BadRequest)


class MessageOutlet(Outlet):
    """Answers in a chat and topic, the first page as a reply."""

    most_buttons = InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER
    most_file_bytes = FileSizeLimit.FILESIZE_UPLOAD
    may_pass = staticmethod(may_pass)

    def __init__(self, bot: Bot, spot: Spot) -> None:
        self._bot = bot
        self._spot = spot
        self._chat = spot.chat
        self._reply_to = spot.message
        self.secluded = spot.direct

    @property
    def address(self) -> str:
        return self._spot.model_dump_json()

    async def acknowledge(self) -> None:
        await self._type()

    async def keep_waiting(self) -> None:
        with attempt("keep typing"):
            while True:
                await asyncio.sleep(TYPING_SECONDS)
                await self._type()

    async def lay_out(self, reply: Reply, *, pictures: bool) -> list[Page]:
        return await render(
            reply,
            limit=MessageLimit.MAX_TEXT_LENGTH,
            caption_limit=MessageLimit.CAPTION_LENGTH,
            pictures=pictures,
            measure=utf16_length,
        )

    async def post(self, page: Page, buttons: Sequence[Button]) -> str:
        names, keyboard = _muted_names(page.text), self._keyboard(buttons)
        if page.picture:
            send = partial(
                self._bot.send_photo, photo=page.picture, caption=page.text, caption_entities=names
            )
        else:
            send = partial(
                self._bot.send_message,
                text=page.text,
                entities=names,
                link_preview_options=_NO_PREVIEW,
            )
        return await self._send(partial(send, reply_markup=keyboard))

    async def post_file(self, file: Attachment) -> str:
        send = partial(self._bot.send_document, document=file.data or b"", filename=file.name)
        return await self._send(send)

    async def edit(self, message_id: str, page: Page, buttons: Sequence[Button]) -> None:
        number, names = message_number(message_id), _muted_names(page.text)
        if page.picture:
            photo = InputMediaPhoto(page.picture, caption=page.text, caption_entities=names)
            await self._bot.edit_message_media(
                photo, self._chat, number, reply_markup=self._keyboard(buttons)
            )
        else:
            await self._bot.edit_message_text(
                page.text,
                self._chat,
                number,
                entities=names,
                link_preview_options=_NO_PREVIEW,
                reply_markup=self._keyboard(buttons),
            )

    async def delete(self, message_id: str) -> None:
        await self._bot.delete_message(self._chat, message_number(message_id))

    async def delete_question(self) -> None:
        if self._spot.message:
            await self._bot.delete_message(self._chat, self._spot.message)

    async def _type(self) -> None:
        if not self._spot.quiet:
            await self._bot.send_chat_action(self._chat, ChatAction.TYPING, self._spot.topic)

    async def _send(self, send: Callable[..., Awaitable[Message]]) -> str:
        reply = None
        if self._reply_to:
            reply = ReplyParameters(self._reply_to, allow_sending_without_reply=True)
        try:
            message = await send(
                self._chat, message_thread_id=self._spot.topic, reply_parameters=reply
            )
        except ChatMigrated as moved:
            self._chat = moved.new_chat_id
            message = await send(self._chat)
        self._reply_to = None
        return message_key(message)

    def _keyboard(self, buttons: Sequence[Button]) -> InlineKeyboardMarkup | None:
        rows: list[list[InlineKeyboardButton]] = []
        for key in map(self._key, buttons):
            if rows and _fits([*rows[-1], key]):
                rows[-1].append(key)
            else:
                rows.append([key])
        return InlineKeyboardMarkup(rows) if rows else None

    def _key(self, button: Button) -> InlineKeyboardButton:
        if Tutor.is_opener(button.token) and not self._spot.direct:
            link = link_to(self._bot.username, button.token, self._spot.chat)
            return InlineKeyboardButton(button.label, url=link)
        if button.starts:
            link = link_that_sends(self._bot.username, button.starts)
            return InlineKeyboardButton(button.label, url=link)
        return InlineKeyboardButton(button.label, callback_data=button.token)


class PressOutlet(MessageOutlet):
    """Answers a button, which spins until the press is answered, once, with or without a toast."""

    def __init__(self, bot: Bot, spot: Spot) -> None:
        super().__init__(bot, spot)
        self._spinning = spot.press

    async def acknowledge(self) -> None:
        """Leave the button spinning, so that a toast can still be shown."""

    async def keep_waiting(self) -> None:
        await asyncio.sleep(SPINNER_SECONDS)
        with attempt("answer a press"):
            await self._stop_spinning()
            await self._type()
        await super().keep_waiting()

    async def toast(self, text: str) -> bool:
        fits = utf16_length(text) <= CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
        return fits and await self._stop_spinning(text)

    async def close(self) -> None:
        with attempt("answer a press"):
            await self._stop_spinning()
        await super().close()

    async def _stop_spinning(self, toast: str | None = None) -> bool:
        query, self._spinning = self._spinning, None
        return query is not None and await self._bot.answer_callback_query(query, toast)


def _muted_names(text: str) -> list[MessageEntity]:
    """Mark each @name as code, because Telegram would otherwise notify its owner."""
    return [
        MessageEntity(MessageEntity.CODE, utf16_length(text[: name.start()]), utf16_length(name[0]))
        for name in _USERNAME.finditer(text)
    ]


def _fits(row: list[InlineKeyboardButton]) -> bool:
    """Say whether every label is readable: the buttons of a row share its width equally."""
    return len(row) <= 4 and len(row) * max(len(key.text) for key in row) <= ROW_WIDTH
