"""What a scenario sees of a chat platform, and a tap on the wire between adapter and tutor."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass, field

from core.messages import Reply, Status

PATIENCE = 120  # seconds before a test that hangs is failed


@dataclass(frozen=True)
class Seen:
    """One thing that the bot showed, as a student reads it."""

    text: str
    id: int | None = None  # a toast has none
    where: str = "group"
    picture: bytes | None = field(default=None, repr=False)
    buttons: dict[str, str] = field(default_factory=dict)  # label: token
    private: bool = False


@dataclass(frozen=True)
class File:
    """What a student sends. A .jpg goes as a photo, and an .ogg as a voice note."""

    name: str
    data: bytes | None = field(default=b"data", repr=False)  # None if the platform has lost it
    size: int | None = None  # as the platform states it, if that is not its true size

    @property
    def stated_size(self):
        return len(self.data or b"") if self.size is None else self.size


class Tap:
    """Stands before the real tutor and records what passes. A test may step in on either side."""

    def __init__(self, tutor):
        self.tutor = tutor
        self.events = []
        self.replies = []
        self.before = None  # async (event, progress) -> None
        self.rewrite = None  # (reply) -> reply

    async def handle(self, event, progress=None):
        self.events.append(event)
        if self.before:
            await self.before(event, progress)
        reply = await self.tutor.handle(event, progress)
        self.replies.append(reply)
        return self.rewrite(reply) if self.rewrite else reply

    async def sent(self, event, reply, message_ids):
        await self.tutor.sent(event, reply, message_ids)


class EchoTutor:
    """Takes the tutor's place where only what reaches it matters."""

    async def handle(self, event, progress=None):
        return Reply.saying(Status.DONE, f"Got {event.text}")

    async def sent(self, event, reply, message_ids):
        pass


class Classroom(ABC):
    """Ann and Ben with the bot. `where` is "group", "thread" (in that group) or "direct"."""

    tap: Tap
    limit: int  # of a message's length

    def __init__(self):
        self._read = set()
        self.on_download = None  # async () -> None, awaited before the platform serves a file

    async def say(self, who, text, **how):
        """Write a message, and give all that the bot showed in return."""
        await self.write(who, text, **how)
        return await self.answers()

    async def answers(self):
        """Wait for the bot to go quiet, and give what it has shown since the last time."""
        await self.settle()
        new = [seen for key, seen in self.shown().items() if key not in self._read]
        self._read.update(self.shown())
        return new

    async def press(self, who, message, action):
        """Press the button of a message that has this action."""
        await self.click(who, message, self.token(message, action))
        return await self.answers()

    def token(self, message, action):
        offered = {b.token for r in self.tap.replies for b in r.buttons if b.action == action}
        (token,) = offered & set(message.buttons.values())
        return token

    @abstractmethod
    async def write(self, who, text, *, where="group", reply_to=None, mention=True, files=()):
        """Write without waiting for the bot. A mention is added only outside a reply to the bot."""

    @abstractmethod
    async def command(self, who, name, argument="", *, where="group", file=None):
        """Run a command as the platform's menu does, and give what the bot showed."""

    @abstractmethod
    async def point_at(self, who, name, message):
        """Run a command on an earlier message in the group, and give what the bot showed."""

    @abstractmethod
    async def click(self, who, message, token): ...

    @abstractmethod
    async def settle(self): ...

    @abstractmethod
    def shown(self):
        """Give all that the bot has shown and not deleted, oldest first, by a unique key."""

    @abstractmethod
    async def restart(self, tutor):
        """Replace the bot with a new one that shares no memory with it."""

    @abstractmethod
    async def forbid_pictures(self): ...

    @abstractmethod
    def fail_sends(self, times):
        """Have the platform answer the next new messages with a server error."""

    @abstractmethod
    def acknowledgements(self):
        """Count the times that the bot showed it was working."""

    @abstractmethod
    def downloads(self):
        """Count the bot's requests for files."""


async def until(condition):
    """Wait for something that happens while the bot is still at work."""
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
