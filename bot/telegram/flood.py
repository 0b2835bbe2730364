"""Keep inside Telegram's flood limits."""

from asyncio import sleep
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import Any

from telegram.error import RetryAfter
from telegram.ext import AIORateLimiter

RETRIES = 3
_NOT_MESSAGES = ("sendChatAction", "answerCallbackQuery", "getChatAdministrators")


class FloodLimiter(AIORateLimiter):
    """Paces messages as python-telegram-bot does, with two differences.

    Typing and questions do not use up a group's twenty messages a minute, and when Telegram
    tells one chat to wait, the others do not wait with it.
    """

    async def process_request(
        self,
        callback: Callable[..., Awaitable[Any]],
        args: Any,
        kwargs: dict[str, Any],
        endpoint: str,
        data: dict[str, Any],
        rate_limit_args: int | None,
    ) -> Any:
        if endpoint in _NOT_MESSAGES:
            return await callback(*args, **kwargs)

        async def patiently() -> Any:
            for _ in range(RETRIES):
                try:
                    return await callback(*args, **kwargs)
                except RetryAfter as flood:
                    wait = flood.retry_after
                await sleep(wait.total_seconds() if isinstance(wait, timedelta) else wait)
            return await callback(*args, **kwargs)

        return await super().process_request(patiently, (), {}, endpoint, data, rate_limit_args)
