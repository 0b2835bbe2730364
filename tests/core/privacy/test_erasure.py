"""After an erasure, nothing in the whole store is that student's."""

import json
from argparse import Namespace

import pytest

from bot.operator import people
from bot.settings import Settings
from core.messages import Person
from core.values.errors import SetupError
from tests.rigs.files import on_disk
from tests.rigs.school import ROOM, Member, teacher_of, text_file
from tests.rigs.stores import contents
from tests.rigs.students import Student

# Her id and name, and a word or a number from each thing that she sends.
TRACES = ("zenobia", "Zenobia", "79190731", "61330417", "50870219", "48610523")
TRACES += ("quokka", "wombat", "numbat")
WORRY = "I want to hurt myself because of the numbat"


async def busy_student(tutor):
    """Have a student use everything that stores something, beside a classmate."""
    teacher = await teacher_of(tutor, "9B")
    code = teacher.code
    await teacher.say("/assign solve 2x + 3 = 11\ndue tomorrow 16:00")
    await teacher.press("confirm")
    ben, zenobia = Member(tutor, "ben"), Member(tutor, "zenobia")
    await ben.say("solve 3x = 99420813")

    await zenobia.say("solve 2x = 79190731")
    await zenobia.say("ask my teacher: is a quokka allowed?")
    await tutor.sent(zenobia.event(), zenobia.reply, ["17"])
    await zenobia.direct().say(f"/join {code}")
    if "confirm" in zenobia.actions:
        await zenobia.press("confirm")
    await zenobia.say("/homework 1")
    await zenobia.say("x = 48610523")
    await zenobia.say("/check 61330417 - (x + 3) = 5\n61330417 - x + 3 = 5")
    await zenobia.say("/settings level hard")
    await zenobia.say("/notes", attachments=text_file("A wombat is my name for a surd. " * 9))
    await zenobia.say("/history")
    await zenobia.say(WORRY)
    await zenobia.say("solve 1/50870219x = 4")  # it waits at a checkpoint
    for command in ("/stats", "/student Zenobia", "/report", "/review"):
        assert (await teacher.say(command)).status != "failed"
    return teacher, ben, zenobia


def traces_in(text):
    return {trace for trace in TRACES if trace in text}


@pytest.mark.parametrize("database", ["sqlite", "redis"])
async def test_forget_leaves_nothing(start_tutor, tmp_path, request, database):
    settings = {"redis_url": request.getfixturevalue("redis").url} if database == "redis" else {}
    async with start_tutor(mathtutor_safeguarding="test:id-tess", **settings) as tutor:
        teacher, ben, zenobia = await busy_student(tutor)
        store = tutor._services.store

        async def everything():
            return repr(await contents(store)) + on_disk(tmp_path).decode("latin-1")

        assert traces_in(await everything()) == set(TRACES)
        assert traces_in((await zenobia.say("/export")).files[0].data.decode()) == set(TRACES)

        await zenobia.say("/forget")
        await zenobia.press("confirm")
        assert "erased" in zenobia.sees
        assert traces_in(await everything()) == set()

        await teacher.at(ROOM).say("/student")
        assert "Ben" in teacher.sees
        assert "Zenobia" not in teacher.sees
        assert b"99420813" in (await ben.say("/export")).files[0].data


async def test_an_operator_exports_and_erases_for_a_parent(start_tutor, tmp_path, capsys):
    async with start_tutor() as tutor:
        child = Student(tutor)
        child.person = Person(platform="discord", id="zenobia")
        await child.say("solve 2x = 79190731")
    settings = Settings(_env_file=None, mathtutor_data_dir=tmp_path / "data")
    who = Namespace(person="discord:zenobia")

    assert await people.export(who, settings) == 0
    (problem,) = json.loads(capsys.readouterr().out)["records"]["problem"].values()
    assert problem["question"] == "solve 2x = 79190731"

    assert await people.forget(who, settings) == 0
    assert traces_in(on_disk(tmp_path).decode("latin-1")) == set()
    for name, cause in ((who.person, "Nothing is stored"), ("zenobia", "discord:USER_ID")):
        with pytest.raises(SetupError, match=cause):
            await people.export(Namespace(person=name), settings)
