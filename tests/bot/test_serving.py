"""Real processes, killed and stopped in mid-turn, behind the real Telegram adapter."""

import sys
import time

import aiohttp
import pytest

from benchmarks.load.stage import staged
from bot.wiring.storage import open_store
from core.records.student import StudentRecords
from tests.rigs.classroom import until
from tests.rigs.models import WORD_PROBLEM
from tests.rigs.redis import MISSING, free_port

ANN = 101
ON_REDIS = pytest.param(True, marks=pytest.mark.skipif(bool(MISSING), reason=str(MISSING)))


async def fetch(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
@pytest.mark.parametrize("on_redis", [False, ON_REDIS])
async def test_a_turn_survives_kill_9_and_sigterm_drains(on_redis):
    async with staged(on_redis) as stage:
        command, write = "worker" if on_redis else "run", stage.students.write
        if on_redis:
            stage.start("run", "--gateway")
        doomed = stage.start(command)
        first, second = write(ANN, WORD_PROBLEM), write(ANN, "solve 2x = 8")
        await until(lambda: stage.models.seen)
        stage.kill(doomed)
        assert not first.answers

        port = stage.options["mathtutor_monitor_port"] = free_port()
        successor = stage.start(command)
        await first.seconds("72 pears")
        await second.seconds("x = 4")
        assert first.answers[0] < second.answers[0]
        assert await fetch(port, "/health") == (200, '{"status": "ok"}')
        assert 'mathtutor_turns_total{status="answered"} 2.0' in (await fetch(port, "/metrics"))[1]

        stage.models.seen.clear()
        last = write(ANN, WORD_PROBLEM.replace("Mira", "Noor"))
        await until(lambda: stage.models.seen)
        assert await stage.drain(successor) == 0
        await last.seconds("72 pears")

        async with open_store(stage.settings) as store:
            problems = await StudentRecords(store, f"student/telegram/{ANN}", time.time).problems()
        assert len(problems) == 3
        assert [len(asked.answers) for asked in (first, second, last)] == [1, 1, 1]
