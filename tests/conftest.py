import os
from contextlib import asynccontextmanager, closing
from pathlib import Path

import pytest

from bot.app import open_tutor
from bot.settings import Settings
from core.engine.client import start_pool
from core.values.collector import collect_less_often
from tests.rigs.models import ModelServer
from tests.rigs.redis import MISSING, RedisServer


def pytest_collection_finish():
    collect_less_often()


@pytest.fixture(autouse=True)
def no_real_settings(monkeypatch):
    """Keep a developer's own keys and tracing out of the tests."""
    for name in list(os.environ):
        if name.lower() in Settings.model_fields or name.startswith(("LANGSMITH", "LANGCHAIN")):
            monkeypatch.delenv(name)
    # These two would reach for the network with no key.
    monkeypatch.setenv("EMBEDDING_MODEL", "off")
    monkeypatch.setenv("ARXIV_BASE_URL", "off")
    monkeypatch.setenv("MATHTUTOR_MONITOR_PORT", "0")
    # No client trusts a real host, and none spends a tenth of a second loading certificates.
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)
    monkeypatch.setenv("SSL_CERT_DIR", str(Path(__file__).parent))


@pytest.fixture(scope="session")
def pool():
    with closing(start_pool()) as workers:
        yield workers


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    if MISSING:
        pytest.skip(MISSING)
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis(redis_server):
    """An empty Redis. `start_tutor(redis_url=redis.url)` uses it."""
    redis_server.client.flushall()
    return redis_server


@pytest.fixture
def start_tutor(tmp_path, pool):
    """Open a tutor on this test's data folder; open it again for a restart."""

    @asynccontextmanager
    async def start(clock=None, **settings):
        configured = Settings(_env_file=None, mathtutor_data_dir=tmp_path / "data", **settings)
        async with open_tutor(
            configured, pool=pool, **({"clock": clock} if clock else {})
        ) as tutor:
            yield tutor

    return start


@pytest.fixture
async def tutor(start_tutor):
    """A tutor with no model."""
    async with start_tutor() as started:
        yield started


@pytest.fixture
async def models():
    """A scripted model server. `start_tutor(**models.settings)` connects to it."""
    async with ModelServer() as server:
        yield server


@pytest.fixture
async def model_tutor(start_tutor, models):
    async with start_tutor(**models.settings) as started:
        yield started
