import pytest

from bot.settings import Settings
from bot.wiring.storage import examine_storage
from tests.rigs.redis import MISSING, RedisServer

pytestmark = pytest.mark.skipif(MISSING is not None, reason=str(MISSING))


@pytest.mark.parametrize(
    ("command", "level", "mend"),
    [
        ("CONFIG SET appendonly no", "problem", "appendonly yes"),
        ("CONFIG SET maxmemory-policy allkeys-lru", "problem", "noeviction"),
        ("ACL SETUSER default -info", "note", "docs/deployment.md"),
    ],
)
async def test_doctor_warns_of_a_redis_that_would_lose_data(tmp_path, command, level, mend):
    with RedisServer(tmp_path) as server:
        settings = Settings(_env_file=None, mathtutor_data_dir=tmp_path, redis_url=server.url)
        assert [finding.level for finding in await examine_storage(settings)] == ["ok"]
        server.client.execute_command(*command.split())
        _, warning = await examine_storage(settings)
    assert warning.level == level
    assert mend in warning.mend
