"""Run one command of the command line, importing only what it needs."""

import asyncio
import pkgutil
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from bot.logs import start_logging
from bot.settings import Settings, load_settings
from core.engine import start_pool
from core.errors import SetupError
from core.pool import Pool

NO_BOTS = """No bot has a token, so here is the tutor in your terminal.
To connect a bot, put DISCORD_TOKEN or TELEGRAM_TOKEN in a file named .env and run this again.
docs/discord.md and docs/telegram.md say how to get one, and `mathtutor doctor` checks it.
"""


def launch(arguments: Namespace) -> int:
    """Run a command. What the operator can mend is one plain message and exit status 2."""
    try:
        settings = load_settings()
        serving = arguments.command == "run" and (settings.discord_token or settings.telegram_token)
        level = settings.mathtutor_log_level or ("INFO" if serving else "ERROR")
        start_logging(level, settings.secrets())
        if arguments.handler:
            return asyncio.run(pkgutil.resolve_name(arguments.handler)(arguments, settings))
        # The workers load SymPy while this process loads LangGraph.
        with closing(start_pool()) as pool:
            command = "serve" if serving else arguments.command
            return asyncio.run(_run(command, arguments, settings, pool))
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2


async def _run(command: str, arguments: Namespace, settings: Settings, pool: Pool) -> int:
    from bot.app import open_tutor
    from bot.doctor import doctor
    from bot.serving import serve_bots
    from bot.terminal.batch import batch
    from bot.terminal.chat import ask, chat

    if command == "doctor":
        return await doctor(settings, pool)
    async with open_tutor(settings, pool=pool) as tutor:
        if command == "ask":
            picture = Path(arguments.picture) if arguments.picture else None
            return await ask(tutor, " ".join(arguments.question), picture)
        if command == "serve":
            await serve_bots(tutor, settings)
        elif command == "batch":
            await batch(tutor, sys.stdin.buffer, sys.stdout)
        else:
            if command == "run":
                print(NO_BOTS)
            await chat(tutor)
    return 0
