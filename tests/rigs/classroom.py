"""What a scenario sees of a chat platform, and a tap on the wire between adapter and tutor."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import nullcontext
from dataclasses import dataclass, field
from unittest.mock import patch

from bot.render import pages
from core.messages import Reply, Status
from core.outbox.held import OPEN_LABEL
from core.privacy.wording import NOTICE

PATIENCE = 120  # seconds before a test that hangs is failed


@dataclass(frozen=True)
class Seen:
    """One thing that the bot showed, as a student reads it."""

    text: str
    id: int | None = None  # a toast has none
    where: str = "group"
    picture: bytes | None = field(default=None, repr=False)
    buttons: dict[str, str] = field(default_factory=dict)  # label: token, or link
    private: bool = False  # a toast or an ephemeral message
    files: dict[str, bytes] = field(default_factory=dict, repr=False)  # other than the picture
    to: str | None = None  # the only person who can see it, if there is only one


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
        self.introduces = False  # whether the notice of a first contact is left in

    async def handle(self, event, progress=None):
        self.events.append(event)
        if self.before:
            await self.before(event, progress)
        reply = await self.tutor.handle(event, progress)
        if not self.introduces:
            reply = reply.but(lines=tuple(line for line in reply.lines if line.say != NOTICE))
        self.replies.append(reply)
        return self.rewrite(reply) if self.rewrite else reply

    def __getattr__(self, name):
        return getattr(self.tutor, name)


class EchoTutor(Tap):
    """Answers in the tutor's place, where only what reaches it matters."""

    async def handle(self, event, progress=None):
        return Reply.saying(Status.DONE, f"Got {event.text}")


def cards(typeset):
    """Leave out the typeset cards if asked to, as they cost most of a turn. Charts stay."""
    return nullcontext() if typeset else patch.object(pages, "_has_a_card", lambda reply: False)


class Classroom(ABC):
    """Ann, Ben and a teacher who manages the group, with the bot.

    `where` is "group", "thread" (in that group), "direct", or a name given to `add_group`.
    """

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
        new = self.shown(self._read)
        self._read.update(new)
        return list(new.values())

    async def privately(self, who, name, argument="", **how):
        """Run a command, open its answer if that was held back, and give all that was shown."""
        return await self.opened(who, await self.command(who, name, argument, **how))

    async def opened(self, who, shown):
        """Replace each offer of a private answer with what opening it shows."""
        offers = [seen for seen in shown if OPEN_LABEL in seen.buttons]
        answers = [answer for offer in offers for answer in await self.open(who, offer)]
        return [*answers, *(seen for seen in shown if seen not in offers)]

    async def open(self, who, offer):
        """Press the button or follow the link that opens a private answer."""
        await self.click(who, offer, offer.buttons[OPEN_LABEL])
        return await self.answers()

    async def press(self, who, message, action):
        """Press the button of a message that has this action."""
        await self.click(who, message, self.token(message, action))
        return await self.answers()

    def token(self, message, action):
        (token,) = [token for token in message.buttons.values() if token.endswith(f".{action}")]
        return token

    @abstractmethod
    def add_person(self, name, *, admin=False):
        """Add someone to every group, under exactly this name."""

    @abstractmethod
    def add_group(self, name, *, admins=()):
        """Add a second server or group, of which everyone is a member."""

    @abstractmethod
    async def demote(self, who):
        """Take away a person's right to manage the first group."""

    @abstractmethod
    async def edit(self, who, message, text):
        """Change the words of a message that `write` gave, and give what the bot showed."""

    @abstractmethod
    def close_direct(self, who, closed=True):
        """Have the platform refuse the bot's direct messages to a person."""

    @abstractmethod
    def person(self, who):
        """Give someone as the tutor knows them."""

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
    def shown(self, besides=()):
        """Give all that the bot has shown and not deleted, oldest first, by a unique key."""

    @abstractmethod
    async def restart(self, tutor):
        """Replace the bot with a new one that shares no memory with it."""

    @abstractmethod
    async def forbid_pictures(self): ...

    @abstractmethod
    def fail_sends(self, times, status=500):
        """Have the platform answer the next new messages with an error."""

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
            await asyncio.sleep(0.003)
