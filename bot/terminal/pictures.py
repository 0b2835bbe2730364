"""Save a reply's pictures as files."""

import asyncio
import sys
import tempfile
from pathlib import Path

from bot.render.pages import render
from core.messages import Reply


async def save_pictures(reply: Reply, path: Path) -> list[Path]:
    """Write the first picture to a path, and any more beside it with -2, -3 and so on."""
    pages = await render(reply, limit=sys.maxsize, caption_limit=sys.maxsize)
    saved = []
    for number, picture in enumerate(filter(None, (page.picture for page in pages)), 1):
        target = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        await asyncio.to_thread(target.write_bytes, picture)
        saved.append(target)
    return saved


async def save_plot(reply: Reply) -> list[Path]:
    """Save a reply's plot, if it has one, in a temporary folder: text cannot stand in for it."""
    if reply.plot is None:
        return []
    folder = await asyncio.to_thread(tempfile.mkdtemp, prefix="mathtutor-")
    return await save_pictures(reply, Path(folder) / "plot.png")
