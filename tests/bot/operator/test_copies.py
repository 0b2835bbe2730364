import stat
from argparse import Namespace

import pytest

from bot.operator import copies
from bot.operator.copies import backup, migrate
from bot.settings import Settings
from bot.wiring.storage import open_store
from core.storage.store import Entry
from core.values.errors import SetupError
from tests.rigs.stores import contents
from tests.rigs.students import Student


@pytest.fixture
def settings(tmp_path):
    def at(folder="data", **changes):
        return Settings(_env_file=None, mathtutor_data_dir=tmp_path / folder, **changes)

    return at


async def stored(settings):
    async with open_store(settings) as store:
        return await contents(store)


async def fill(settings):
    async with open_store(settings) as store:
        await store.write("student/test/ann", [Entry("key", "1")])


@pytest.mark.parametrize("key", [None, "a long and secret storage key for tests"])
async def test_a_store_goes_to_redis_and_back_whole(start_tutor, settings, redis, tmp_path, key):
    async with start_tutor(mathtutor_storage_key=key) as tutor:
        ann = Student(tutor)
        await ann.say("7x = 63")
        hinted = await ann.say("/hint 2x = 8")
        await tutor.accept(ann.event(text="x = 4"), "address")
    original = await stored(settings(mathtutor_storage_key=key))
    assert original[1], "there should be a checkpoint to copy"

    await migrate(Namespace(), settings(redis_url=redis.url))  # which needs no key
    assert await stored(settings(redis_url=redis.url, mathtutor_storage_key=key)) == original
    assert ("7x = 63" in redis.everything()) == (key is None)

    (file := tmp_path / "restored" / "mathtutor.db").parent.mkdir()
    await backup(Namespace(file=file), settings(redis_url=redis.url))
    assert list(file.parent.iterdir()) == [file]
    assert await stored(settings("restored", mathtutor_storage_key=key)) == original

    async with start_tutor(redis_url=redis.url, mathtutor_storage_key=key) as ann.tutor:
        assert (await ann.press("solution", hinted)).answer == "FiniteSet(Integer(4))"


async def test_a_backup_of_sqlite_is_a_private_store_and_replaces_nothing(settings, tmp_path):
    await fill(settings())
    (file := tmp_path / "restored" / "mathtutor.db").parent.mkdir()
    await backup(Namespace(file=file), settings())
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert await stored(settings("restored")) == await stored(settings())
    with pytest.raises(SetupError, match="already exists"):
        await backup(Namespace(file=file), settings())
    with pytest.raises(SetupError, match="MATHTUTOR_DATA_DIR"):
        await backup(Namespace(file=tmp_path / "new.db"), settings("mistyped"))


async def test_an_interrupted_move_is_refused_until_it_is_run_again(settings, redis, monkeypatch):
    async def cut_short(source, target):
        await target.write("student/test/bob", [Entry("half", "1")])
        raise KeyError

    await fill(settings())
    with monkeypatch.context() as patched, pytest.raises(KeyError):
        patched.setattr(copies, "copy_store", cut_short)
        await migrate(Namespace(), settings(redis_url=redis.url))
    with pytest.raises(SetupError, match="has not finished"):
        await stored(settings(redis_url=redis.url))

    await migrate(Namespace(), settings(redis_url=redis.url))
    assert await stored(settings(redis_url=redis.url)) == await stored(settings())
    with pytest.raises(SetupError, match="already holds"):
        await migrate(Namespace(), settings(redis_url=redis.url))
