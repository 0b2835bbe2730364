"""The standard set-ups of setups.toml, and the reading of a story that is one of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache
from pathlib import Path

from core.maths import catalogue
from core.maths.errors import CannotSolve
from core.maths.goals import solution_of
from core.maths.requests.numerals import CARDINALS
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.tree import Num

# What a number is, by the words after it. The first that fits is taken.
_UNITS = {
    "percent": r"%|percent|per cent",
    "speed": r"mph|mi/h|(?:miles|km|kilomet\w+) (?:per|an) hour|km/h\w*|kph",
    "distance": r"miles?|km|kilomet\w+",
    "time": r"hours?|minutes?|days?|weeks?",
    "money": r"dollars?|cents?|rupees?|euros?",
    "amount": r"pounds?|lbs?|kg|(?:kilo)?grams?|ounces?|(?:milli)?lit[er]+s?|ml|gallons?|quarts?",
}
_NAMED_UNITS = "|".join(f"(?P<{kind}>{units})" for kind, units in _UNITS.items())
_NUMBER = re.compile(
    rf"(?P<sign>[$£€₹] ?)?(?P<digits>\d+(?:,\d{{3}})*(?:\.\d+)?)"
    rf"(?:[ -]?(?:{_NAMED_UNITS})(?![a-z]))?"
)
_SAME_UNITS = {"mph": "mi", "kph": "km", "kil": "km", "lb": "po", "lbs": "po", "mil": "mi"}
_COINS = {"pennies": "0.01", "nickels": "0.05", "dimes": "0.10", "quarters": "0.25"}
_NUMBER_WORD = re.compile(rf"\b(?:{'|'.join(CARDINALS)})\b(?P<unit> (?:{_NAMED_UNITS})\b)?")
_QUESTION = re.compile(r"\b(?:how|what|find|determine|calculate)\b")
_BOTH = re.compile(r"\b(?:each|both|and)\b|\?.*\?")


@dataclass(frozen=True)
class SetUp:
    say: str
    numbers: Mapping[str, str]
    equations: Sequence[str]
    unknowns: Mapping[str, str]
    has: Sequence[str] = ()
    by_size: Sequence[str] = ()
    cues: Sequence[str] = ()
    asks: Mapping[str, str] = field(default_factory=dict)
    whole: bool = False
    allows: str = ""


@cache
def _table() -> dict[str, dict]:
    return catalogue.read_table(Path(__file__).with_name("setups.toml"))


@cache
def setups() -> dict[str, SetUp]:
    entries = _table()["setups"]
    whole: dict[str, dict] = {}
    for name, entry in entries.items():
        whole[name] = whole.get(entry.get("like"), {}) | entry
    return {
        name: SetUp(**{k: v for k, v in entry.items() if k != "like"})
        for name, entry in whole.items()
    }


def read_setup(text: str, _conventions: Conventions) -> Iterator[tuple[Task, Sequence[str]]]:
    """Yield the set-up that a story is, if it takes every number and has a sensible solution."""
    story = in_digits(text)
    numbers: dict[str, list[Decimal]] = {}
    units: dict[str, set[str]] = {}
    for found in _NUMBER.finditer(story):
        kind, value = _measured(found)
        numbers.setdefault(kind, []).append(value)
        unit = (found[kind] or "") if kind not in ("count", "money", "percent") else ""
        units.setdefault(kind, set()).add(_SAME_UNITS.get(unit[:3], unit[:2]))
    lengths = units.get("speed", set()) | units.get("distance", set())
    is_hourly = "speed" not in units or units.get("time", {"ho"}) == {"ho"}
    if not is_hourly or len(lengths) > 1 or any(len(each) > 1 for each in units.values()):
        return
    marked = _NUMBER.sub(lambda found: f"<{_measured(found)[0]}>", story)
    asking = [each for each in re.split(r"(?<=[.?])\s", story) if _QUESTION.search(each)]
    barred = barred_in(story)
    for name, setup in setups().items():
        fits = barred <= set(setup.allows.split()) and all(re.search(p, marked) for p in setup.has)
        values = _bound(setup, numbers, marked) if fits and asking else None
        if values and (wanted := _wanted(setup, " ".join(asking), values)):
            slots = {letter: Num(f"{value:f}") for letter, value in values.items()}
            task = replace(Task.of(name, **slots), choices=(("wanted", wanted),))
            with suppress(CannotSolve):
                solution_of(task)
                yield task, ()


def numbers_in(story: str) -> list[tuple[str, Decimal]]:
    return [_measured(found) for found in _NUMBER.finditer(story)]


def barred_in(story: str) -> set[str]:
    words = re.findall("[a-z]+", _NUMBER.sub(" ", story))
    return set(words) & set(_table()["words"]["barred"].split())


def in_digits(text: str) -> str:
    """Write numbers and coins in digits. "One plane" and "the two pipes" count no quantity."""

    def digits(found: re.Match[str]) -> str:
        value = CARDINALS[found[0].split()[0]]
        return f"{value}{found['unit'] or ''}" if found["unit"] or value > 2 else found[0]

    story = " ".join(text.lower().replace("\\", "").split())
    story = _NUMBER_WORD.sub(digits, story.replace(" 1 year", " one year"))
    story = re.sub(r"(?<!half )\ban hour (?=later|after)", "1 hour ", story)
    return re.sub("|".join(_COINS), lambda coin: f"${_COINS[coin[0]]} coins", story)


def _measured(found: re.Match[str]) -> tuple[str, Decimal]:
    kind = "money" if found["sign"] else next((k for k in _UNITS if found[k]), "count")
    value = Decimal(found["digits"].replace(",", ""))
    return kind, value / 100 if (found["money"] or "").startswith("cent") else value


def _bound(
    setup: SetUp, numbers: dict[str, list[Decimal]], marked: str
) -> dict[str, Decimal] | None:
    cues = [re.search(cue, marked) for cue in setup.cues]
    places = [cue.start() for cue in cues if cue]
    if numbers.keys() != setup.numbers.keys() or len(places) < len(cues):
        return None
    values: dict[str, Decimal] = {}
    for kind, letters in setup.numbers.items():
        found = numbers[kind][:: 1 if places == sorted(places) else -1]
        if kind in setup.by_size or len(letters) == 1:
            found = sorted(set(found))
        if len(found) != len(letters):
            return None
        values |= zip(letters, found, strict=True)
    return values


def _wanted(setup: SetUp, question: str, values: Mapping[str, Decimal]) -> str:
    if setup.asks:
        marked = _NUMBER.sub(lambda found: f"<{_measured(found)[0]}>", question)
        asked = [letters for letters, shape in setup.asks.items() if re.search(shape, marked)]
        return asked[0] if len(asked) == 1 else ""
    question = question[next(_QUESTION.finditer(question)).start() :]
    named = {_measured(found)[1] for found in _NUMBER.finditer(question)}
    rated = "".join(
        letter for letter, rate in zip("xy", "pq", strict=True) if values[rate] in named
    )
    if len(rated) == 1:
        return "" if _BOTH.search(question) else rated
    return "xy" if _BOTH.search(question) else ""
