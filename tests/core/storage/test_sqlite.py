import sqlite3
import stat

import pytest

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.storage.store import Entry
from core.values.errors import SetupError


@pytest.fixture
def settings(tmp_path):
    return Settings(_env_file=None, mathtutor_data_dir=tmp_path / "new" / "folder")


@pytest.fixture
async def store(settings):
    async with open_store(settings, lambda: 100.0) as opened:
        yield opened


async def test_a_write_is_all_or_nothing(store):
    with pytest.raises(sqlite3.IntegrityError):
        await store.write("ann", [Entry("good", "1", 200), Entry("bad", "2", expires=None)])
    assert await store.scan("ann") == {}


async def test_only_the_owner_can_read_the_file(store, settings):
    for path in settings.mathtutor_data_dir.iterdir():
        assert stat.S_IMODE(path.stat().st_mode) == 0o600


async def test_a_newer_format_is_refused_and_left_alone(store, settings):
    path = settings.mathtutor_data_dir / "mathtutor.db"
    with sqlite3.connect(path) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(SetupError, match="format 99"):
        async with open_store(settings):
            pass
    assert database.execute("PRAGMA user_version").fetchone() == (99,)


async def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / "mathtutor.db").write_text("not a database" * 100)
    with pytest.raises(SetupError, match="not a database"):
        async with open_store(Settings(_env_file=None, mathtutor_data_dir=tmp_path)):
            pass
    assert (tmp_path / "mathtutor.db").read_text() == "not a database" * 100
