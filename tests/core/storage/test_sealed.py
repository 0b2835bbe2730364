"""With a storage key, nothing that a student wrote can be read in the files."""

import asyncio

import pytest
from cryptography.exceptions import InvalidTag

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.storage.store import Entry
from core.values.errors import SetupError
from tests.rigs.files import on_disk
from tests.rigs.students import Student

KEY = "correct horse battery staple"
WORK = "solve 1/7919x = 104729"  # it pauses on two readings, so there is a checkpoint too


def opened(folder, key=None):
    return open_store(
        Settings(_env_file=None, mathtutor_data_dir=folder, mathtutor_storage_key=key), lambda: 100
    )


@pytest.mark.parametrize("first_key", [KEY, None])
async def test_work_is_unreadable_and_goes_on_after_a_restart(start_tutor, tmp_path, first_key):
    async with start_tutor(mathtutor_storage_key=first_key) as tutor:
        ann = Student(tutor)
        await ann.say(WORK)
        assert (b"104729" in on_disk(tmp_path)) == (first_key is None)
    async with start_tutor(mathtutor_storage_key=KEY) as ann.tutor:
        assert b"104729" not in on_disk(tmp_path)
        assert (await ann.press("confirm")).check == "verified"
        assert b"104729" not in on_disk(tmp_path)


@pytest.mark.parametrize(("key", "cause"), [(None, "is encrypted"), (KEY[::-1], "is not the key")])
async def test_a_missing_or_wrong_key_is_refused_and_loses_nothing(tmp_path, key, cause):
    async with opened(tmp_path, KEY) as store:
        await store.write("ann", [Entry("a", '"secret"', 200)])
    with pytest.raises(SetupError, match=cause):
        async with opened(tmp_path, key):
            pass
    async with opened(tmp_path, KEY) as store:
        assert await store.entries("ann") == [Entry("a", '"secret"', 200)]


async def test_only_one_of_many_swaps_wins(tmp_path):
    async with opened(tmp_path, KEY) as store:
        await store.write("ann", [Entry("n", "0")])
        won = await asyncio.gather(*(store.swap("ann", Entry("n", str(n)), "0") for n in (1, 2, 3)))
        assert won.count(True) == 1
        assert await store.get("ann", "n") == str(won.index(True) + 1)


async def test_a_value_does_not_open_under_another_student(tmp_path):
    async with opened(tmp_path, KEY) as store:
        await store.write("ann", [Entry("a", '"secret"')])
        await store._inner.write("ben", await store._inner.entries("ann"))
        with pytest.raises(InvalidTag):
            await store.get("ben", "a")
