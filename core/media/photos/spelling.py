"""A line's layout and recognised runs, written as notation that has one reading."""

import re
from collections.abc import Iterator, Mapping

from core.media.photos.pieces import Fraction, Matrix, Part, Root, Row, Run, Script
from core.media.photos.strips import SPACE, Words

_PLAIN = str.maketrans({"−": "-", "’": "'", "′": "'", "“": '"', "”": '"', "Σ": "∑"})
_ATOM = re.compile(r"\d+(\.\d+)?|[^\W\d]|∞")
_DERIVATIVE = re.compile(r"d(\^\d)? ?[a-z]?/d[a-zθ](\^\d)?")
_LABEL = r"\(?(?:\d{1,2}[a-z]?|[a-z]|[ivx]+)[.)]\s"
# Characters that look alike, told apart by their neighbours, and spaces that were lost.
_MENDS = [
    (re.compile(pattern), meant)
    for pattern, meant in (
        (r"(?<![A-Za-z])[Oo](?=\.?\d)|(?<=[\d.])O(?![A-Za-z])|(?<== )[Oo]$", "0"),
        (r"×(?= ?(?:[-+=<>≤≥] |[=<>≤≥^)/|,]|$))|(?:^|(?<=[-+=(/])|(?<=[-+=] ))×", "x"),
        (r"\b[1I|]og(?![a-z]{2})", "log"),
        (r"\b[1I|]im(?=_)", "lim"),
        (r"(?<![A-Za-z])[I|]n(?= ?\((?![a-z]\) [a-z])| ?(?:\d+|[a-z]) ?(?:[-+=)/]|$))", "ln"),
        (r"(?<=[\d(|])_([a-z])\b", r"\1"),
        (r"^(\([a-h]\)|\d{1,2}\)|\d{1,2}\.(?!\d))(?=\S)", r"\1 "),
        (r"\b(sin|cos|tan|log|ln)(?=[xyθ]\b)", r"\1 "),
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
    return _mended(" ".join(_row(row, words).translate(_PLAIN).split()))


def as_page(lines: list[list[str]]) -> str:
    """Join each line's columns, but give each numbered question a line of its own."""
    texts: list[str] = []
    for columns in lines:
        for place, column in enumerate(columns):
            if place and not re.match(_LABEL, column + " "):
                texts[-1] += " " + column
            else:
                texts.append(column)
    numbers = {int(label[1]) for text in texts if (label := re.match(r"(\d+)\.(?!\d)", text))}
    return "\n".join(_numbered(text, numbers) for text in texts)


def _numbered(text: str, numbers: set[int]) -> str:
    """Read 2.6x as question 2 where the page has a question 1 or 3 but no other question 2."""
    label = re.match(r"(\d+)\.(?=\d)", text)
    if label and int(label[1]) not in numbers and {int(label[1]) - 1, int(label[1]) + 1} & numbers:
        return f"{label[0]} {text[label.end() :]}"
    return text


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
            text = _among(line, text, "".join(texts[place + 1 :]))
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
            return part.mark + _bracketed(
                inner[0].replace(" ", "") if part.mark == "_" else inner[0]
            )
        case Fraction():
            bare = "/".join(inner)
            return bare if _DERIVATIVE.fullmatch(bare) else "/".join(map(_bracketed, inner))
        case Root():
            return f"root({inner[1]}, {inner[0]})" if part.index else f"sqrt({inner[0]})"
    cells = iter(inner)
    rows = ", ".join(f"[{', '.join(next(cells) for _ in row)}]" for row in part.cells)
    return f"det([{rows}])" if part.is_determinant else f"[{rows}]"


def _bracketed(text: str) -> str:
    return text if _ATOM.fullmatch(text) else f"({text})"


def _among(before: str, fraction: str, after: str) -> str:
    """Bracket a fraction where its neighbours could be taken for part of it."""
    if _DERIVATIVE.fullmatch(fraction):
        return fraction
    is_mixed = re.search(r"(?<![\w.^)])\d+$", before) and re.fullmatch(r"\d+/\d+", fraction)
    after_word = re.search(r"(?<![a-z])(?!sin|cos|tan|log)[A-Za-z]{2,}$", before)
    opens = is_mixed or after_word or re.search(rf"(^|[-+=<>≤≥(\[,:]|^{_LABEL})\s*$", before + " ")
    closes = re.match(r"\s*($|[-+=<>≤≥)\],.?]|[a-z]{2,} )", after)
    return fraction if is_mixed or (opens and closes) else f"({fraction})"


def _mended(line: str) -> str:
    for pattern, meant in _MENDS:
        line = pattern.sub(meant, line)
    # Upright strokes that pair up around maths are a modulus.
    is_prose = re.search(r"\b[lI] [a-z]{2}", line)
    if not is_prose and len(_LONE_STROKE.findall(line)) % 2 == 0:
        line = _LONE_STROKE.sub("|", line)
    return line
