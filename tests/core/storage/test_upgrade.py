"""A lesson that the first release left half done carries on, on SQLite and on Redis.

Its checkpoints name modules that have since moved.
"""

import logging
import sqlite3
from argparse import Namespace
from contextlib import closing
from pathlib import Path

import pytest

from bot.operator.copies import migrate
from bot.settings import Settings
from core.records.student import namespace_of
from tests.rigs.homework import rows
from tests.rigs.school import ROOM, Member
from tests.rigs.students import Student

WRITTEN = 1_800_000_000.0


@pytest.fixture
def database(tmp_path):
    (folder := tmp_path / "data").mkdir()
    with closing(sqlite3.connect(folder / "mathtutor.db")) as connection:
        connection.executescript(Path(__file__).with_name("format_1_paused.sql").read_text("utf-8"))
    return folder / "mathtutor.db"


@pytest.fixture(params=["sqlite", "redis"])
async def settings(request, database, monkeypatch):
    if request.param == "sqlite":
        return {}
    url = request.getfixturevalue("redis").url
    with monkeypatch.context() as then:  # a copy leaves out what has expired
        then.setattr("bot.operator.copies.time", Namespace(time=lambda: WRITTEN))
        await migrate(
            Namespace(), Settings(_env_file=None, mathtutor_data_dir=database.parent, redis_url=url)
        )
    return {"redis_url": url}


async def send(person, text="", **fields):
    """Send with an id that the stored events do not have."""
    event = person.event(text=text, **fields)
    return await person.send(event.but(id=f"later {event.id}"))


async def press(person, action):
    stored = await person.tutor._services.store.scan(namespace_of(person.person), "button/")
    (key,) = [key for key in stored if key.endswith(action)]
    return await send(person, press=key.removeprefix("button/"))


async def test_a_lesson_carries_on(start_tutor, settings, caplog):
    async with start_tutor(lambda: WRITTEN + 60, **settings) as tutor:
        ann, cy, dee = (Student(tutor, name) for name in ("ann", "cy", "dee"))
        assert (await press(ann, "hint")).status == "hint"
        assert (await send(ann, "x = 7")).correct
        assert (await send(cy, "yes")).answer == "FiniteSet(Integer(17))"
        assert (await press(cy, "helpful")).status == "done"
        assert (await press(dee, "confused")).answer == "FiniteSet(Integer(9))"

        tess, ben = Member(tutor, "tess", manages=[ROOM]), Member(tutor, "ben").direct()
        assert (await send(ben, "solution")).answer is None
        assert (await send(ben, "x = 7")).correct
        assert "class.md" in (await send(ben, "what is the zigzag rule for fractions?")).sources[0]
        report = rows(await send(tess, "/report"))
        assert [row["Last answer"] for row in report if row["Assignment"]] == ["x = 4", "x = 7"]
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


async def test_its_homework_is_marked_again_by_a_new_key(start_tutor, database):
    async with start_tutor(lambda: WRITTEN + 60) as tutor:
        tess = Member(tutor, "tess", manages=[ROOM])

        async def first_mark():
            return next(row["Mark"] for row in rows(await send(tess, "/report")) if row["Number"])

        assert await first_mark() == "1"
        for key, mark in (("5", "0"), ("4", "1")):
            save, _ = (await send(tess, f"/assign key 1: {key}")).buttons
            await send(tess, press=save.token)
            assert await first_mark() == mark


@pytest.mark.parametrize("damage", ["checkpoint = X'c1'", "type = 'unknown'"])
async def test_a_checkpoint_that_cannot_be_loaded_counts_as_gone(start_tutor, database, damage):
    with closing(sqlite3.connect(database)) as connection, connection:
        assert connection.execute(f"UPDATE checkpoints SET {damage}").rowcount
    async with start_tutor(lambda: WRITTEN + 60) as tutor:
        assert (await press(Student(tutor, "cy"), "confirm")).answer == "FiniteSet(Integer(17))"
