import asyncio

import numpy as np
import pytest

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.storage.redis import link, scripts
from core.storage.store import Entry
from core.storage.vectors import ExactIndex
from core.values.errors import SetupError, StoreUnavailable
from tests.rigs.classroom import until
from tests.rigs.redis import PASSWORD, free_port


@pytest.fixture
async def store(redis):
    async with open_store(Settings(_env_file=None, redis_url=redis.url)) as opened:
        yield opened


async def test_a_request_waits_out_a_restart(store, redis):
    await store.write("ann", [Entry("before", "1")])
    redis.kill()
    writing = asyncio.create_task(store.write("ann", [Entry("during", "2")]))
    await asyncio.to_thread(redis.start)
    await writing
    assert await store.scan("ann") == {"before": "1", "during": "2"}


async def test_a_server_that_stays_away_is_named(store, redis, monkeypatch):
    monkeypatch.setattr(link, "PATIENCE_SECONDS", 0)
    redis.kill()
    try:
        with pytest.raises(StoreUnavailable):
            await store.get("ann", "key")
    finally:
        redis.start()


async def test_a_scrub_leaves_nothing_in_the_servers_files(store, redis):
    def on_disk():
        files = [file for file in redis.folder.rglob("*") if file.is_file()]
        return any(b"her own words" in file.read_bytes() for file in files)

    await store.write("ann", [Entry("key", "her own words")])
    assert on_disk()
    await store.scrub()  # still under way when the next is asked for
    await store.erase("ann")
    await store.scrub()
    await until(lambda: not redis.client.info("persistence")["aof_rewrite_in_progress"])
    assert not on_disk()


async def test_a_swap_that_is_sent_again_reports_its_first_success(store):
    swap = (scripts.SWAP, "ann", 0, "", "one-token", "key", "=1", "")
    assert [await store.link.run(*swap), await store.link.run(*swap)] == [1, 1]


async def test_a_worker_whose_job_was_taken_over_can_write_nothing(store):
    taken, finished = asyncio.Event(), asyncio.Event()

    async def stalled():
        async with store.link.holding("job"):
            taken.set()
            await finished.wait()
            await store.write("ann", [Entry("stalled", "1")])

    first = asyncio.create_task(stalled())
    await taken.wait()
    async with store.link.holding("job") as tries:
        await store.write("ann", [Entry("second", "1")])
    finished.set()
    with pytest.raises(StoreUnavailable):
        await first
    assert (tries, await store.scan("ann")) == (2, {"second": "1"})


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda url, port: url.replace(PASSWORD, f"{PASSWORD}x"), "refused the password"),
        (lambda url, port: url.replace(f":{PASSWORD}@", ""), "refused the password"),
        (lambda url, port: url.replace(str(port), str(free_port())), "Start the server"),
        (lambda url, port: url.removeprefix("redis://"), "must look like"),
    ],
)
async def test_a_wrong_address_is_explained_without_its_password(redis, spoil, cause):
    with pytest.raises(SetupError, match=cause) as raised:
        async with open_store(Settings(_env_file=None, redis_url=spoil(redis.url, redis.port))):
            pass
    assert PASSWORD not in str(raised.value)


async def test_the_hnsw_index_is_searched_and_erased(store, redis, monkeypatch):
    if isinstance(store.vectors, ExactIndex):
        pytest.skip("this redis-server has no query engine: see TEST_REDIS_SERVER in the rig")
    monkeypatch.delattr(ExactIndex, "nearest")
    vectors = {f"episode-{n}": row for n, row in enumerate(np.eye(4, dtype=np.float32))}
    hits = await store.vectors.nearest("ann", "episodes", vectors, vectors["episode-2"], 1)
    assert hits == [("episode-2", 1)]
    del vectors["episode-2"]
    await store.vectors.nearest("ann", "episodes", vectors, vectors["episode-1"], 1)
    assert "episode-1" in redis.everything()
    assert "episode-2" not in redis.everything()
    await store.erase("ann")
    assert "episode" not in redis.everything()
    assert "mirror" not in redis.everything()
