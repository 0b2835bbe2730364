"""Find the command that a message starts with."""

import re

from core.commands.table import BY_NAME
from core.values.commands import Command

_COMMAND = re.compile(r"/([a-z]\w*)(?:@\w+)?(?:\s+|$)", re.IGNORECASE)


def split_command(text: str) -> tuple[str, str]:
    """Split "/hint 2x = 8" into its command's name, if any, and the rest."""
    match = _COMMAND.match(text)
    return (match[1].lower(), text[match.end() :]) if match else ("", text)


def command_in(text: str) -> Command | None:
    """Give the command that a message starts with, if it does."""
    return BY_NAME.get(split_command(text.lstrip())[0])


def is_for_teachers(text: str) -> bool:
    command = command_in(text)
    return command is not None and command.teacher
