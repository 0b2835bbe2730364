"""`mathtutor traces`."""

import json
from argparse import Namespace

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.memory.traces import reasoning_turns


async def traces(arguments: Namespace, settings: Settings) -> int:
    async with open_store(settings) as store:
        async for row in reasoning_turns(store):
            print(json.dumps(row, ensure_ascii=False))
    return 0
