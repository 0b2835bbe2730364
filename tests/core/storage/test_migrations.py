import pytest

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.storage.formats import ABOUT, FORMAT, FORMAT_VERSION, migrate
from core.storage.store import Entry
from core.values.errors import SetupError


@pytest.fixture
def settings(tmp_path):
    return Settings(_env_file=None, mathtutor_data_dir=tmp_path)


async def test_migrations_run_in_order_once_and_go_on_after_a_failure(settings):
    ran = []

    async def to_2(store):
        ran.append(2)

    async def to_3(store):
        ran.append(3)
        if ran == [2, 3]:
            raise OSError

    async with open_store(settings) as store:
        await store.write(ABOUT, [Entry(FORMAT, "1")])
        with pytest.raises(OSError):
            await migrate(store, (to_2, to_3))
        assert await store.get(ABOUT, FORMAT) == "2"
        await migrate(store, (to_2, to_3))
        await migrate(store, (to_2, to_3))
        assert (ran, await store.get(ABOUT, FORMAT)) == ([2, 3, 3], "3")


async def test_records_of_a_newer_format_are_refused(settings):
    async with open_store(settings) as store:
        assert await store.get(ABOUT, FORMAT) == str(FORMAT_VERSION)
        await store.write(ABOUT, [Entry(FORMAT, "99")])
    with pytest.raises(SetupError, match="format 99"):
        async with open_store(settings):
            pass
