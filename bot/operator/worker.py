"""`mathtutor worker`: run the turns that gateways queue."""

from argparse import Namespace
from contextlib import closing

from bot.settings import Settings
from core.engine.client import start_pool
from core.values.errors import SetupError


async def worker(arguments: Namespace, settings: Settings) -> int:
    if settings.redis_url is None:
        raise SetupError("A worker needs REDIS_URL. Without Redis, `mathtutor run` does it all.")
    with closing(start_pool()) as pool:
        from bot.serving import serve

        await serve(settings, pool, bots=False, turns=True)
    return 0
