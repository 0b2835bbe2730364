"""`mathtutor papers`."""

import sys
from argparse import Namespace

from bot.app import open_services
from bot.settings import Settings
from core.classroom.classes import class_with_code
from core.commands.student.papers import add_papers
from core.knowledge.library import class_namespace
from core.values.errors import SetupError


async def papers(arguments: Namespace, settings: Settings) -> int:
    """Add papers to a class's notes, and return 1 unless all of them are there."""
    async with open_services(settings) as services:
        room = await class_with_code(services, arguments.code)
        if room is None:
            raise SetupError("No class has that join code. Its teacher can see the code in chat.")
        owner = class_namespace(room.id)
        added = await add_papers(services, owner, " ".join(arguments.query), _show_progress)
    print(*added.lines, sep="\n")
    return 0 if added.complete else 1


async def _show_progress(text: str) -> None:
    print(text, file=sys.stderr)
