"""Run one command of the command line, importing only what it needs."""

import asyncio
import logging
import pkgutil
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from bot.logs import start_logging
from bot.platforms import PLATFORMS, connected
from bot.settings import Settings, load_settings
from core.engine.client import idle_pool, start_pool
from core.engine.pool import Pool
from core.values.errors import SetupError, StoreFull, StoreUnavailable

log = logging.getLogger(__name__)

_A_TOKEN = " or ".join(platform.token_setting for platform in PLATFORMS)
_PAGES = " and ".join(f"docs/{platform.name}.md" for platform in PLATFORMS)
NO_BOTS = f"""No bot has a token, so here is the tutor in your terminal.
To connect a bot, put {_A_TOKEN} in a file named .env and run this again.
{_PAGES} say how to get one, and `mathtutor doctor` checks it.
"""


def launch(arguments: Namespace) -> int:
    """Run a command. What the operator can mend is one plain message and exit status 2."""
    try:
        return _launch(arguments, load_settings())
    except (SetupError, StoreFull, StoreUnavailable) as error:
        print(error, file=sys.stderr)
        return 2
    except BrokenPipeError:
        raise
    except Exception:  # Python's own report could quote a token or a student
        log.exception("mathtutor stopped on a fault")
        return 1


def _launch(arguments: Namespace, settings: Settings) -> int:
    serving = arguments.command == "run" and connected(settings)
    level = "INFO" if serving or arguments.command == "worker" else "ERROR"
    start_logging(settings.mathtutor_log_level or level, settings.secrets())
    if arguments.handler:
        return asyncio.run(pkgutil.resolve_name(arguments.handler)(arguments, settings))
    gateway = arguments.command == "run" and arguments.gateway
    if gateway and not (serving and settings.redis_url):
        raise SetupError(f"A gateway needs REDIS_URL, and {_A_TOKEN}.")
    # The workers load SymPy while this process loads LangGraph.
    with closing(idle_pool() if gateway else start_pool()) as pool:
        if not serving:
            return asyncio.run(_run(arguments, settings, pool))
        from bot.serving import serve

        asyncio.run(serve(settings, pool, bots=True, turns=not gateway))
        return 0


async def _run(arguments: Namespace, settings: Settings, pool: Pool) -> int:
    if arguments.command == "doctor":
        from bot.doctor import doctor

        return await doctor(settings, pool)

    from bot.app import open_tutor
    from bot.terminal.batch import batch
    from bot.terminal.chat import ask, chat

    async with open_tutor(settings, pool=pool) as tutor:
        if arguments.command == "ask":
            picture = Path(arguments.picture) if arguments.picture else None
            return await ask(tutor, " ".join(arguments.question), picture)
        if arguments.command == "batch":
            await batch(tutor, sys.stdin.buffer, sys.stdout)
        else:
            if arguments.command == "run":
                print(NO_BOTS)
            await chat(tutor)
    return 0
