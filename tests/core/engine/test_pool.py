import asyncio
import sys
from contextlib import closing

import pytest

from core.engine.pool import JobFailed, OverLimit, Pool


async def test_a_job_that_never_ends_is_killed_while_others_go_on(pool):
    with closing(Pool(2, [], cpu_seconds=1.0)) as small:
        stuck = asyncio.create_task(small.run("builtins:pow", 9, 9**9))
        assert await small.run("builtins:pow", 2, 3) == 8
        with pytest.raises(OverLimit):
            await stuck
        assert await small.run("builtins:pow", 2, 4) == 16


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory limit")
async def test_a_job_that_takes_too_much_memory_is_refused(pool):
    with pytest.raises(OverLimit):
        await pool.run("builtins:bytearray", 3 << 30)


async def test_a_failure_does_not_quote_its_input(pool):
    with pytest.raises(JobFailed, match="ValueError") as failure:
        await pool.run("builtins:int", "my secret")
    assert "secret" not in str(failure.value)
