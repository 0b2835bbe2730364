"""Turn a reply into the messages to send."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from bot.render.splitting import Measure, split
from bot.render.text import line_text, paragraphs
from core.messages import Reply

log = logging.getLogger(__name__)

# One thread, started on first use: ziamath and matplotlib both keep state in their fonts.
_DRAWING = ThreadPoolExecutor(max_workers=1, thread_name_prefix="drawing")


@dataclass(frozen=True)
class Page:
    """One message: plain, unescaped text, and perhaps a PNG. With a PNG the text may be empty."""

    text: str
    picture: bytes | None = None


async def render(
    reply: Reply, *, limit: int, caption_limit: int, pictures: bool = True, measure: Measure = len
) -> list[Page]:
    """Lay out a reply as messages, normally one. `measure` gives a length on the platform."""
    drawn: list[bytes] = []
    words = paragraphs(reply)
    if pictures and _has_something_to_draw(reply):
        try:
            drawn, words = await asyncio.get_running_loop().run_in_executor(_DRAWING, _draw, reply)
        except Exception as error:
            # The error's own message may quote the student, so only its kind is logged.
            log.warning("Sending a reply as text: drawing it raised %s", type(error).__name__)
    if not drawn:
        return [Page(text) for text in split(words, limit, measure, limit) if text]
    caption, *rest = split(words, limit, measure, caption_limit)
    return [
        *(Page("", picture) for picture in drawn[:-1]),
        Page(caption, drawn[-1]),
        *(Page(text) for text in rest),
    ]


def _has_something_to_draw(reply: Reply) -> bool:
    return bool(reply.plot) or any(line.maths and line.role != "text" for line in reply.lines)


def _draw(reply: Reply) -> tuple[list[bytes], list[str]]:
    """Draw a reply, and give the paragraphs that must go with the pictures."""
    from bot.render import card  # slow to import, and a text-only adapter never needs it

    drawn = card.draw([line for line in reply.lines if line.role != "text"], reply.plot)
    if not drawn:
        return [], paragraphs(reply)
    working = [line for line in reply.lines if line.role in ("step", "note")]
    in_picture_alone = working if all(map(card.shows_in_full, working)) else []
    written = [line_text(line) for line in reply.lines if line not in in_picture_alone]
    return drawn, [paragraph for paragraph in written if paragraph]
