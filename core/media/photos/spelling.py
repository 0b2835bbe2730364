"""A line's layout and recognised runs, written as notation that has one reading."""

import re
from collections.abc import Iterator, Mapping

from core.media.photos.pieces import Fraction, Matrix, Part, Root, Row, Run, Script
from core.media.photos.sense import LABEL
from core.media.photos.strips import SPACE, Words

_PLAIN = str.maketrans({"−": "-", "’": "'", "′": "'", "“": '"', "”": '"', "Σ": "∑"})
_ATOM = re.compile(r"\d+(\.\d+)?|[^\W\d]|∞")
_DERIVATIVE = re.compile(r"d(\^\d)? ?[a-z]?/d[a-zθ](\^\d)?")
_MENDS = [
    (re.compile(pattern), meant)
    for pattern, meant in (
        (r"(?<![A-Za-z])[Oo](?=\.?\d)|(?<=[\d.])O(?![A-Za-z])|(?<== )[Oo]$", "0"),
        (r"×(?= ?(?:[-+=<>≤≥] |[+=<>≤≥^)/|,]|$))|(?:^|(?<=[-+=(/])|(?<=[-+=] ))×", "x"),
        (r"(?<=[A-Za-z])·(?=[a-z]{2}|[a-z]·|\s[a-z]{3})|(?<=[a-z]{3})·", ""),  # a broken serif
        (r"\b[1I|]og(?![a-z]{2})", "log"),
        (r"\b[1I|]im(?=_)", "lim"),
        (r"(?<![A-Za-z])[I|]n(?= ?\((?![a-z]\) [a-z])| ?(?:\d+|[a-z]) ?(?:[-+=)/]|$))", "ln"),
        (r"(?<=[\d(|])_([a-z])\b", r"\1"),
        (r"^α\)", "a)"),
        (r"^(\(?[a-hA-E]\)|\d{1,2}\)|\d{1,2}\.(?!\d))(?=\S)", r"\1 "),
        (r"\b(sin|cos|tan|log|ln)(?=[xyθ]\b)", r"\1 "),
        (r"(?i)^([a-e])\) (\1\) )", r"\2"),  # a quiz's letter before the author's own
        (r"(?<=[\w)|]) ([+×<>≤≥])(?=[\w(|])|(?<=[\w)|])([+×<>≤≥]) ", r" \1\2 "),
    )
]
_LONE_STROKE = re.compile(r"(?<![A-Za-z]{2})[lI](?![A-Za-z]{2}|[nft]\b)|\|")


def runs_of(row: Row) -> Iterator[Run]:
    """List a row's runs in the order in which they are read."""
    for part in row.parts:
        if isinstance(part, Run):
            yield part
        else:
            for inner in _rows_of(part):
                yield from runs_of(inner)


def spell(row: Row, words: Mapping[Run, Words]) -> str:
    """Write a row out."""
    return mended(_row(row, words))


def _rows_of(part: Part) -> list[Row]:
    match part:
        case Script():
            return [part.row]
        case Fraction():
            return [part.over, part.under]
        case Root():
            return [part.index, part.inside] if part.index else [part.inside]
        case Matrix():
            return [cell for row in part.cells for cell in row]
    return []


def _row(row: Row, words: Mapping[Run, Words]) -> str:
    texts = [_part(part, words) for part in row.parts]
    line, edge = "", row.left
    for place, (part, text) in enumerate(zip(row.parts, texts, strict=True)):
        gap = (part.left - edge) / row.baseline.cap
        edge = max(edge, part.right)
        if isinstance(part, Script):
            line += text
            continue
        if isinstance(part, Fraction):
            text = among(line, text, "".join(texts[place + 1 :]))
        would_merge = line[-1:].isalnum() and text[:1].isalnum()
        line += (" " if gap > SPACE or would_merge else "") + text
    return line.strip()


def _part(part: Part, words: Mapping[Run, Words]) -> str:
    if isinstance(part, Run):
        return words[part].text
    inner = [_row(row, words) for row in _rows_of(part)]
    match part:
        case Script() if not inner[0].strip(".,'\" "):
            return inner[0]
        case Script():
            return part.mark + bracketed(
                inner[0].replace(" ", "") if part.mark == "_" else inner[0]
            )
        case Fraction():
            bare = "/".join(inner)
            return bare if _DERIVATIVE.fullmatch(bare) else "/".join(map(bracketed, inner))
        case Root():
            return f"root({inner[1]}, {inner[0]})" if part.index else f"sqrt({inner[0]})"
    cells = iter(inner)
    rows = ", ".join(f"[{', '.join(next(cells) for _ in row)}]" for row in part.cells)
    return f"det([{rows}])" if part.is_determinant else f"[{rows}]"


def bracketed(text: str) -> str:
    return text if _ATOM.fullmatch(text) else f"({text})"


def among(before: str, fraction: str, after: str) -> str:
    """Bracket a fraction where its neighbours could be taken for part of it."""
    if _DERIVATIVE.fullmatch(fraction):
        return fraction
    is_mixed = re.search(r"(?<![\w.^)])\d+$", before) and re.fullmatch(r"\d+/\d+", fraction)
    after_word = re.search(r"(?<![a-z])(?!sin|cos|tan|log)[A-Za-z]{2,}$", before)
    opens = is_mixed or after_word or re.search(rf"(^|[-+=<>≤≥(\[,:]|^{LABEL})\s*$", before + " ")
    closes = re.match(r"\s*($|[-+=<>≤≥)\],.?]|[a-z]{2,} )", after)
    return fraction if is_mixed or (opens and closes) else f"({fraction})"


def mended(line: str) -> str:
    """Tell look-alikes apart by their neighbours, and put back spaces that were lost."""
    line = " ".join(line.translate(_PLAIN).split())
    for pattern, meant in _MENDS:
        line = pattern.sub(meant, line)
    # Upright strokes that pair up around maths are a modulus.
    is_prose = re.search(r"\b[lI] [a-z]{2}", line)
    if not is_prose and len(_LONE_STROKE.findall(line)) % 2 == 0:
        line = _LONE_STROKE.sub("|", line)
    if not re.search("[A-HJ-Za-km-z]", line):  # among numbers alone
        return re.sub("[lI]", "1", line)
    return re.sub(r"(?<![A-Za-z])[lI](?=\d)", "1", line)
