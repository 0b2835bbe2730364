"""Links that open the direct chat and press a button there, since a group has no private reply."""

import re

from core.messages import Chat
from core.tutor import Tutor

_START = re.compile(r"/start (?P<token>\w+)_(?P<group>-\d{1,16})", re.ASCII)


def link_to(bot_name: str, token: str, group: int) -> str:
    """Make the link. Its payload may hold only letters, digits, _ and -, and at most 64."""
    return link_that_sends(bot_name, f"{token.replace('.', '_')}_{group}")


def link_that_sends(bot_name: str, word: str) -> str:
    """Make a link that opens the direct chat, and sends /start and a word there."""
    return f"https://t.me/{bot_name}?start={word}"


def followed(text: str) -> tuple[str, Chat] | None:
    """Read the button and the group from what Telegram sends when such a link is followed."""
    match = _START.fullmatch(text)
    if match and Tutor.is_opener(token := match["token"].replace("_", ".")):
        return token, Chat(id=match["group"], direct=False)
    return None
