import pytest

from tests.rigs.discord import discord_classroom
from tests.rigs.telegram import telegram_classroom


@pytest.fixture(params=[discord_classroom, telegram_classroom], ids=["discord", "telegram"])
def open_room(request):
    return request.param


@pytest.fixture
async def room(open_room, tutor):
    async with open_room(tutor) as opened:
        yield opened
