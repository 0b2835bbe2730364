"""Finds each stretch of a story that means something in a situation."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from core.maths import catalogue
from core.maths.requests.patterns import Filled, Pattern, Token, any_of, compile_pattern
from core.maths.requests.phrasebook import phrasebook
from core.maths.situations.definitions import situations
from core.maths.situations.story import STOP, Piece
from core.maths.task import Rounding

Kind = Literal[
    "gives", "loose", "names", "asks", "implies", "compares", "setting", "asking", "nothing"
]
# What each kind costs, so that a number goes to the words before it rather than to those after it.
AFTERWARDS, LOOSE, FAR = 2, 50, 1


@dataclass(frozen=True)
class Mention:
    kind: Kind
    start: int
    end: int
    cost: int = 0
    quantities: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()  # the places of the numbers that go with them
    maths: str = ""  # an equation, with {} for each of the numbers
    setting: tuple[str, Any] | None = None


@cache
def _words() -> dict[str, Any]:
    return catalogue.read_table(Path(__file__).with_name("words.toml"))


@cache
def _telling() -> frozenset[str]:
    return frozenset(_words()["telling"].split())


def is_plain(piece: Piece) -> bool:
    """Tell whether a word cannot change the answer, as "garden" and "Lisa" cannot."""
    word = piece.word
    is_a_word = word.isalpha() and (len(word) > 1 or word in "ai" or word.isupper())
    return is_a_word and not (piece.maths or piece.units or piece.telling or word in _telling())


def _place(fits: Callable[[Piece], object]) -> Callable[[Token], str]:
    return lambda token: str(token.place) if isinstance(token, Piece) and fits(token) else ""


_SLOTS = defaultdict(
    lambda: _place(lambda piece: piece.maths),
    _word=_place(lambda piece: is_plain(piece) and piece.word not in ("and", "is", "has", "with")),
    _a=_place(lambda piece: piece.is_letter),
    _pi=_place(lambda piece: piece.maths == "π"),
    unit=_place(lambda piece: piece.units and not piece.maths),
)


@cache
def name_pattern(situation: str) -> Pattern:
    entry = situations()[situation]
    return compile_pattern(entry.names or entry.cues, {}, _SLOTS)


def ends(pattern: Pattern, pieces: Sequence[Piece], at: int) -> list[tuple[int, Filled]]:
    could = at < len(pieces) and pattern.may_start(pieces[at])
    return [(end, filled) for end, filled in pattern.match(pieces, at) if end > at] if could else []


@cache
def wordings_of(situation: str) -> "Wordings":
    return Wordings(situation)


class Wordings:
    """A situation's wordings, compiled."""

    def __init__(self, name: str) -> None:
        self.situation = situation = situations()[name]
        self.named = {"name": name_pattern(name)}
        for key, lines in _words()["named"].items():
            self.named[key] = self.compiled(*lines)
        shared, found = _words()["wordings"], []
        self.calls: dict[str, Pattern] = {}

        def add(kind: Kind, lines: Sequence[str], cost: int = 0, **means: Any) -> None:
            found.append((self.compiled(*lines), Mention(kind, 0, 0, cost, **means)))

        for key, quantity in situation.quantities.items():
            letter = quantity.var.name.replace("_", "")
            self.named[key] = self.calls[key] = self.compiled(quantity.says or letter)
            alone = "{_a}" if letter == "a" else letter
            add(
                "gives",
                [f"<{key}> [{letter}] [<owner>] <link>* {{{key}}} | {letter} (=|is) {{{key}}}"],
            )
            add("gives", [f"{{{key}}} [in] <{key}>"], AFTERWARDS)
            add(
                "names",
                [f"<{key}> [{letter}]", alone],
                quantities=(key,),
            )
        add("gives", situation.gives)
        for says, quantities in situation.asks.items():
            add("asks", [says], quantities=tuple(quantities))
        for says, line in situation.implies.items():
            add("implies", [says], maths=line)
        for says, line in situation.states.items():
            add("compares", [says], maths=line)
        add("asking", ["<ask>"])
        add("nothing", ["<name> | <measure>", *shared["harmless"], situation.harmless or STOP])
        for key in ("pi", "unit", "nearest_unit"):
            add("setting", shared[key], setting=(key, None))
        self.patterns = found
        self.times = {
            self.compiled(f"({says}) [of|as <more> as]"): n for says, n in shared["times"].items()
        }
        self.parts = {
            "is": self.compiled("[<owner>] (is|was|=|equals|measures|is equal to) [the same as]"),
            "+": self.compiled("{n} <more> than"),
            "-": self.compiled("{n} <less> than"),
            "*": self.compiled("{n} (times [as (long|wide|big|large|much) as]|of)"),
            "lead": self.compiled("(<determiner>|<measure>|<name>|and|,|also|me)*"),
            "the": self.compiled("<determiner>* [<measure> <determiner>*]"),
        }

    def compiled(self, *lines: str) -> Pattern:
        return any_of([compile_pattern(line, self.named, _SLOTS) for line in lines])

    def mentions_at(self, pieces: Sequence[Piece], at: int) -> Iterator[Mention]:
        for pattern, means in self.patterns:
            for end, filled in ends(pattern, pieces, at):
                yield _filled_in(replace(means, start=at, end=end), filled)
        yield from self._comparisons(pieces, at)
        yield from roundings(pieces, at)
        if pieces[at].maths and pieces[at].units and self.situation.loose:
            yield Mention("loose", at, at + 1, LOOSE, numbers=(at,))

    def _comparisons(self, pieces: Sequence[Piece], at: int) -> Iterator[Mention]:
        """Read "the length is 3 cm less than twice the width"."""

        def after(part: str, start: int) -> list[tuple[int, Filled]]:
            return list(self.parts[part].match(pieces, start))

        def quantities(start: int) -> list[tuple[int, str]]:
            return [
                (end, key) for key, p in self.calls.items() for end, _ in ends(p, pieces, start)
            ]

        def shifts(start: int) -> Iterator[tuple[int, str, tuple[int, ...]]]:
            yield start, "", ()
            for sign in "+-":
                yield from (
                    (end, f" {sign} {{}}", (int(f[0][1]),)) for end, f in after(sign, start)
                )

        def multiples(start: int) -> Iterator[tuple[int, str]]:
            yield start, ""
            for pattern, factor in self.times.items():
                yield from ((end, f"({factor})") for end, _ in ends(pattern, pieces, start))
            for end, _ in after("*", start):
                if [str(unit) for unit in pieces[start].units] in ([], ["%"]):
                    yield end, f"({pieces[start].maths}{'%' * bool(pieces[start].units)})"

        letters = {key: quantity.letter for key, quantity in self.situation.quantities.items()}
        yield from (
            Mention(
                "compares",
                at,
                end,
                0,
                (one, other),
                numbers,
                f"{letters[one]} = {times} {letters[other]}{shift}",
            )
            for named, one in quantities(at)
            for linked, _ in after("is", named)
            for shifted, shift, numbers in shifts(linked)
            for multiplied, times in multiples(shifted)
            for ready, _ in after("the", multiplied)
            for end, other in quantities(ready)
            if other != one
        )


def _filled_in(mention: Mention, filled: Filled) -> Mention:
    slots = [(slot, int(place)) for slot, place in filled if not slot.startswith("_")]
    mention = replace(mention, numbers=tuple(place for _, place in slots))
    if mention.kind != "gives":
        return mention
    gap = sum(slot == "_word" for slot, _ in filled)
    return replace(
        mention, quantities=tuple(s for s, _ in slots), cost=mention.cost + FAR * (gap > 0)
    )


@cache
def _rounding_phrases() -> list[tuple[Pattern, int | None]]:
    """Pick out the phrasebook's ways to ask for a rounding."""
    phrases = phrasebook().phrases
    found = (p for p in phrases if p.means.keys() <= {"nearest"})
    return [
        (p.pattern, p.means.get("nearest")) for p in found if p.pattern.words & {"nearest", "dp"}
    ]


def roundings(pieces: Sequence[Piece], at: int) -> Iterator[Mention]:
    for pattern, digits in _rounding_phrases():
        for end, filled in ends(pattern, pieces, at):
            match digits, filled:
                case int(), ():
                    rounding = Rounding(digits)
                case None, (("places", places),):
                    rounding = Rounding(int(places))
                case None, (("figures", figures),) if int(figures):
                    rounding = Rounding(int(figures), "figures")
                case _:
                    continue
            yield Mention("setting", at, end, setting=("rounding", rounding))
