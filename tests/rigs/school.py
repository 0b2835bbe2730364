"""People in classes, who talk straight to the core, and a clock that a test moves."""

import re
from datetime import UTC, datetime

import pytest

from bot.render.text import plain_text
from core.messages import Attachment, Chat
from tests.rigs.students import Student

ROOM = Chat(id="room", direct=False)
OTHER_ROOM = Chat(id="other room", direct=False)
QUESTION, ANSWER = "5x - 3 = 182", "37"


class Clock:
    """It starts on a Monday, at 09:00 UTC."""

    def __init__(self):
        self.now = datetime(2027, 1, 11, 9, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now

    def wait(self, minutes=0, days=0):
        self.now += 60 * minutes + 86_400 * days


class Member(Student):
    """The platform says of them, on each event, what `manages` and `roles` hold at the time."""

    def __init__(self, tutor, name, chat=ROOM, manages=(), roles=()):
        super().__init__(tutor, name, chat)
        self.person = self.person.but(id=f"id-{name}", name=name.title())
        self.manages = {group.server or group.id for group in manages}
        self.roles = roles

    def at(self, chat):
        self.chat = chat
        return self

    def direct(self):
        return self.at(Chat(id=f"direct-{self.person.id}"))

    def event(self, **fields):
        chat = self.chat
        if chat.direct:
            return super().event(**{"manages": tuple(self.manages)} | fields)
        admin = (chat.server or chat.id) in self.manages
        return super().event(**{"admin": admin, "roles": self.roles} | fields)

    @property
    def code(self):
        return re.search(r"/join (\w{8})\b", self.sees)[1]

    async def letters(self):
        found = []
        while claimed := await self.tutor.outbox.take(self.person):
            await self.tutor.outbox.delivered(claimed)
            found.append(claimed.letter.reply)
        return found


async def teacher_of(tutor, setup, chat=ROOM, name="tess"):
    teacher = Member(tutor, name, chat, manages=[chat])
    assert (await teacher.say(f"/setup {setup}")).status == "done", teacher.sees
    return teacher


async def pupil_of(tutor, *chats, name="ann"):
    """Put a student on some rosters, by asking in each class."""
    pupil = Member(tutor, name)
    for chat in chats or [ROOM]:
        await pupil.at(chat).say("/tex 1")
    return pupil


def keeps_back(reply, answer=ANSWER):
    shows = answer in plain_text(reply) or reply.answer or reply.plot
    return bool(reply.lines) and reply.status != "failed" and not shows


def text_file(text, name="sheet.txt"):
    return (Attachment(name=name, data=text.encode()),)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
async def school(start_tutor, clock):
    async with start_tutor(clock) as started:
        yield started


@pytest.fixture
async def model_school(start_tutor, clock, models):
    async with start_tutor(clock, **models.settings) as started:
        yield started


@pytest.fixture
async def tess(school):
    """The teacher of 9B."""
    return await teacher_of(school, "9B")


@pytest.fixture
async def ann(school, tess):
    """A student on its roster."""
    return await pupil_of(school)
