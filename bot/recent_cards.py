"""Cards that were drawn lately, here or by a worker, so that a gateway seldom draws one."""

import asyncio
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import ormsgpack

from core.messages import Reply
from core.values.recent import Recent, digest

P = ParamSpec("P")
T = TypeVar("T")

MOST_KEPT = 400  # about one in eight is a picture, of some 100 KB

_recent: Recent[Any] = Recent(MOST_KEPT)
_watchers: list[dict[str, Any]] = []


def kept(function: Callable[P, T]) -> Callable[P, T]:
    """Keep the results of a pure function of a reply's parts. They must be plain data."""

    @wraps(function)
    def recalled(*args: P.args, **kwargs: P.kwargs) -> T:
        key = digest(function.__name__, args, kwargs)
        if (result := _recent.get(key)) is None:
            _recent.put(key, result := function(*args, **kwargs))
        for used in tuple(_watchers):
            used[key] = result
        return result

    return recalled


class DrawnAhead:
    """A worker's side: draw a reply's cards, and pack them for the gateway that will send it."""

    def __init__(self) -> None:
        self._one_reply = asyncio.Lock()

    async def pack(self, reply: Reply) -> bytes | None:
        from bot.render.pages import render  # which imports this module

        async with self._one_reply:
            used: dict[str, Any] = {}
            _watchers.append(used)
            try:
                await render(reply.but(chart=None, network=None), limit=4000, caption_limit=4000)
            finally:
                _watchers.pop()
        return ormsgpack.packb(used) if used else None


def unpack(packed: bytes) -> None:
    """A gateway's side. It draws for itself whatever has not come."""
    for key, result in ormsgpack.unpackb(packed).items():
        _recent.put(key, result)
