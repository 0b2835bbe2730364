"""Buttons that run a command again, with an argument that is kept in the store."""

import secrets

from core.messages import Button
from core.records.student import BUTTON_DAYS, StudentRecords
from core.values.buttons import Token, owner_tag
from core.values.record import Record


class CommandButton(Record):
    command: str
    argument: str
    once: bool  # the button is spent by its first press


def offer(
    records: StudentRecords, command: str, action: str, label: str, argument: str, once: bool = True
) -> Button:
    """Make a button for the owner of these records. It works once they are saved.

    An action is up to twelve small letters, and then up to two digits.
    """
    token = str(Token(owner_tag(records.namespace), secrets.token_hex(6), 0, action))
    assert Token.parse(token), action
    records.put_button(token, "live")
    records.put(
        f"order/{token}", CommandButton(command=command, argument=argument, once=once), BUTTON_DAYS
    )
    return Button(action=action, label=label, token=token)


async def read_command_button(records: StudentRecords, token: str) -> CommandButton | None:
    return await records.read(f"order/{token}", CommandButton)
