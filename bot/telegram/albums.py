"""Gather an album, which Telegram sends as separate messages with nothing to mark the last."""

import asyncio

from telegram import Message, User

from bot.telegram import events
from bot.uploads import Upload
from core.messages import Event

QUIET_SECONDS = 1.5


class Album:
    """The parts of one album so far. It is for the bot if any one of them is."""

    def __init__(self, me: User) -> None:
        self._me = me
        self.parts: dict[int, Message] = {}
        self.whole = asyncio.Event()
        self.has_turn = False

    @property
    def uploads(self) -> list[Upload]:
        return [
            upload for _, part in sorted(self.parts.items()) for upload in events.uploads_in(part)
        ]

    async def gather(self, event: Event) -> tuple[Event, list[Upload]]:
        """Wait for the last part, then give the event with every caption, and every file."""
        await self.whole.wait()
        parts = [part for _, part in sorted(self.parts.items())]
        captions = dict.fromkeys(filter(None, (events.text_of(part, self._me) for part in parts)))
        command_first = sorted(captions, key=lambda caption: not caption.startswith("/"))
        return event.but(text="\n".join(command_first)), self.uploads


class Albums:
    """The albums that are still arriving. Each is forgotten once it goes quiet."""

    def __init__(self) -> None:
        self._arriving: dict[tuple[int, str], tuple[Album, asyncio.TimerHandle]] = {}

    def add(self, part: Message, me: User) -> Album | None:
        """Put a message with the rest of its album, if it is part of one."""
        if part.media_group_id is None:
            return None
        key = part.chat.id, part.media_group_id
        if key in self._arriving:
            album, timer = self._arriving[key]
            timer.cancel()
        else:
            album = Album(me)
        album.parts[part.message_id] = part
        timer = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._close, key)
        self._arriving[key] = album, timer
        return album

    def _close(self, key: tuple[int, str]) -> None:
        album, _ = self._arriving.pop(key)
        album.whole.set()
