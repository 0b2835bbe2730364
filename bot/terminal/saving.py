"""Save a reply's pictures and files."""

import asyncio
import sys
import tempfile
from pathlib import Path, PureWindowsPath

from bot.render.pages import files_of, render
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


async def save_enclosures(reply: Reply) -> list[Path]:
    """Save all that text cannot stand in for, in a temporary folder that only its owner reads."""
    figure = next(
        (name for name in ("plot", "diagram", "chart", "network") if getattr(reply, name)), None
    )
    if not (figure or reply.files or reply.paper):
        return []
    folder = Path(await asyncio.to_thread(tempfile.mkdtemp, prefix="mathtutor-"))
    saved = await save_pictures(reply, folder / f"{figure}.png") if figure else []
    for file in await files_of(reply):
        target = folder / (PureWindowsPath(file.name).name.lstrip(".") or "file")
        if target in saved:
            target = target.with_stem(f"{target.stem}-{len(saved)}")
        await asyncio.to_thread(target.write_bytes, file.data or b"")
        saved.append(target)
    return saved
