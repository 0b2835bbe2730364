"""Who manages a group. Telegram does not say so on a message, and has to be asked."""

import asyncio
import time
from collections.abc import Callable

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden

KNOWN_SECONDS = 300


class Admins:
    """Each group's admins, asked for once in a while, and afresh whenever power rests on it."""

    def __init__(self, bot: Bot, on_moved: Callable[[int, int], object]) -> None:
        self._bot = bot
        self._on_moved = on_moved
        self._known: dict[int, tuple[float, asyncio.Task[frozenset[str]]]] = {}  # oldest first

    async def include(self, user: str, group: str, *, afresh: bool) -> bool:
        now, chat = time.monotonic(), int(group)
        while (
            self._known and now - self._known[oldest := next(iter(self._known))][0] > KNOWN_SECONDS
        ):
            del self._known[oldest]
        if afresh or chat not in self._known:
            self._known.pop(chat, None)
            self._known[chat] = now, asyncio.create_task(self._ask(chat))
        try:
            return user in await asyncio.shield(self._known[chat][1])
        except Exception:
            self._known.pop(chat, None)
            raise

    async def _ask(self, chat: int) -> frozenset[str]:
        try:
            # getChatMember is promised to work only for a bot that is an admin itself.
            admins = await self._bot.get_chat_administrators(chat)
        except ChatMigrated as moved:
            self._on_moved(chat, moved.new_chat_id)
            return await self._ask(moved.new_chat_id)
        except (BadRequest, Forbidden):  # the bot is no longer in the group
            return frozenset()
        return frozenset(str(admin.user.id) for admin in admins)
