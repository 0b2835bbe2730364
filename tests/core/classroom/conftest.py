import pytest

from tests.rigs.school import Clock, pupil_of, teacher_of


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
