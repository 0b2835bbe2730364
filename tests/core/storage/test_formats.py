"""What an earlier release stored still opens, whole, and its buttons still work."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.memory.notebook import Notebook
from tests.rigs.students import Student

ANN = "student/test/ann"


def soon_after():
    return 1_800_000_060.0


async def test_format_1(start_tutor, tmp_path):
    (folder := tmp_path / "data").mkdir()
    with closing(sqlite3.connect(folder / "mathtutor.db")) as database:
        database.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))

    async with open_store(Settings(_env_file=None, mathtutor_data_dir=folder), soon_after) as store:
        notebook = Notebook(store, ANN, soon_after)
        problems, (attempt,) = await notebook.problems(), await notebook.attempts()
        tokens = [key.removeprefix("button/") for key in await store.scan(ANN, "button/")]
    assert len(problems) == 4
    assert (attempt.skill, attempt.outcome, attempt.hints_used) == ("linear_equations", "wrong", 1)
    (pears,) = [problem for problem in problems if problem.reasoning]

    async with start_tutor(soon_after) as tutor:
        ann = Student(tutor)

        async def send(**fields):
            event = ann.event(**fields)
            return await ann.send(event.but(id=f"later {event.id}"))

        async def press(action, problem=""):
            (token,) = [t for t in tokens if t.endswith(action) and problem in t]
            return await send(press=token)

        assert (await press("reading2")).answer == "FiniteSet(Rational(1, 8))"
        assert (await press("solution", pears.id)).answer == "Integer(72)"
        assert (await send(text="x = 17", reply_to="hinted")).correct
        assert (await send(text="q2")).answer == "FiniteSet(Integer(9))"
