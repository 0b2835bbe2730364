"""`mathtutor papers`."""

import sys
from argparse import Namespace

from bot.app import open_kit
from bot.settings import Settings
from core.classroom.register import class_with_code
from core.errors import SetupError
from core.knowledge.library import class_namespace
from core.knowledge.papers import shelve


async def papers(arguments: Namespace, settings: Settings) -> int:
    """Add papers to a class's notes, and return 1 unless all of them are there."""
    async with open_kit(settings) as kit:
        room = await class_with_code(kit, arguments.code)
        if room is None:
            raise SetupError("No class has that join code. Its teacher can see the code in chat.")
        owner = class_namespace(room.id)
        shelved = await shelve(kit, owner, " ".join(arguments.query), _show_progress)
    print(*shelved.lines, sep="\n")
    return 0 if shelved.complete else 1


async def _show_progress(text: str) -> None:
    print(text, file=sys.stderr)
