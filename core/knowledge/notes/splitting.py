"""Split pages into chunks at their headings. A chunk lies on one page, so that it can be cited."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from core.knowledge.notes.cuts import BLOCK, SIZE, cut
from core.knowledge.notes.records import Chunk

MOST_HEADING = 200  # characters

_MARKED = re.compile(
    r"^ {0,3}(?P<hashes>#{1,6})[ \t]+(?P<hashed>\S.{0,199})$"
    r"|^\\(?P<subs>chapter|(?:sub){0,2}section)\*?\{(?P<braced>.{1,200}?)\}(?:\\label\{.*\})?$"
    r"|(?:\A|(?<=\n\n))(?P<underlined>[^\W_][^=\n]{0,100})\n(?P<rule>={3,}|-{3,})$",
    re.MULTILINE,
)
# With no markup, a heading is a few words on a line of their own, before something that starts.
_PLAIN = re.compile(
    r"(?:\A|(?<=\n\n))(?:\*\*)?(?P<plain>(?:[A-Z]?[\d.]{1,8}[ \t]+)?"
    r"(?P<words>[^\W\d_](?:[^\W_]|[ ,:&'’()-]){3,60}(?<![,:]))!?)(?:\*\*)?$(?=\n+(?P<next>.))",
    re.MULTILINE,
)
_GOES_ON = re.compile(r"\b(is|are|by|of|the|an?|to|and|or|that|then|we|as|have|get|let)$", re.I)
_LATEX_LEVELS = ("chapter", "section", "subsection", "subsubsection")
_WORDY = re.compile(r"(?!\S [^A-Za-z])(?!.*  ).*[^\W\d_]{4}")
_LEAST_BODY = 40  # characters
_NUMBER = "\0"  # stands for the number of the page
_EDGE = 3  # lines at the top and foot of a page, where a running head may be


@dataclass(frozen=True)
class _Heading:
    start: int
    end: int
    level: int
    title: str


def split(pages: Sequence[Chunk], size: int = SIZE) -> list[Chunk]:
    """Split whole pages, leaving out any chunk that repeats an earlier one."""
    chunks: dict[tuple[str, str], Chunk] = {}
    for section in _sections(_without_running_heads([_tidied(page) for page in pages])):
        for piece in cut(section.text, size):
            if any(map(str.isalnum, piece)):
                same = (section.heading, " ".join(piece.split()))
                chunks.setdefault(same, section.but(text=piece))
    return list(chunks.values())


def _tidied(page: Chunk) -> Chunk:
    text = re.sub("[\u00ad\u200b\ufeff]", "", page.text).replace("\u00a0", " ")
    lines = "\n".join(line.rstrip() for line in text.splitlines())
    return page.but(text=re.sub(r"\n{3,}", "\n\n", lines).strip())


def _without_running_heads(pages: list[Chunk]) -> list[Chunk]:
    """Leave out page numbers, and all but the first of a line that edges most pages."""
    edges = [_edges(page) for page in pages]
    counts = Counter(pattern for edge in edges for pattern in set(edge.values()))
    seen = {pattern for pattern, count in counts.items() if _NUMBER in pattern and count > 1}
    running = seen | {line for line, count in counts.items() if count > max(2, len(pages) / 2)}
    kept = []
    for page, edge in zip(pages, edges, strict=True):
        gone = {row for row, pattern in edge.items() if pattern in running and pattern in seen}
        seen.update(edge.values())
        lines = [line for row, line in enumerate(page.text.split("\n")) if row not in gone]
        kept.append(page.but(text="\n".join(lines).strip()))
    return kept


def _edges(page: Chunk) -> dict[int, str]:
    lines = [(row, line) for row, line in enumerate(page.text.split("\n")) if line]
    n = page.page
    number = rf"(^|  |\b[Pp]age ){n}$|\b{n}( ?/ ?| of )\d+$"
    edge = lines[:_EDGE] + lines[-_EDGE:]
    return {row: re.sub(number, _NUMBER, line) for row, line in edge if "=" not in line}


def _sections(pages: list[Chunk]) -> Iterator[Chunk]:
    found = [_marked(page.text) for page in pages]
    if not any(found):
        found = _ranked([_plain(page.text) for page in pages])
    trail: list[_Heading] = []
    for page, headings in zip(pages, found, strict=True):
        ends = [*(heading.start for heading in headings), len(page.text)]
        yield page.but(text=page.text[: ends[0]], heading=_path(trail) or page.heading)
        for place, heading in enumerate(headings):
            trail = [*(above for above in trail if above.level < heading.level), heading]
            body = page.text[heading.end : ends[place + 1]].strip()
            has_parts = place + 1 < len(headings) and headings[place + 1].level > heading.level
            if body or not has_parts:
                yield page.but(text=body or heading.title, heading=_path(trail))


def _path(trail: list[_Heading]) -> str:
    return ": ".join(heading.title for heading in trail)[-MOST_HEADING:]


def _marked(text: str) -> list[_Heading]:
    headings = []
    for found in _MARKED.finditer(_masked(text)):
        if found["hashes"]:
            level, group = len(found["hashes"]), "hashed"
        elif found["subs"]:
            level, group = _LATEX_LEVELS.index(found["subs"]), "braced"
        else:
            level, group = 1 + (found["rule"][0] == "-"), "underlined"
        title = text[slice(*found.span(group))].strip("#* \t")
        headings.append(_Heading(*found.span(), level, title))
    return headings


def _plain(text: str) -> list[_Heading]:
    """Work from the foot up, since a short line is a heading only if some text lies under it."""
    headings: list[_Heading] = []
    for found in reversed(list(filter(_is_title, _PLAIN.finditer(_masked(text))))):
        body = text[found.end() : headings[-1].start if headings else None].strip()
        if len(body) >= _LEAST_BODY:
            headings.append(_Heading(*found.span(), 1, found["plain"]))
        elif headings and not body and len(headings[-1].title) < MOST_HEADING / 2:
            title = f"{found['plain']}: {headings[-1].title}"
            headings[-1] = replace(headings[-1], start=found.start(), title=title)
    return headings[::-1]


def _is_title(found: re.Match[str]) -> bool:
    words = found["words"]
    is_listed = re.match(r"\d+\.\s", found["plain"]) and found["next"].isdigit()
    reads_on = found["next"].islower() or words[0].islower() or _GOES_ON.search(words)
    return len(words.split()) <= 8 and bool(_WORDY.match(words)) and not (is_listed or reads_on)


def _ranked(pages: list[list[_Heading]]) -> list[list[_Heading]]:
    """Put a heading that recurs, such as "Examples", under the one before it."""
    counts = Counter(heading.title for page in pages for heading in page)
    return [[replace(h, level=min(counts[h.title], 2)) for h in page] for page in pages]


def _masked(text: str) -> str:
    """Blot out displayed maths and code, where a line may look like a heading."""
    return BLOCK.sub(lambda block: "$" * len(block[0]), text)
