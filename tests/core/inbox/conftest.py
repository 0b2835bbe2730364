import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import pytest

from bot.app import open_services
from bot.settings import Settings
from bot.wiring.queue import build_limits, open_queue
from core.inbox.relay import work
from core.tutor import Tutor
from tests.rigs.stores import Clock


@pytest.fixture
def clock():
    return Clock(1_800_000_000.0)


@pytest.fixture(params=["sqlite", "redis"])
def start(request, tmp_path, pool, clock):
    """Open a tutor as a bot has it, with its services. On Redis, a worker runs the turns."""
    url = request.getfixturevalue("redis").url if request.param == "redis" else None

    @asynccontextmanager
    async def opened(**changes):
        settings = Settings(_env_file=None, mathtutor_data_dir=tmp_path, redis_url=url, **changes)
        async with AsyncExitStack() as stack:
            services = await stack.enter_async_context(open_services(settings, clock, pool))
            if queue := await stack.enter_async_context(open_queue(settings)):
                its_own = await stack.enter_async_context(open_queue(settings))
                working = asyncio.create_task(work(services, its_own, at_once=4))
                stack.push_async_callback(asyncio.wait, [working])
                stack.callback(working.cancel)
            yield Tutor(services, build_limits(settings), queue), services

    return opened
