"""Buttons that run a command again, with an argument that is kept in the store."""

import secrets

from core.buttons import Token, owner_tag
from core.memory.notebook import BUTTON_DAYS, Notebook
from core.messages import Button
from core.record import Record


class Order(Record):
    command: str
    argument: str
    once: bool  # the button is spent by its first press


def offer(
    notebook: Notebook, command: str, action: str, label: str, argument: str, once: bool = True
) -> Button:
    """Make a button for the notebook's owner. It works once the notebook is saved.

    An action is up to twelve small letters, and then up to two digits.
    """
    token = str(Token(owner_tag(notebook.namespace), secrets.token_hex(6), 0, action))
    assert Token.parse(token), action
    notebook.put_button(token, "live")
    notebook.put(
        f"order/{token}", Order(command=command, argument=argument, once=once), BUTTON_DAYS
    )
    return Button(action=action, label=label, token=token)


async def order_of(notebook: Notebook, token: str) -> Order | None:
    return await notebook.read(f"order/{token}", Order)
