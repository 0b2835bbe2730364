"""Cut a stretch of text into pieces of about one size, and never through a formula."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

SIZE = 800  # characters, which is about what a small embedder reads
LONGEST = 6000  # only a "formula" longer than this is ever cut

_BLOCKS = (
    r"(?<!\\)\$\$.{1,5000}?\$\$"
    r"|(?<!\\)\\\[.{1,5000}?\\\]"
    r"|\\begin\{(?P<kind>(?:equation|align|alignat|aligned|gather|multline|eqnarray|cases|array"
    r"|split|displaymath|[pbvBV]?matrix)\*?)\}.{1,5000}?\\end\{(?P=kind)\}"
    r"|```.{1,5000}?```"
)
_PRICE = r"\d[\d,.]*\s+[A-Za-z]{2}"
_INLINE = rf"\\\(.{{1,1500}}?\\\)|(?<!\\)\$(?!{_PRICE})(?:\\.|[^$\\\n]|\n(?!\n)){{1,1500}}+\$(?!\d)"
BLOCK = re.compile(_BLOCKS, re.DOTALL)
_MARKED = re.compile(f"{_BLOCKS}|{_INLINE}", re.DOTALL)
_BRACKET = re.compile(r"[(\[{]|[)\]}]|\n\n")
_GAP = re.compile(r"\s+")

_SIGNS = "=+−×÷·/^_<>≤≥≠≈≡±→⇒⇔⇐∈⊆∪∩"
_FULL_STOP = re.compile(r"[.!?।。][\"'”’)*_$]*$")
_ABBREVIATION = re.compile(r"\b(e\.g|i\.e|cf|eqn?|fig|ex|no|vs|dr|mrs?|ms|pp?|thm)\.$", re.I)
_LABEL = re.compile(r"(^|\n)\W{0,3}\w{1,3}\.$")
_ITEM = re.compile(r"[•◦▪–*-]\s+[^\W\d]{2}|[•◦▪]|\d{1,3}[.)]\s")
_WORD_ENDS, _WORD_STARTS = re.compile(r"[^\W\d_]{3}[,;]?$"), re.compile(r"[^\W\d_]{3,}\s")
_FUNCTION = re.compile(r"(arc)?(sin|cos|tan|cot|sec|csc|cosec)h?|log|exp|lim|det|mod|sqrt")

# Places to cut, from the best.
_PARAGRAPH, _SENTENCE, _LINE, _WORD, _SPACE = range(5)


def cut(text: str, size: int = SIZE) -> Iterator[str]:
    """Give pieces that make up the whole text, less the white space between them."""
    places, start = _places(text), 0
    while len(text) - start > size * 5 // 4:
        end = _next_cut(places, start, size, len(text))
        if piece := text[start:end].strip():
            yield piece
        start = end
    if piece := text[start:].strip():
        yield piece


def _next_cut(places: list[list[int]], start: int, size: int, length: int) -> int:
    paragraphs = places[_PARAGRAPH]
    last = bisect_right(paragraphs, start + size)
    if last and paragraphs[last - 1] >= start + size // 2:
        return paragraphs[last - 1]
    for kind in places[_SENTENCE:_SPACE]:
        first = bisect_left(kind, start + size // 4)
        last = bisect_right(kind, start + size)
        if first < last:
            return kind[last - 1]
        if last < len(kind) and kind[last] <= start + 2 * size:
            return kind[last]
    later = [kind[at] for kind in places if (at := bisect_right(kind, start + size)) < len(kind)]
    if (end := min(later, default=length)) <= start + LONGEST:
        return end
    return start + size


def _places(text: str) -> list[list[int]]:
    shielded = _shielded(text)
    places: list[list[int]] = [[], [], [], [], []]
    for gap in _GAP.finditer(text):
        start, end = gap.span()
        if start and end < len(text) and not shielded[start]:
            kind = _kind(text[max(0, start - 12) : start], gap[0], text[end : end + 24])
            if kind is not None:
                for each in {kind, max(kind, _SENTENCE)}:  # a paragraph ends a sentence too
                    places[each].append(start)
    return places


def _kind(before: str, gap: str, after: str) -> int | None:
    starts_item = "\n" in gap and _ITEM.match(after)
    if before[-1] in _SIGNS or (after[0] in _SIGNS and not starts_item):
        return None
    if starts_item:
        return _LINE if before[-1] == ":" else _PARAGRAPH
    if _FULL_STOP.search(before) and not (after[0].islower() and "\n\n" not in gap):
        if _ABBREVIATION.search(before) or _LABEL.search(before):
            return _SPACE
        return _PARAGRAPH if "\n\n" in gap else _SENTENCE
    if before[-1] in "-*" or after[0] in "-*":
        return None
    if "\n\n" in gap and after[0].isupper() and _WORD_STARTS.match(after):
        return _SENTENCE
    if "\n" in gap:
        return _LINE
    if _WORD_ENDS.search(before) and _WORD_STARTS.match(after):
        return None if _FUNCTION.fullmatch(before.split()[-1]) else _WORD
    return _SPACE if before[-1] in ",;" else None


def _shielded(text: str) -> bytearray:
    """Mark each character that is inside LaTeX, code or a pair of brackets."""
    shielded = bytearray(len(text))
    spans = [found.span() for found in _MARKED.finditer(text)]
    opened: list[int] = []
    for mark in _BRACKET.finditer(text):
        if mark[0] == "\n\n":
            opened.clear()
        elif mark[0] in "([{":
            opened.append(mark.start())
        elif opened and mark.end() - (start := opened.pop()) <= SIZE:
            spans.append((start, mark.end()))
    for start, end in spans:
        shielded[start:end] = b"\1" * (end - start)
    return shielded
