from functools import partial

import pytest

from tests.rigs.learners import Clock, open_school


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
