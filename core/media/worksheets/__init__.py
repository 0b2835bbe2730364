"""A sheet of questions becomes a list to pick from, or to set."""

from core.media.worksheets.items import Item, Option, parts, pick
from core.media.worksheets.listing import read_questions
from core.media.worksheets.splitting import split

__all__ = ["Item", "Option", "parts", "pick", "read_questions", "split"]
