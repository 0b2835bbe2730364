"""Starting and stopping, through discord.py's own HTTP client and gateway."""

import asyncio

import pytest

from bot.discord.run import serve
from bot.findings import CannotStart
from core.text import wording
from tests.rigs.classroom import Tap, until
from tests.rigs.discord_wire import CHANNEL, discord_wire


@pytest.fixture
async def wire():
    async with discord_wire() as started:
        yield started


async def test_a_turn_in_flight_at_the_stop_is_finished_even_through_a_flood_limit(wire, tutor):
    tap, stop = Tap(tutor), asyncio.Event()

    async def stop_meanwhile(event, progress):
        stop.set()

    tap.before = stop_meanwhile
    wire.floods = 2
    serving = asyncio.create_task(serve(tap, wire.settings(), stop))
    await until(lambda: wire.socket or serving.done())

    await wire.direct_message("hello")
    await serving

    assert (wire.sent, wire.floods) == ([wording.GREETING], 0)


@pytest.mark.parametrize(
    ("settings", "mend"),
    [
        ({"discord_token": "wrong-token"}, "Reset Token"),
        ({"discord_answer_channels": str(CHANNEL)}, "Message Content Intent"),
    ],
)
async def test_a_refusal_at_the_start_says_how_to_mend_it(wire, tutor, settings, mend):
    with pytest.raises(CannotStart, match=mend) as refusal:
        await serve(tutor, wire.settings(**settings), asyncio.Event())

    assert "wrong-token" not in str(refusal.value)
