"""The likeliest readings of a row, by its symbols, their places and the habits of maths."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from statistics import median

from core.media.photos.handwriting.habits import IN_TWO, STRUCTURE, oddness, spaced
from core.media.photos.handwriting.symbols import Chances, gather, pairs_in, recognise_symbols
from core.media.photos.pieces import Fraction, Glyph, Matrix, Piece, Root
from core.media.photos.recognition import Models
from core.media.photos.sense import LABEL
from core.media.photos.shapes import slant_of_line
from core.media.photos.spelling import among, bracketed

BEAM, MOST_GUESSES = 24, 8
WILD = 1.25  # the cost of a symbol, beyond which a reading is not worth showing
JOINING = 1.0  # the cost of taking two strokes for one symbol
UNSEEN = 1e-4  # the chance of what no view saw
_SIGNS = frozenset("+-×÷=<>≤≥≠±·⇒")
_MARKS = frozenset(".,'°")
_LABEL = re.compile(LABEL)
_SHORT, _HANGING = "acemnorsuvwxzαπ", "gpqy"


@dataclass(frozen=True)
class Guess:
    text: str
    cost: float
    doubt: float = 0.0  # the part of the cost that is not about the habits of maths


@dataclass(frozen=True)
class _Body:
    """Where a small x would stand, were it written in a symbol's place."""

    top: float
    bottom: float


@dataclass(frozen=True)
class _Path:
    text: str = ""
    doubt: float = 0.0
    script: str = ""  # ^ or _, while in one
    base: _Body | None = None  # of the last symbol on the line
    last: _Body | None = None
    structures: tuple[str, ...] = ()


def read_by_hand(
    pieces: list[Piece], models: Models, known: frozenset[str] = frozenset()
) -> list[Guess]:
    """Give a line's likeliest readings, or none if even the best is a wild guess."""
    rows: dict[int, list[Piece]] = {}
    runs = list(_runs(pieces, rows))
    chances = recognise_symbols(runs, models)
    pairs = {both: halves for run in runs for both, halves in pairs_in(run).items()}
    merged = {first: both for both, (first, _) in pairs.items()}
    seconds = {second for _, second in pairs.values()}
    again = [
        [merged.get(glyph, glyph) for glyph in run if glyph not in seconds]
        for run in runs
        if any(glyph in merged for glyph in run)
    ]
    search = _Search(rows, merged, recognise_symbols(again, models) | chances, known)
    guesses = search.row(pieces)
    return [guess for guess in guesses if guess.cost < WILD * len(chances) + 2]


def _runs(pieces: list[Piece], rows: dict[int, list[Piece]]) -> Iterator[list[Glyph]]:
    """Gather each row's symbols, and list those that stand side by side, in reading order."""
    rows[id(pieces)] = gather(pieces)
    run: list[Glyph] = []
    for piece in rows[id(pieces)]:
        if isinstance(piece, Glyph):
            run.append(piece)
            continue
        yield run
        run = []
        for inner in _inner(piece):
            yield from _runs(inner, rows)
    yield run


def _inner(piece: Fraction | Root | Matrix) -> list[list[Piece]]:
    match piece:
        case Fraction():
            return [piece.over.pieces, piece.under.pieces]
        case Root():
            return [row.pieces for row in (piece.inside, piece.index) if row]
    return [cell.pieces for row in piece.cells for cell in row]


@dataclass(frozen=True)
class _Search:
    rows: dict[int, list[Piece]]
    merged: dict[Glyph, Glyph]  # from a glyph to what it makes with the next
    chances: dict[Glyph, Chances]
    known: frozenset[str]

    def row(self, pieces: list[Piece]) -> list[Guess]:
        symbols = self.rows[id(pieces)]
        usual = median([g.height for g in symbols if isinstance(g, Glyph) and not g.sign] or [36])
        reaching: list[list[_Path]] = [[_Path()], *([] for _ in symbols)]
        for place, symbol in enumerate(symbols):
            paths = self._best(reaching[place])
            if place and symbol.gap_x(symbols[place - 1]) > 0.4 * usual:
                paths = [_past_label(path) for path in paths]
            steps = [(1, symbol, option) for option in self._options(symbol, usual)]
            if place and _is_comma(symbol, symbols[place - 1], usual):
                steps.append((1, symbol, Guess(",", 0)))
            if isinstance(symbol, Glyph) and (both := self.merged.get(symbol)):
                single = (each for each in self._options(both, usual) if len(each.text) == 1)
                steps += [(2, both, replace(each, doubt=each.doubt + JOINING)) for each in single]
            for path, (step, piece, option) in product(paths, steps):
                reaching[place + step] += _on(path, piece, option, usual)
        paths = self._best(reaching[-1])
        guesses = {}
        for path in paths:
            text = path.text + "}" * bool(path.script)
            written = _written(text, path.structures)
            guesses[written] = Guess(written, path.doubt + self._oddness(text, path), path.doubt)
        return sorted(guesses.values(), key=lambda guess: guess.cost)[:MOST_GUESSES]

    def _best(self, paths: list[_Path]) -> list[_Path]:
        likeliest = sorted(paths, key=lambda path: path.doubt)[: 5 * BEAM]
        distinct = {(path.text, path.structures): path for path in reversed(likeliest)}
        return sorted(distinct.values(), key=self._promise)[:BEAM]

    def _promise(self, path: _Path) -> float:
        return path.doubt + self._oddness(path.text, path, whole=False)

    def _oddness(self, text: str, path: _Path, *, whole: bool = True) -> float:
        """Weigh a row with all that is inside it, so that a letter is paid for once."""
        inside = "".join(
            f"({each.replace('sqrt', '').replace('root', '')})" for each in path.structures
        )
        inside = inside.replace("^", "+").replace("_", "+").replace(",", "+")
        return oddness(inside + "§" + text if inside else text, self.known, whole=whole)

    def _options(self, symbol: Piece, usual: float) -> list[Guess]:
        if not isinstance(symbol, Glyph):
            return self._structures(symbol)
        chances = dict(self.chances[symbol])
        if symbol.sign in ("-", "=", "÷"):
            chances[symbol.sign] = max(0.5, chances.get(symbol.sign, 0))
            chances = {text: chance for text, chance in chances.items() if text in _SIGNS}
        surest = max((chance for text, chance in chances.items() if text.isalnum()), default=0)
        is_speck = max(symbol.width, symbol.height) < 0.4 * usual and not symbol.sign
        chances[""] = (
            max(chances.get("", 0), 0.3 * (1 - surest) ** 2)
            if is_speck
            else 0.003 * chances.get("", 0)
        )
        chances[""] *= (1 - surest) ** 2 if surest > 0.6 else 1
        for letter, halves in IN_TWO.items():
            if both := sum(chance for text, chance in chances.items() if halves.fullmatch(text)):
                chances[letter] = chances.get(letter, 0) + both
        if slant := slant_of_line(symbol):  # the recogniser takes most slashes for a 1
            chances["/"] = chances.get("/", 0) + chances.get("1", 0) * min(3, (slant / 0.32) ** 4)
        room = 1 + symbol.width / (0.45 * symbol.height)  # for this many characters
        return [
            Guess(text, cost := -math.log(chance + UNSEEN) + 3 * max(0, len(text) - room), cost)
            for text, chance in chances.items()
        ]

    def _structures(self, piece: Fraction | Root | Matrix) -> list[Guess]:
        inner = _inner(piece)
        found = []
        for guesses in product(*(self.row(row)[: 4 if len(inner) < 3 else 1] for row in inner)):
            doubt = sum(guess.doubt for guess in guesses)
            text = _structure(piece, [guess.text for guess in guesses])
            found.append(Guess(text, sum(guess.cost for guess in guesses), doubt))
        return sorted(found, key=lambda guess: guess.cost)[:MOST_GUESSES]


def _structure(piece: Fraction | Root | Matrix, inner: list[str]) -> str:
    match piece:
        case Fraction():
            return "/".join(map(bracketed, inner))
        case Root():
            return f"root({inner[0]}, {inner[1]})" if piece.index else f"sqrt({inner[0]})"
    cells = iter(inner)
    rows = ", ".join(f"[{', '.join(next(cells) for _ in row)}]" for row in piece.cells)
    return f"det([{rows}])" if piece.is_determinant else f"[{rows}]"


def _is_comma(mark: Piece, before: Piece, usual: float) -> bool:
    is_small = 1.3 * mark.width < mark.height < 0.55 * usual
    return is_small and mark.y > before.y + 0.25 * before.height


def _past_label(path: _Path) -> _Path:
    return replace(path, text=f"{path.text} ", base=None) if _LABEL.fullmatch(path.text) else path


def _on(path: _Path, symbol: Piece, option: Guess, usual: float) -> Iterator[_Path]:
    """Go on from a path with one symbol, on the line or as a script."""
    doubt, text, structures = path.doubt + option.doubt, option.text, path.structures
    if not text:
        yield replace(path, doubt=doubt)
        return
    if not isinstance(symbol, Glyph):
        text, structures = STRUCTURE, (*structures, text)
    body = _body(symbol, text, usual)
    if text == "-" and path.text.endswith("5") and path.last and symbol.y < path.last.top:
        yield replace(path, doubt=doubt + 1)  # the top of the 5
    closed = path.text + "}" * bool(path.script)
    for script, cost in _places(path, body, text).items():
        if script:
            opened = path.text if script == path.script else closed + script + "{"
            yield _Path(opened + text, doubt + cost, script, path.base, body, structures)
            continue
        base = path.base if text in _MARKS and path.base else body
        if text in _SIGNS and path.base:  # a sign says where the line is, but not how tall
            half = (path.base.bottom - path.base.top) / 2
            middle = (body.top + body.bottom + path.base.top + path.base.bottom) / 4
            base = _Body(middle - half, middle + half)
        yield _Path(closed + text, doubt + cost, "", base, body, structures)
        if touching := re.fullmatch(r"(.*[a-z)])(\d)", text):  # a power that touches its base
            raised = f"{closed}{touching[1]}^{{{touching[2]}"
            yield _Path(raised, doubt + cost + 1, "^", base, body, structures)


def _body(symbol: Piece, text: str, usual: float) -> _Body:
    top, bottom, height = symbol.top, symbol.bottom, symbol.height
    if isinstance(symbol, Fraction):
        half = (symbol.over.height + symbol.under.height) / 5
        return _Body(symbol.bar.y - half, symbol.bar.y + half)
    if text in _SIGNS or text in _MARKS:
        return _Body(symbol.y - 0.3 * usual, symbol.y + 0.3 * usual)
    if text[-1] in "()[]|/∫f":
        return _Body(top + 0.25 * height, bottom - 0.2 * height)
    if any(each in _HANGING for each in text):
        bottom -= round(0.4 * height)
    if any(each not in _SHORT + _HANGING for each in text):
        top += round((0.15 if text.isdigit() else 0.35) * (bottom - top))
    return _Body(top, max(bottom, top + 1))


def _places(path: _Path, body: _Body, text: str) -> dict[str, float]:
    """Weigh the line, a power and a subscript for a symbol, by how far it stands off its base."""
    if path.base is None or text in _MARKS:
        return {"": 0} | ({path.script: 1} if path.script else {})
    height, own = path.base.bottom - path.base.top, body.bottom - body.top
    rise = (path.base.top + path.base.bottom - body.top - body.bottom) / (height + own)
    smaller = 0 if text in _SIGNS else max(-0.7, min(0.7, math.log(height / own)))
    odds = {"": 0.0, "^": 7 * (rise - 0.68) + 2 * smaller, "_": 7 * (-rise - 0.8) + 2 * smaller}
    if path.script and path.last:
        apart = abs(path.last.top + path.last.bottom - body.top - body.bottom) / (height + own)
        odds[path.script] += 2 - 5 * apart
    odds = {place: max(-9, min(7, each)) for place, each in odds.items()}
    total = math.log(sum(map(math.exp, odds.values())))
    return {place: total - each for place, each in odds.items() if total - each < 7.5}


def _written(text: str, structures: tuple[str, ...]) -> str:
    """Turn a path's text into notation."""
    text = re.sub(r"\{([^}]*)\}(?=(.?))", _script, spaced(text.replace("=>", " ⇒ ")))
    line, *rest = text.split(STRUCTURE)
    for place, (structure, after) in enumerate(zip(structures, rest, strict=True)):
        if not re.fullmatch(r"(sqrt|root|det)\([^/]*\)|\[.*\]", structure):
            structure = among(line, structure, "x".join(rest[place:]))
        line += " " * (line[-1:].isalnum() and structure[:1].isalnum()) + structure + after
    return " ".join(line.split())


def _script(found: re.Match[str]) -> str:
    return bracketed(found[1].strip()) + " " * found[2].isalnum()
