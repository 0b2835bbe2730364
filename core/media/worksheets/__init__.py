"""A sheet of questions becomes a list to pick from."""

from core.media.worksheets.items import Item, parts, pick
from core.media.worksheets.splitting import split

__all__ = ["Item", "parts", "pick", "split"]
