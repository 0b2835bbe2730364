"""How an answer reaches Telegram. Text goes with no parse mode, so nothing needs escaping."""

import asyncio
import re
from collections.abc import Sequence

from telegram import (
    Bot,
    CallbackQuery,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    MaybeInaccessibleMessage,
    MessageEntity,
    ReplyParameters,
)
from telegram.constants import CallbackQueryLimit, ChatAction, MessageLimit

from bot.delivery import attempt
from bot.outlet import Outlet, utf16_length
from bot.render.pages import Page, render
from bot.telegram.events import message_key, message_number, topic_of
from core.messages import Button, Reply

TYPING_SECONDS = 4  # the action fades after five
SPINNER_SECONDS = 8  # Telegram refuses a late answer to a press
ROW_WIDTH = 32  # characters; a phone cuts the labels of a wider row short

_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
_USERNAME = re.compile(r"(?<!\w)@\w{3,}")


class MessageOutlet(Outlet):
    """Answers in the chat and topic of `message`, the first page as a reply to it."""

    def __init__(self, bot: Bot, message: MaybeInaccessibleMessage) -> None:
        self._bot = bot
        self._chat = message.chat.id
        self._topic = topic_of(message)
        self._reply: ReplyParameters | None = ReplyParameters(
            message.message_id, allow_sending_without_reply=True
        )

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
        if page.picture:
            message = await self._bot.send_photo(
                self._chat,
                page.picture,
                caption=page.text,
                caption_entities=_muted_names(page.text),
                message_thread_id=self._topic,
                reply_parameters=self._reply,
                reply_markup=_keyboard(buttons),
            )
        else:
            message = await self._bot.send_message(
                self._chat,
                page.text,
                entities=_muted_names(page.text),
                link_preview_options=_NO_PREVIEW,
                message_thread_id=self._topic,
                reply_parameters=self._reply,
                reply_markup=_keyboard(buttons),
            )
        self._reply = None
        return message_key(message)

    async def edit(self, message_id: str, page: Page, buttons: Sequence[Button]) -> None:
        number, names = message_number(message_id), _muted_names(page.text)
        if page.picture:
            photo = InputMediaPhoto(page.picture, caption=page.text, caption_entities=names)
            await self._bot.edit_message_media(
                photo, self._chat, number, reply_markup=_keyboard(buttons)
            )
        else:
            await self._bot.edit_message_text(
                page.text,
                self._chat,
                number,
                entities=names,
                link_preview_options=_NO_PREVIEW,
                reply_markup=_keyboard(buttons),
            )

    async def delete(self, message_id: str) -> None:
        await self._bot.delete_message(self._chat, message_number(message_id))

    async def _type(self) -> None:
        await self._bot.send_chat_action(self._chat, ChatAction.TYPING, self._topic)


class PressOutlet(MessageOutlet):
    """Answers a button, which spins until the press is answered, once, with or without a toast."""

    def __init__(self, bot: Bot, query: CallbackQuery, message: MaybeInaccessibleMessage) -> None:
        super().__init__(bot, message)
        self._spinning: str | None = query.id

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


def _keyboard(buttons: Sequence[Button]) -> InlineKeyboardMarkup | None:
    rows: list[list[InlineKeyboardButton]] = []
    for button in buttons:
        key = InlineKeyboardButton(button.label, callback_data=button.token)
        if rows and _fits([*rows[-1], key]):
            rows[-1].append(key)
        else:
            rows.append([key])
    return InlineKeyboardMarkup(rows) if rows else None


def _fits(row: list[InlineKeyboardButton]) -> bool:
    """Say whether every label is readable: the buttons of a row share its width equally."""
    return len(row) <= 4 and len(row) * max(len(key.text) for key in row) <= ROW_WIDTH
