"""`mathtutor prune`."""

import time
from argparse import Namespace

from bot.settings import Settings
from bot.wiring.storage import open_store
from core.memory.pruning import prune_store


async def prune(arguments: Namespace, settings: Settings) -> int:
    days = settings.mathtutor_retention_days
    async with open_store(settings) as store:
        count = await prune_store(store, time.time(), days)
    problems = "1 faded problem" if count == 1 else f"{count} faded problems"
    print(f"Deleted {problems}, and all work that was older than {days} days.")
    return 0
