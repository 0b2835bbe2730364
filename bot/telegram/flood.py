"""Keep inside Telegram's flood limits."""

import asyncio
from asyncio import sleep
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

from telegram.error import RetryAfter
from telegram.ext import AIORateLimiter

RETRIES = 3
GROUP_SECONDS = 60
_WRITING = ("send", "edit")


class FloodLimiter(AIORateLimiter):
    """Paces messages as python-telegram-bot does, with three differences.

    No minute holds more than a group's twenty messages, where the library's bucket lets forty
    into the first. Typing and questions use up none of them. And when Telegram tells one chat to
    wait, the others do not wait with it.
    """

    def __init__(self, overall_max_rate: float = 30, group_max_rate: int = 20) -> None:
        super().__init__(overall_max_rate, group_max_rate=0)
        self._per_group = group_max_rate
        self._allowances: dict[int, asyncio.Semaphore] = {}

    async def process_request(
        self,
        callback: Callable[..., Awaitable[Any]],
        args: Any,
        kwargs: dict[str, Any],
        endpoint: str,
        data: dict[str, Any],
        rate_limit_args: int | None,
    ) -> Any:
        async def patiently() -> Any:
            for _ in range(RETRIES):
                try:
                    return await callback(*args, **kwargs)
                except RetryAfter as flood:
                    wait = flood.retry_after
                await sleep(wait.total_seconds() if isinstance(wait, timedelta) else wait)
            return await callback(*args, **kwargs)

        if endpoint in ("sendChatAction", "answerCallbackQuery", "getChatAdministrators"):
            return await callback(*args, **kwargs)
        chat, allowance = int(data.get("chat_id") or 0), None
        if chat < 0 and self._per_group and endpoint.startswith(_WRITING):
            allowance = self._allowances.setdefault(chat, asyncio.Semaphore(self._per_group))
            await allowance.acquire()
        try:
            return await super().process_request(patiently, (), {}, endpoint, data, rate_limit_args)
        finally:
            if allowance:
                asyncio.get_running_loop().call_later(GROUP_SECONDS, allowance.release)
