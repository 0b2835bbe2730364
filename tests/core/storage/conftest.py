import pytest

from bot.settings import Settings
from bot.wiring.storage import open_store
from tests.rigs.stores import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(params=["sqlite", "redis"])
def either(request, tmp_path):
    """The settings for each kind of store in turn."""
    url = request.getfixturevalue("redis").url if request.param == "redis" else None
    return Settings(_env_file=None, mathtutor_data_dir=tmp_path, redis_url=url)


@pytest.fixture
async def store(either, clock):
    async with open_store(either, clock) as opened:
        yield opened
