"""Typeset a formula as rows of SVG that fit a width."""

from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element

import ziamath

from bot.render import barred_table, quick_glyphs, quick_row  # noqa: F401
from bot.render.mathml import CLOSING, OPENING, CannotTypeset, symbol, terms_of

SIZE = 20  # points
_INDENT = 16  # of a row that carries on from the one above
_UNNOTICED_SHRINK = 0.86  # shrinking this far reads better than breaking
_SMALLEST_SHRINK = 0.5

# Where a row may break, best first. It breaks after a comma, and before anything else.
_BREAKS = (
    {"or", "and", "⇒", "⟹", "⇔", "⟺"},
    {",", ";"},
    set("=≈≠<>≤≥≡∪"),
    set("+−±∓"),
    set("×·⋅÷"),
)
_RANKS = {sign: rank for rank, signs in enumerate(_BREAKS) for sign in signs}
_BETWEEN_FACTORS = len(_BREAKS)
_INSIDE_BRACKETS = _BETWEEN_FACTORS + 1


@dataclass(frozen=True)
class Row:
    svg: str
    width: float
    indent: float


@dataclass(frozen=True)
class _Term:
    element: Element
    width: float
    break_rank: int | None  # how good it is to start a row here; lower is better


@lru_cache(maxsize=512)
def typeset(latex: str, width: float) -> tuple[Row, ...]:
    """Set a formula in rows no wider than `width` points. Give no rows if it cannot be set."""
    try:
        return _rows(terms_of(latex), width)
    except Exception:  # ziamath and latex2mathml have no common error for what they cannot set
        return ()


def _rows(elements: list[Element], width: float) -> tuple[Row, ...]:
    whole = _lay_out(elements)
    if whole.getsize()[0] * _UNNOTICED_SHRINK <= width:
        return (_row(whole, width, 0),)
    room = width - _INDENT
    first, *rest = _break(_terms(_opened(elements, room)), room)
    return tuple(
        _row(_lay_out([term.element for term in terms]), width, indent)
        for terms, indent in [(first, 0), *((terms, _INDENT) for terms in rest)]
    )


def _lay_out(elements: list[Element]) -> ziamath.Math:
    root = Element("math", display="block")
    root.extend(deepcopy(elements))
    return ziamath.Math(root, size=SIZE)


def _row(laid_out: ziamath.Math, width: float, indent: float) -> Row:
    natural = laid_out.getsize()[0] + 2 * laid_out.margin
    shrink = min(1, (width - indent) / natural)
    if shrink < _SMALLEST_SHRINK:
        raise CannotTypeset
    return Row(laid_out.svg(), natural * shrink, indent)


def _width(element: Element) -> float:
    """Measure an element with the space that it takes between neighbours."""
    gap = Element("mspace", width="0")
    return _lay_out([gap, element, gap]).node.xadvance()


def _opened(elements: list[Element], room: float) -> list[Element]:
    """Unwrap each bracket that is too wide for a row, so that it can break inside."""
    opened = []
    for element in elements:
        too_wide = element.tag == "mrow" and _width(element) * _UNNOTICED_SHRINK > room
        opened += _opened(list(element), room) if too_wide else [element]
    return opened


def _terms(elements: list[Element]) -> list[_Term]:
    terms, depth = [], 0
    for before, element in zip([None, *elements], elements, strict=False):
        rank = None if before is None else _break_rank(before, element)
        rank = None if rank is None else rank + depth * _INSIDE_BRACKETS
        terms.append(_Term(element, _width(element), rank))
        depth += (symbol(element) in OPENING) - (symbol(element) in CLOSING)
    return terms


def _break_rank(before: Element, element: Element) -> int | None:
    if symbol(before) in (",", ";"):
        return _RANKS[symbol(before)]
    if symbol(element) in OPENING or element.tag == "mrow":
        return _BETWEEN_FACTORS if symbol(before) in CLOSING or before.tag == "mrow" else None
    if symbol(element) in (",", ";") or element.get("form") == "prefix":
        return None
    return _RANKS.get(symbol(element))


def _break(terms: list[_Term], room: float) -> list[list[_Term]]:
    """Fill rows, breaking at the best kind of place there is before trying a worse one."""
    ranks = [term.break_rank for term in terms[1:] if term.break_rank is not None]
    if _fits(terms, room) or not ranks:
        return [terms]
    parts: list[list[_Term]] = []
    for term in terms:
        if not parts or term.break_rank == min(ranks):
            parts.append([])
        parts[-1].append(term)
    rows: list[list[_Term]] = []
    row_is_open = False
    for part in parts:
        is_short = _fits(part, room / 4)  # such as "= 0", which would look lost on its own row
        if rows and (row_is_open or is_short) and _fits(rows[-1] + part, room):
            rows[-1] += part
        else:
            rows += _break(part, room)
            row_is_open = _fits(part, room)
    return rows


def _fits(terms: list[_Term], room: float) -> bool:
    return sum(term.width for term in terms) <= room
