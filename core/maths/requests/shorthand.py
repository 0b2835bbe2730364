"""Spells out maths that only the words around it make readable: "mean of 12 15 18", "x^2 dx"."""

import re

from core.maths.requests.request import Request, Unclear
from core.maths.requests.tokens import depth

_NUMBERS = re.compile(r"[-−]?[\d.,]+(?:\s+[-−]?[\d.,]+)+")
_ELLIPSIS = re.compile(r"\.{2,}|…|⋯|\\[lc]?dots")
_RECURRING = re.compile(r"[-−]?\d*\.\d+(?:\.{3}|…)")
_ARROW = re.compile(r"->|→|\\to|\\rightarrow")
_INTEGRAL_SIGN = re.compile(r"∫|\\?int")
_DIFFERENTIAL = re.compile(r"(.+?)(?:\\,|[\s*])*(?<![a-ce-z]{2})d([a-zθ]|\\?theta)", re.DOTALL)


def spell_out(request: Request) -> None:
    """Rewrite the request's maths so that each piece is notation by itself."""
    given, lists = request.slots.get("given", []), request.settings.pop("lists", None)
    if lists == "terms" or any(map(_has_terms_left_out, given)):
        _list_terms(request, given, lists == "terms")
    elif lists == "data":
        request.slots["given"] = _data(given)
    elif request.aim == "integrate" and len(given) == 1:
        _part_differential(request, "given")
        _part_differential(request, "high")
    elif request.aim == "limit" and len(given) == 1 and _ARROW.search(given[0]):
        given[0] = given[0] if "lim" in given[0] else f"lim {given[0]}"
    if approach := request.slots.get("approach"):
        given[:] = [text.removeprefix("lim ") for text in given]
        request.slots["approach"] = [f"\\lim_{{{text}}} 1" for text in approach]


def _has_terms_left_out(text: str) -> bool:
    return bool(_ELLIPSIS.search(text)) and not _RECURRING.fullmatch(text)


def _data(given: list[str]) -> list[str]:
    """Among data, a space parts two values, and so does a comma if nothing else does."""
    values = [v for text in given for v in (text.split() if _NUMBERS.fullmatch(text) else [text])]
    if len(values) == 1 and re.fullmatch(r"[(\[{][^()\[\]{}]+[)\]}]", values[0]):
        values = [values[0][1:-1]]
    if len(values) == 1:
        return split_outside_brackets(values[0], ",")
    grouped = re.compile(r"[-−]?\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?")
    return [
        v
        for text in values
        for v in ([text] if grouped.fullmatch(text) else split_outside_brackets(text, ","))
    ]


def split_outside_brackets(text: str, mark: str) -> list[str]:
    """Cut at each mark that is outside brackets."""
    cuts = [found for found in re.finditer(mark, text) if depth(text[: found.start()]) == 0]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)]
    pieces = (text[start:end].strip() for start, end in zip(starts, ends, strict=True))
    return [piece for piece in pieces if piece]


def _list_terms(request: Request, given: list[str], wants_terms: bool) -> None:
    """Read "2, 5, 8, ..." or "1 + 2 + 3 + ... + 100" as first terms and perhaps a last one."""
    head, *tails = _ELLIPSIS.split(", ".join(given))
    is_sum = len(split_outside_brackets(head, ",")) == 1 and not _NUMBERS.fullmatch(head.strip())
    terms = (
        split_outside_brackets(head, r"\+|(?<=[^^])(?=[-−])")
        if is_sum
        else _data(split_outside_brackets(head, ", "))
    )
    last = [term for tail in tails for term in split_outside_brackets(tail, r"[,+]|(?=[-−])")]
    if request.aim == "add" or (
        is_sum and request.aim in ("", "find", "solve_or_find", "simplify")
    ):
        request.aim, wants_terms = "series_sum", True
    if not wants_terms or len(tails) > 1:
        raise Unclear
    request.slots["given"] = [term for term in terms if term not in "-−"]
    request.slots["last"] = last
    if request.aim == "series_sum" and is_sum and tails and not last:
        request.settings.setdefault("infinite", "count" not in request.slots)


def _part_differential(request: Request, slot: str) -> None:
    """Take the dx off the integrand, or off the limit in "from 0 to 1 dx"."""
    texts = request.slots.get(slot, [])
    found = _DIFFERENTIAL.fullmatch(texts[0]) if len(texts) == 1 else None
    if found and not _INTEGRAL_SIGN.search(found[0]):
        request.slots[slot] = [found[1]]
        request.slots.setdefault("wrt", []).append(found[2])
