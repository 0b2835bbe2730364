"""A network as a picture, and as a page to explore."""

from bot.render.network.explorer import page
from bot.render.network.picture import draw

__all__ = ["draw", "page"]
