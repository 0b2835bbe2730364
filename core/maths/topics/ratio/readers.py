"""Reads ratios of any length, sharing, variation, and "5 pens cost £3; how much do 8 cost?"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from core.maths import notation
from core.maths.build import ONE, numeral, over, product
from core.maths.errors import MathsError, NotMaths
from core.maths.figures import real
from core.maths.results import Conventions
from core.maths.situations.mentions import is_plain
from core.maths.situations.story import STOP, Piece, is_readable, pieces_of
from core.maths.task import Task
from core.maths.topics.ratio.stories import read_ratio_story
from core.maths.tree import Div, Node, Var, equation, variables
from core.maths.units import convert

Readings = Iterator[tuple[Task, Sequence[str]]]

_PART = r"[£$€]?\d*\.?\d+(?:/\d+)? ?(?:(?!to\b|in\b|as\b)[a-z]{1,8})?"
_RATIO = re.compile(rf"{_PART}(?: ?: ?{_PART})+")
_NUMBERS = re.compile(r"\d*\.?\d+(?:/\d+)?(?: ?: ?\d*\.?\d+(?:/\d+)?)+")
_SIMPLIFYING = frozenset(
    "simplify write express reduce cancel the this ratio in to its simplest lowest form terms "
    "fully . ,".split()
)
_SHARING = frozenset("share shares shared divide divides divided split splits".split())
_ROUND_SHARING = frozenset("ratio between each . , two three".split())
_FOR_ALL_SHARES = re.compile(r"\b(?:each|shares|parts)\b")


def read_ratio(text: str, _conventions: Conventions) -> Readings:
    text = notation.clean(text).replace("$ ", " ")
    numbers, whole = _NUMBERS.findall(text), _RATIO.findall(text)
    if len(numbers) == 1 and (task := _sharing(numbers[0], text.replace(numbers[0], " "))):
        yield task, ()
    elif (
        len(whole) == 1 and {p.word for p in pieces_of(text.replace(whole[0], " "))} <= _SIMPLIFYING
    ):
        yield from _simplifying(
            [pieces_of(part) for part in whole[0].split(":")], text.strip() == whole[0]
        )


def _simplifying(parts: list[list[Piece]], is_bare: bool) -> Readings:
    amounts = [piece for part in parts for piece in part]
    is_a_time = is_bare and not any(piece.units for piece in amounts)  # 12:30:15
    if len(amounts) != len(parts) or not all(p.maths for p in amounts) or is_a_time:
        return
    sizes, notes = [real(piece.value) or Fraction() for piece in amounts], []
    if any(piece.units for piece in amounts):
        if not all(piece.units for piece in amounts):
            return
        units = [piece.units[-1] for piece in amounts]
        try:
            smallest = min(units, key=lambda unit: convert(Fraction(1), unit, units[0]))
        except MathsError:
            return
        sizes = [convert(size, unit, smallest) for size, unit in zip(sizes, units, strict=True)]
        notes = [f"I wrote every part in {smallest}."]
    nodes = [numeral(size, decimal=True) for size in sizes] if notes else [p.value for p in amounts]
    if len(nodes) == 2:
        yield Task("simplify_ratio", (Div(nodes[0], nodes[1], ":"),)), notes
    else:
        yield Task("simplify_parts", tuple(nodes)), notes


def _sharing(ratio: str, rest: str) -> Task | None:
    """Read a sharing that asks for every share, and not for one person's."""
    pieces = pieces_of(rest)
    amounts = [piece for piece in pieces if piece.maths and not piece.word]
    words = [piece for piece in pieces if piece not in amounts]
    said = " ".join(piece.word for piece in words)
    question = re.search(r"\b(?:how|what|find|work out|calculate)\b.*", said)
    if len(amounts) != 1 or not is_readable(pieces) or _SHARING.isdisjoint(said.split()):
        return None
    if "ratio" not in said or (question and not _FOR_ALL_SHARES.search(question[0])):
        return None
    if not all(is_plain(piece) or piece.word in _SHARING | _ROUND_SHARING for piece in words):
        return None
    parts = [notation.parse(part) for part in ratio.split(":")]
    task = Task.of("share", amount=amounts[0].value, parts=parts)
    return replace(task, unit=str(amounts[0].units[-1]) if amounts[0].units else "")


_UNITARY = re.compile(
    r"(?:if )?# (?P<thing>(?:[a-z]+ ){0,3}?)(?P<verb>costs?|weighs?) # (?:[.,] )?"
    r"(?:how much (?:do|does|will|would) # (?:such |of the same )?(?P=thing)?(?:costs?|weighs?)"
    r"|(?:find|what is|work out|calculate) the (?:cost|price|weight|mass) of # (?P=thing)?) ?\.?"
)


def read_unitary(text: str, _conventions: Conventions) -> Readings:
    pieces = pieces_of(text)
    shape = " ".join("#" if piece.maths else piece.word for piece in pieces)
    found = _UNITARY.fullmatch(shape.removesuffix(f" {STOP}") + " ") or _UNITARY.fullmatch(shape)
    if found and is_readable(pieces):
        count, worth, wanted = (piece for piece in pieces if piece.maths)
        asks_cost = re.search(r"cost|price", shape[found.end("verb") :])
        if count.units == wanted.units and bool(asks_cost) == found["verb"].startswith("cost"):
            unit = str(worth.units[-1 if asks_cost else 0]) if worth.units else ""
            yield Task("unitary", (count.value, worth.value, wanted.value), unit=unit), ()


_WAY = r"(?:directly|jointly|inversely|indirectly)"
_LINK = rf"(?:{_WAY} |direct |inverse )?(?:proportional to|proportion to|with|as) "
_VARIES = re.compile(
    rf"\b([A-Za-z]) (?:(?:varies|is(?: in)?) ({_LINK}.+?)|(∝.+?))"
    r"(?=[.;,](?:\s|$)(?! ?and inversely| ?[A-Za-z],? and | ?and [A-Za-z][.,])"
    r"|,? (?:and |such that )?(?:when|if|[A-Za-z] ?(?:=|is \d))|$)"
)
_FACTOR = re.compile(
    r"(?:the )?(?:(square root|cube root|square|cube|fourth power) of )?"
    r"([^ ]+)(?: (squared|cubed))?"
)
_POWERS = {
    "square root": "sqrt({})",
    "cube root": "cbrt({})",
    "square": "{}^2",
    "squared": "{}^2",
    "cube": "{}^3",
    "cubed": "{}^3",
    "fourth power": "{}^4",
}
_VALUE = re.compile(
    r"\b([A-Za-z]) ?(?:=|is|equals) ?([-−]?(?:\d*\.?\d+(?:/\d+)?|\\frac\{\d+\}\{\d+\}))"
)
_ROUND_VARIATION = frozenset(
    "if when then and given that suppose such find what is the value of values an a "
    "equation formula write down express relates relating relate connecting linking "
    "describing relationship for in terms to work out calculate use information unknown "
    "variables solve between also".split()
)


def read_variation(text: str, _conventions: Conventions) -> Readings:
    text = re.sub(r"\\text\{([^}]*)\}", r" \1 ", notation.clean(text)).replace(r"\propto", "∝")
    text = " ".join(text.replace("$", " ").split()).replace(" .", ".").replace(" ,", ",")
    if not (found := _VARIES.search(text)):
        return
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    try:
        shape = notation.parse(found[3][1:]) if found[3] else _shape(found[2])
        values = [(Var(letter), notation.parse(size)) for letter, size in _VALUE.findall(rest)]
    except MathsError:
        return
    letters = {Var(found[1]), *variables(shape)}
    words = re.findall(r"[^\s.,;:?]+", _VALUE.sub(" ", rest))
    if not all(word.lower() in _ROUND_VARIATION or Var(word) in letters for word in words):
        return
    # "Find y when x = 5, given that y = 8 when x = 2" has the known values last.
    is_known_first = not re.search(r"(?i)\b(?:find|what)\b.*\bwhen\b.*\b(?:if|given)\b", rest)
    ordered = values if is_known_first else values[::-1]
    known, asked = ordered[: len(letters)], ordered[len(letters) :]
    wants_equation = {"equation", "formula", "terms"}.intersection(words)
    if {letter for letter, _ in known} == letters and bool(asked) != bool(wants_equation):
        lines = ([equation(*pair) for pair in pairs] for pairs in (known, asked))
        slots = dict(zip(("known", "asked"), lines, strict=True))
        yield Task.of("variation", subject=Var(found[1]), proportional_to=shape, **slots), ()


def _shape(words: str) -> Node:
    """Read "jointly as x and the square of z, and inversely as w"."""
    above: list[Node] = []
    below: list[Node] = []
    side = above
    for part in re.split(r",? and |, ", words):
        if way := re.match(_LINK, part):
            side, part = below if way[0].startswith("in") else above, part[way.end() :]
        if not (factor := _FACTOR.fullmatch(part)):
            raise NotMaths("I can't read that proportion.")
        side.append(notation.parse(_POWERS.get(factor[1] or factor[3], "{}").format(factor[2])))
    return over(product(above), product(below) if below else ONE)


READERS = (read_ratio, read_ratio_story, read_unitary, read_variation)
