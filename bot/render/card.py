"""Draw the lines of a reply on opaque cards, sized for a phone."""

import json
import struct
from collections.abc import Sequence
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import typst

from bot.recent_cards import kept
from bot.render import diagram, fonts
from bot.render.formulas import typeset
from bot.render.sentences import parts_of
from core.messages import Diagram, Formula, Line, Plot

_TEMPLATE = Path(__file__).with_name("card.typ")
# In points, of which a phone shows about 330 across. Telegram scales a photo down to 1280 pixels
# on its longer side, which leaves the words of the tallest card about 18 pixels high.
_LAYOUT = {"width": 380, "margin": 14, "inset": 30, "tallest": 1000}
_WIDTH = _LAYOUT["width"] - 2 * _LAYOUT["margin"]
_PIXELS_PER_POINT = 2.5
_TALLEST_LEGIBLE = 1300  # reached only by one enormous step
_MOST_CARDS = 6  # more would flood a group
_MOST_CHARACTERS = 12_000  # far more than those cards hold


@kept
def draw(lines: Sequence[Line], plot: Plot | None, figure: Diagram | None = None) -> list[bytes]:
    """Draw lines and figures as PNGs. Give none if they would be too many or too tall to read."""
    if sum(len(line.say) + len(line.maths.text if line.maths else "") for line in lines) > (
        _MOST_CHARACTERS
    ):
        return []
    blocks = [_line_block(line) for line in lines]
    blocks = [block for block in blocks if block["say"] or block["rows"] or block["plain"]]
    if figure:  # under the question, which it labels
        drawn = {"role": "plot", "svg": diagram.draw(figure, _WIDTH), "width": _WIDTH, "keys": []}
        blocks.insert(int(bool(lines) and lines[0].role == "reading"), drawn)
    if plot:
        blocks.append(_plot_block(plot, [line.maths for line in lines]))
    if not blocks:
        return []
    cards = _compile({**_LAYOUT, "blocks": blocks})
    legible = len(cards) <= _MOST_CARDS and max(map(_height, cards)) <= _TALLEST_LEGIBLE
    return cards if legible else []


@kept
def shows_in_full(line: Line) -> bool:
    """Say whether a card holds all of a line. It leaves out what no font can draw."""
    return fonts.can_draw(line.say) and (not line.maths or any(_maths(line.maths).values()))


def _line_block(line: Line) -> dict[str, Any]:
    say = line.say if fonts.can_draw(line.say) else ""
    words = {"say": say, "parts": parts_of(say)}
    return {"role": line.role, "number": line.number, **words, **_maths(line.maths)}


def _maths(formula: Formula | None) -> dict[str, Any]:
    """Give a formula as typeset rows, or failing that as plain text."""
    if formula is None:
        return {"rows": [], "plain": ""}
    rows = typeset(formula.latex, _WIDTH - _LAYOUT["inset"])
    plain = formula.text if not rows and fonts.can_draw(formula.text) else ""
    return {"rows": [asdict(row) for row in rows], "plain": plain}


def _plot_block(plot: Plot, already_shown: list[Formula | None]) -> dict[str, Any]:
    from bot.render import graph  # matplotlib is slow to import, and most replies have no plot

    keys = [
        {"colour": colour, "dashed": curve.dashed, **_maths(curve.label)}
        for curve, colour in graph.coloured(plot.curves)
        if len(plot.curves) > 1 or curve.label not in already_shown
    ]
    return {"role": "plot", "svg": graph.draw(plot, _WIDTH), "width": _WIDTH, "keys": keys}


def _compile(card: dict[str, Any]) -> list[bytes]:
    # By its path: for a template given as bytes, Typst keeps some memory of every card for ever.
    pictures = typst.compile(
        _TEMPLATE,
        font_paths=typst_fonts(),
        sys_inputs={"card": json.dumps(card)},
        format="png",
        ppi=72 * _PIXELS_PER_POINT,
    )
    return [pictures] if isinstance(pictures, bytes) else pictures or []


@cache
def typst_fonts() -> typst.Fonts:
    return typst.Fonts(
        include_system_fonts=False,
        include_embedded_fonts=False,
        font_paths=[fonts.PROSE.parent, fonts.MATHS.parent],
    )


def _height(png: bytes) -> float:
    """Read a card's height in points from its PNG header."""
    (pixels,) = struct.unpack_from(">I", png, 20)
    return pixels / _PIXELS_PER_POINT
