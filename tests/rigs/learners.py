"""Students whose memory a test can look into, on a clock that it moves."""

from contextlib import asynccontextmanager
from functools import partial

import pytest

from bot.app import open_services
from bot.settings import Settings
from core.memory.episodes import read_past
from core.memory.mastery import read_mastery
from core.storage.records import DAY
from core.tutor import Tutor
from tests.rigs.students import Student

SIGN_RULE = "A minus in front of a bracket changes the sign of every term inside it."
SIGN_SLIPS = (
    "/check 10 - (x + 3) = 5\n10 - x + 3 = 5\nx = 8",
    "/check 12 - (x + 4) = 1\n12 - x + 4 = 1\nx = 15",
)


class Clock:
    """Each reading is a little later than the last."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        self.now += 0.01
        return self.now

    def wait(self, days):
        self.now += days * DAY


class Learner(Student):
    def __init__(self, school, name, chat):
        super().__init__(school.tutor, name, chat)
        self.services = school.services
        self.records = school.services.records_of(self.person)

    async def problem(self):
        return await self.records.problem(self.reply.problem)

    async def answer_rightly(self):
        reply = await self.say((await self.problem()).solution.answer.maths.text)
        assert reply.correct, self.sees

    async def lose_signs(self):
        for working in SIGN_SLIPS:
            assert (await self.say(working)).first_wrong_line == 2

    async def mastery(self):
        """Give the chance that each skill that was tried is known."""
        found = await read_mastery(self.records)
        return {skill: each.known for skill, each in found.items() if each.tried}

    async def past(self):
        return await read_past(self.records, self.services.clock())

    async def stored(self, prefix=""):
        return await self.services.store.scan(self.records.namespace, prefix)


class School:
    def __init__(self, services):
        self.services = services
        self.tutor = Tutor(services)

    def student(self, name="ann", chat=None):
        return Learner(self, name, chat)


@asynccontextmanager
async def open_school(folder, clock, pool, **settings):
    configured = Settings(_env_file=None, mathtutor_data_dir=folder, **settings)
    async with open_services(configured, clock, pool) as services:
        yield School(services)


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def start_school(tmp_path, clock, pool):
    """Open a tutor on this test's data folder; open it again for a restart."""
    return partial(open_school, tmp_path / "data", clock, pool)


@pytest.fixture
async def school(start_school):
    async with start_school() as started:
        yield started


@pytest.fixture
def ann(school):
    return school.student()


@pytest.fixture
async def model_school(start_school, models):
    async with start_school(**models.settings) as started:
        yield started
