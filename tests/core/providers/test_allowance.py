import asyncio

import pytest

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.providers.admission import Admission, Need, Turn
from core.providers.allowance import Allowance, SharedAllowance
from core.storage.records import Records
from core.values.trouble import ModelTrouble
from tests.rigs.stores import Clock


async def test_workers_draw_on_one_budget(redis):
    async with open_store(Settings(_env_file=None, redis_url=redis.url), Clock()) as store:
        one, other = (
            SharedAllowance(100, Records(store, "limits", Clock()), "m") for _ in range(2)
        )
        booking = await one.book(90)
        assert await other.book(50) is None
        await one.settle(booking, 20)
        await other.book(50)
        assert other.wait_for(30) == 0
        assert other.wait_for(31) > 50

        one.close_for(50)
        await one.settle(booking, booking.tokens)
        assert await other.book(1) is None


def need(tokens, model="m"):
    return Need([model], tokens, tokens)


async def test_the_oldest_turn_goes_first_whatever_its_size():
    admission, served = Admission({"m": Allowance(100, window=0.05)}), []

    async def call(name, tokens, began):
        await admission.admit([need(tokens)], Turn(began))
        served.append(name)

    await asyncio.gather(
        call("a", 90, 2), call("large", 100, 3), call("small", 5, 4), call("begun", 50, 1)
    )
    assert served == ["a", "begun", "large", "small"]


async def test_calls_are_admitted_together_as_soon_as_tokens_are_given_back():
    admission, told = Admission({"m": Allowance(100), "n": Allowance(100)}), []
    (seat,) = await admission.admit([need(90, "n")], Turn())
    pair = asyncio.create_task(admission.admit([need(40), need(40, "n")], Turn(tell=told.append)))
    await asyncio.sleep(0)
    assert admission.allowances["m"].wait_for(100) == 0  # neither is booked
    assert told == [pytest.approx(60, abs=5)]
    await admission.settle(seat, 20)
    assert [each.model for each in await pair] == ["m", "n"]


async def test_a_wait_that_is_too_long_is_refused_at_once_and_named():
    admission = Admission({"m": Allowance(100)})
    admission.allowances["m"].close_for(900)
    with pytest.raises(ModelTrouble) as raised:
        await admission.admit([need(1)], Turn())
    assert raised.value.retry_after == pytest.approx(900, abs=5)
