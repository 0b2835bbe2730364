import pytest

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.providers.allowance import SharedAllowance
from core.storage.records import Records
from core.values.trouble import ModelTrouble
from tests.rigs.stores import Clock


async def test_workers_draw_on_one_budget(redis):
    async with open_store(Settings(_env_file=None, redis_url=redis.url), Clock()) as store:
        one, other = (
            SharedAllowance(100, Records(store, "limits", Clock()), "m") for _ in range(2)
        )
        booking = await one.book(90)
        with pytest.raises(ModelTrouble):
            await other.book(50)
        await one.settle(booking, 20)
        await other.book(50)
        assert other.wait_for(30) == 0
        assert other.wait_for(31) > 50

        one.close_for(50)
        await one.settle(booking, booking.tokens)
        with pytest.raises(ModelTrouble):
            await other.book(1)
