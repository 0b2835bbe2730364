"""Students whose memory a test can look into, on a clock that it moves."""

from contextlib import asynccontextmanager

from bot.app import open_kit
from bot.settings import Settings
from core.memory.episodes import read_past
from core.memory.mastery import read_mastery
from core.storage.shelf import DAY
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
        self.kit = school.kit
        self.notebook = school.kit.notebook(self.person)

    async def problem(self):
        return await self.notebook.problem(self.reply.problem)

    async def answer_rightly(self):
        reply = await self.say((await self.problem()).solution.answer.maths.text)
        assert reply.correct, self.sees

    async def lose_signs(self):
        for working in SIGN_SLIPS:
            assert (await self.say(working)).first_wrong_line == 2

    async def mastery(self):
        """Give the chance that each skill that was tried is known."""
        found = await read_mastery(self.notebook)
        return {skill: each.known for skill, each in found.items() if each.tried}

    async def past(self):
        return await read_past(self.notebook, self.kit.clock())

    async def stored(self, prefix=""):
        return await self.kit.store.scan(self.notebook.namespace, prefix)


class School:
    def __init__(self, kit):
        self.kit = kit
        self.tutor = Tutor(kit)

    def student(self, name="ann", chat=None):
        return Learner(self, name, chat)


@asynccontextmanager
async def open_school(folder, clock, pool, **settings):
    configured = Settings(_env_file=None, mathtutor_data_dir=folder, **settings)
    async with open_kit(configured, clock, pool) as kit:
        yield School(kit)
