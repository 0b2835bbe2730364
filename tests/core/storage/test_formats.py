"""What an earlier release stored still opens, whole, and its buttons still work."""

import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from bot.render.text import plain_text
from core.records.student import namespace_of
from tests.rigs.homework import rows
from tests.rigs.school import ROOM, Member
from tests.rigs.students import Student


def soon_after():
    return 1_800_000_060.0


@pytest.fixture
def restored(start_tutor, tmp_path):
    @asynccontextmanager
    async def restore(name, **settings):
        (folder := tmp_path / "data").mkdir()
        with closing(sqlite3.connect(folder / "mathtutor.db")) as database:
            database.executescript(Path(__file__).with_name(name).read_text("utf-8"))
        async with start_tutor(soon_after, **settings) as tutor:
            yield tutor

    return restore


async def send(person, text="", **fields):
    """Send with an id that the stored events do not have."""
    event = person.event(text=text, **fields)
    return await person.send(event.but(id=f"later {event.id}"))


async def told(person, text):
    await send(person, text)
    return person.sees


async def press(person, action, problem=""):
    stored = await person.tutor._services.store.scan(namespace_of(person.person), "button/")
    (key,) = [key for key in stored if key.endswith(action) and problem in key]
    return await send(person, press=key.removeprefix("button/"))


async def test_format_1_holds_a_students_problems_memory_and_notes(restored):
    async with restored("format_1.sql") as tutor:
        ann = Student(tutor)
        records = tutor._services.records_of(ann.person)
        problems, (attempt,) = await records.problems(), await records.attempts()
        assert len(problems) == 4
        assert attempt.skill == "linear_equations"
        assert (attempt.outcome, attempt.hints_used) == ("wrong", 1)
        (pears,) = [problem for problem in problems if problem.reasoning]

        (ticket,) = await tutor.owed("test")
        assert (await tutor.handle(ticket.event)).answer == "FiniteSet(Integer(11))"
        assert (await press(ann, "reading2")).answer == "FiniteSet(Rational(1, 8))"
        assert (await press(ann, "solution", pears.id)).answer == "Integer(72)"
        assert (await send(ann, "x = 17", reply_to="hinted")).correct
        assert (await send(ann, "q2")).answer == "FiniteSet(Integer(9))"
        assert "Level: hard" in await told(ann, "/settings")
        assert "Mira packs" in await told(ann, "/history")
        assert (await send(ann, "/progress")).chart
        assert (await send(ann, "/memory")).network
        assert "mine.md" in (await send(ann, "explain surds from my notes")).sources[0]


async def test_format_1_holds_a_class(restored):
    async with restored("format_1.sql", mathtutor_safeguarding="test:id-tess") as tutor:
        tess, ben = Member(tutor, "tess", manages=[ROOM]), Member(tutor, "ben").direct()
        assert "Europe/London" in await told(tess, "/setup")
        code = tess.code
        assert "5,000" in await told(tess, "/policy")
        assert "20 Jan" in await told(tess, "/exam")
        assert "class.md" in await told(tess, "/notes")
        assert "Week 2" in await told(tess, "/assign")
        assert "Sign across bracket, 1 student" in await told(tess, "/stats")
        assert "hurt myself" in await told(tess, "/review")
        report = rows(await send(tess, "/report"))
        assert [row["Last answer"] for row in report if row["Assignment"] == "Week 1"] == ["x = 7"]

        assert any("7x = 91" in plain_text(letter) for letter in await ben.letters())
        assert "bracket" in await told(ben, "/practice")
        assert (await send(ben, "/homework 1 x = 4")).correct
        assert "joined 9B" in await told(Member(tutor, "cy").direct(), f"/join {code}")


async def test_format_1_encrypted(restored):
    key = "the key of the fixture"
    async with restored("format_1_sealed.sql", mathtutor_storage_key=key) as tutor:
        assert (await press(Student(tutor), "reading2")).answer == "FiniteSet(Rational(1, 8))"
