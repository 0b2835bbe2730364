"""Turn a reply into the messages to send."""

import asyncio
import logging
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeVar

from bot.render.splitting import Measure, split
from bot.render.text import citations, line_text, paragraphs
from core.messages import Attachment, Reply

log = logging.getLogger(__name__)

T = TypeVar("T")

# One thread, started on first use: ziamath and matplotlib both keep state in their fonts.
_DRAWING = ThreadPoolExecutor(max_workers=1, thread_name_prefix="drawing")


@dataclass(frozen=True)
class Page:
    """One message: plain, unescaped text, and perhaps a PNG. With a PNG the text may be empty."""

    text: str
    picture: bytes | None = None
    alt: str = ""  # what the picture shows, for a screen reader


async def render(
    reply: Reply, *, limit: int, caption_limit: int, pictures: bool = True, measure: Measure = len
) -> list[Page]:
    """Lay out a reply as messages, normally one. `measure` gives a length on the platform."""
    drawn: list[bytes] = []
    words = paragraphs(reply)
    if pictures and reply.pictures and (_has_a_card(reply) or reply.chart or reply.network):
        drawn, words = await _drawing(_draw, reply) or (drawn, words)
    if not drawn:
        return [Page(text) for text in split(words, limit, measure, limit) if text]
    caption, *rest = split(words, limit, measure, caption_limit)
    alts = _alts(reply, len(drawn))
    return [
        *(Page("", picture, alt) for picture, alt in zip(drawn[:-1], alts, strict=False)),
        Page(caption, drawn[-1], alts[-1]),
        *(Page(text) for text in rest),
    ]


def _alts(reply: Reply, pictures: int) -> list[str]:
    """Share what is drawn among the pictures in order, so that a reader hears it once."""
    told = paragraphs(
        reply.but(lines=tuple(x for x in reply.lines if x.role != "text"), sources=())
    )
    ends = [round(n * len(told) / pictures) for n in range(pictures + 1)]
    return ["\n".join(told[start:end] or told) for start, end in pairwise(ends)]


async def files_of(reply: Reply) -> list[Attachment]:
    """List the files to send with a reply: its own, a network's page, and a paper's PDF."""
    page = await _drawing(_explorable, reply) if reply.network else None
    pdf = await _drawing(_printable, reply) if reply.paper else None
    return [file for file in (*reply.files, page, pdf) if file and file.data]


async def _drawing(draw: Callable[[Reply], T], reply: Reply) -> T | None:
    try:
        return await asyncio.get_running_loop().run_in_executor(_DRAWING, draw, reply)
    except Exception as error:
        # The error's own message may quote the student, so only its kind is logged.
        log.warning("Sending a reply as text: drawing it raised %s", type(error).__name__)
        return None


def _explorable(reply: Reply) -> Attachment:
    from bot.render import network

    assert reply.network
    page = network.page(reply.network)
    return Attachment(name="memory.html", media_type="text/html", size=len(page), data=page)


def _printable(reply: Reply) -> Attachment:
    from bot.render import paper

    assert reply.paper
    pdf, name = paper.draw(reply.paper), "-".join(re.findall(r"\w+", reply.paper.title)) or "sheet"
    return Attachment(name=f"{name}.pdf", media_type="application/pdf", size=len(pdf), data=pdf)


def _has_a_card(reply: Reply) -> bool:
    has_maths = any(line.maths and line.role != "text" for line in reply.lines)
    return bool(reply.plot or reply.diagram) or has_maths


def _draw(reply: Reply) -> tuple[list[bytes], list[str]]:
    """Draw a reply, and give the paragraphs that must go with the pictures."""
    bare = reply.but(chart=None, network=None)
    drawn, words = _draw_cards(bare) if _has_a_card(reply) else ([], paragraphs(bare))
    # Each of these is slow to import, and most replies need none of them.
    if reply.chart:
        from bot.render import chart

        drawn.append(chart.draw(reply.chart))
    if reply.network:
        from bot.render import network

        drawn.append(network.draw(reply.network))
    return drawn, words


def _draw_cards(reply: Reply) -> tuple[list[bytes], list[str]]:
    from bot.render import card

    drawn = card.draw(
        [line for line in reply.lines if line.role != "text"], reply.plot, reply.diagram
    )
    if not drawn:
        return [], paragraphs(reply)
    working = [line for line in reply.lines if line.role in ("step", "note")]
    in_picture_alone = working if all(map(card.shows_in_full, working)) else []
    written = [line_text(line) for line in reply.lines if line not in in_picture_alone]
    return drawn, [paragraph for paragraph in (*written, citations(reply)) if paragraph]
