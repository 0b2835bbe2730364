"""A class with a teacher, on a clock that a test can move."""

import csv
import io
from datetime import UTC, datetime

import openpyxl
import pytest

from bot.render.text import plain_text
from core.classroom.classes import classes_in
from core.messages import Attachment, Chat
from tests.rigs.stores import Clock
from tests.rigs.students import Student

HOUR, DAY = 3600, 86_400
MONDAY = datetime(2027, 1, 11, 9, tzinfo=UTC).timestamp()


class Teacher(Student):
    def event(self, **fields):
        return super().event(admin=True, **fields)

    async def assign(self, text, action="confirm", **files):
        attachments = tuple(Attachment(name=f"work.{k}", data=v) for k, v in files.items())
        await self.say(f"/assign {text}", attachments=attachments)
        if action:
            await self.press(action)


class Class:
    def __init__(self, tutor, name="9B"):
        self.tutor, self.name = tutor, name
        self.chat = Chat(id=f"group-{name}", direct=False)
        self.teacher = Teacher(tutor, f"teacher-{name}", self.chat)

    async def set_up(self, details="zone Asia/Kolkata"):
        await self.teacher.say(f"/setup {self.name}\n{details}")
        (self.record,) = await classes_in(self.tutor._services, "test", self.chat.id)
        return self

    def member(self, name):
        """Give a student who speaks in the group."""
        student = Student(self.tutor, name, self.chat)
        student.person = student.person.but(name=name.title())
        return student

    async def joined(self, name, shown_as=None):
        """Give a student who has used /join, and speaks in direct messages."""
        student = Student(self.tutor, name)
        student.person = student.person.but(name=shown_as or name.title())
        await student.say(f"/join {self.record.code}")
        if "confirm" in student.actions:
            await student.press("confirm")
        return student


@pytest.fixture
def clock():
    return Clock(MONDAY)


@pytest.fixture
async def year9(start_tutor, clock):
    async with start_tutor(clock) as tutor:
        yield await Class(tutor).set_up()


def rows(reply, separator=","):
    (file,) = [file for file in reply.files if file.name.endswith(".csv")]
    assert file.data.startswith(b"\xef\xbb\xbf") and file.data.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(file.data.decode("utf-8-sig")), delimiter=separator))


def sheets(data):
    """Read a workbook, as each sheet's rows by their first cell."""
    book = openpyxl.load_workbook(io.BytesIO(data))
    return {sheet.title: {row[0]: row[1:] for row in sheet.values} for sheet in book}


async def letters(person):
    """Collect the words of what waits for someone."""
    found, outbox = [], person.tutor.outbox
    while claimed := await outbox.take(person.person):
        await outbox.delivered(claimed)
        found.append(plain_text(claimed.letter.reply))
    return found
