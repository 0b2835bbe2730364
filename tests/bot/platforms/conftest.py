import pytest

from bot import delivery
from bot.telegram import albums
from tests.rigs.discord import discord_classroom
from tests.rigs.telegram import telegram_classroom


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(delivery, "RETRY_SECONDS", (0,) * len(delivery.RETRY_SECONDS))
    monkeypatch.setattr(albums, "QUIET_SECONDS", 0.2)


@pytest.fixture(params=[discord_classroom, telegram_classroom], ids=["discord", "telegram"])
def open_room(request):
    return request.param


@pytest.fixture
async def room(open_room, tutor):
    """A class whose answers come as text, which is quick."""
    async with open_room(tutor, typeset=False) as opened:
        yield opened


@pytest.fixture
async def typeset_room(open_room, tutor):
    async with open_room(tutor) as opened:
        yield opened
