"""Reads questions on dice, spinners, numbered cards and coins."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from math import isqrt

from sympy import isprime

from core.maths.build import ONE, ZERO, numeral
from core.maths.numeric import holds_at
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.topics.probability.dice import MOST_OUTCOMES, chances
from core.maths.topics.probability.reading.experiment import (
    JOINING,
    UNUSUAL,
    Experiment,
    Readings,
    experiment_in,
    taken,
)
from core.maths.topics.probability.sentences import X, numbers_in, only, take_comparison
from core.maths.tree import Group, Logic, Node, equation

_TIMES = {"once": 1, "twice": 2, "thrice": 3}
_FAIR = "(?:(?:fair|unbiased|standard|ordinary|normal|regular|different|,) )*"
_THINGS = "die|dice|spinner|spinners|number cubes?|coins?"
_COUNT = rf"(?:(\d+)|a pair of) {_FAIR}(?:{_THINGS})"
_SIDES = r"(\d+) (?:, )?(?:sided|faced|equal sections|equal sectors|sides|faces)"
_NUMBERED = (
    r"(?:(?:numbered|marked|labell?ed) (?:from |with )?(?:the numbers )?"
    r"|from |between )1 (?:to|through|,|and) (\d+)(?: ,)?(?: inclusive)?"
)
_SCORES = {
    "total": "sum|total|add up to|adds up to|add to|sum to|totalling",
    "product": "product",
    "difference": "difference",
}
_KINDS: dict[str, Callable[[int], bool]] = {
    "even": lambda n: n % 2 == 0,
    "odd": lambda n: n % 2 == 1,
    "prime": isprime,
    "composite": lambda n: n > 1 and not isprime(n),
    "(?:perfect )?square": lambda n: isqrt(n) ** 2 == n,
}
_HARMLESS = (
    f"{JOINING} roll rolls rolling rolled throw throws throwing thrown toss tosses tossing tossed "
    "flip flips flipping flipped spin spins spinning spun land lands landing come comes up number "
    "numbers score scores dots spots result outcome face faces die dice spinner coin coins fair "
    "single card ticket ball drawn picked chosen selected drawing picking choosing their between "
    "appear appears equal equals either occur occurs"
)


def read(text: str, _conventions: Conventions) -> Readings:
    found = experiment_in(text)
    whole = f"{found.setup} {found.event}" if found else ""
    if not found or UNUSUAL.search(whole):
        return
    has_coin, has_die = (
        re.search(rf"\b(?:{w})\b", whole) for w in ("coins?", "die|dice|spinner|cubes?")
    )
    if has_coin and has_die:
        return
    try:
        task = _coins(found) if has_coin else _dice(found, bool(has_die))
    except _Unread:
        return
    yield replace(task, rounding=found.rounding), ()


class _Unread(Exception):
    """A word or a number is unaccounted for."""


def _take(shape: str, parts: list[str]) -> re.Match[str] | None:
    """Take a wording out of the set-up, or else out of the event."""
    for at, part in enumerate(parts):
        found, parts[at] = taken(shape, part)
        if found:
            return found
    return None


def _repeats(parts: list[str]) -> tuple[int, str]:
    """Count the throws, and give the event's words. The set-up may then hold no other number."""
    several, again = (
        _take(_COUNT, parts),
        _take(
            r"(once|twice|thrice)|(\d+) (?:times|tosses|flips|throws|rolls)(?: in a row)?", parts
        ),
    )
    count = (int(several[1] or 2) if several else 1) * (
        (_TIMES.get(again[1]) or int(again[2])) if again else 1
    )
    if (
        numbers_in(parts[0])
        or not 1 <= count <= 200
        or re.search(r"\b(?:then|other|each|if not)\b", parts[0])
    ):
        raise _Unread
    if count == 1 and re.search(r"\b(?:coins|spinners)\b", " ".join(parts)):
        raise _Unread
    return count, parts[1]


def _coins(found: Experiment) -> Task:
    count, event = _repeats([found.setup, found.event])
    side, event = taken("heads?|tails?", event)
    if not side:
        raise _Unread
    return _successes(count, Fraction(1, 2), event)


def _successes(count: int, chance: Fraction, event: str) -> Task:
    """Read how many of the throws must succeed."""
    simple, rest = taken(r"(all|both|no|none)|(\d+)", event)
    if compared := take_comparison(event, whole=True):
        wanted, rest = compared
    elif simple:
        wanted = equation(X, numeral(int(simple[2] or count * (simple[1] in ("all", "both")))))
    elif count == 1:
        wanted = equation(X, ONE)
    else:
        raise _Unread
    if not only(rest, f"{_HARMLESS} times"):
        raise _Unread
    return Task.of("binomial", trials=numeral(count), chance=numeral(chance), event=wanted)


def _dice(found: Experiment, has_die: bool) -> Task:
    parts = [found.setup, found.event]
    sizes = {int(n[1]) for n in (_take(_SIDES, parts), _take(_NUMBERED, parts)) if n}
    if len(sizes) > 1 or not (sizes or (has_die and "spinner" not in " ".join(parts))):
        raise _Unread
    sides = max(sizes or {6})
    if not has_die:  # "20 cards", of which "1 is picked"
        _take(rf"{sides} (?=[a-z]+s\b)[a-z]+", parts)
        _take(r"1 (?:[a-z]+ )?(?:is|of them is)", parts)
    count, event = _repeats(parts)
    if sides**count > MOST_OUTCOMES or sides < 2:
        raise _Unread
    event = re.sub(rf"\b(?:with|on|using) an? {_FAIR}(?:{_THINGS})\b", "", event)
    event = taken(rf"the {count} (?=numbers|scores|dice)\w+", event)[1]
    score = next((name for name, says in _SCORES.items() if taken(says, event)[0]), None)
    if count > 1 and not score:
        double, rest = taken("doubles?|same (?:number|score)", event)
        if double and count == 2 and only(rest, f"{_HARMLESS} both"):
            return _task(sides, 2, "difference", equation(X, ZERO))
        return _repeated_face(count, sides, event)
    event = taken(_SCORES[score], event)[1] if score else event
    values = sorted(chances([sides] * count, score or "score"))
    return _task(sides, count, score or "score", _condition(event, values))


def _task(sides: int, count: int, score: str, event: Node) -> Task:
    task = Task.of("dice", sides=[numeral(sides)] * count, event=event)
    return replace(task, choices=(("score", score),))


def _repeated_face(count: int, sides: int, event: str) -> Task:
    """Read "at least one six" and "both even", which count successes."""
    plurals = "ones twos threes fours fives sixes".split()
    event = re.sub(r"\bdouble (\d)", r"both \1", event)
    kind, rest = taken("|".join([*plurals, *_KINDS, r"a \d+", r"\d+(?: s)?$"]), event)
    if not kind:
        raise _Unread
    named = str(plurals.index(kind[0]) + 1) if kind[0] in plurals else kind[0].removesuffix(" s")
    faces = range(1, sides + 1)
    condition = _condition(named, list(faces))
    fitting = sum(bool(holds_at(condition, {X.name: Fraction(face)})) for face in faces)
    return _successes(count, Fraction(fitting, sides), rest)


def _condition(event: str, values: list[int]) -> Node:
    """Read a test of one score. "Or" joins tests, and words that follow one another narrow it."""
    negated, event = taken("not", event)
    if (
        not negated
        and (compared := take_comparison(event, whole=True))
        and only(compared[1], _HARMLESS)
    ):
        return compared[0]
    options = re.split(r" or (?!more|less|fewer|greater|higher|lower|equal)| , ", event)
    if negated and options[1:]:
        raise _Unread
    wanted = {value for option in options for value in _fitting(option, values)}
    members = [numeral(value) for value in values if (value in wanted) != bool(negated)]
    if (
        len(options) == 1
        and not negated
        and len(numbers := numbers_in(event)) == 1
        and only(event, f"{_HARMLESS} {numbers[0]}")
    ):
        return equation(X, numeral(int(numbers[0])))
    return Logic("in", (X, Group("set", tuple(members))))


def _fitting(words: str, values: list[int]) -> list[int]:
    start = words
    if compared := take_comparison(words, whole=True):
        relation, words = compared
        values = [value for value in values if holds_at(relation, {X.name: Fraction(value)})]
    for says, fits in _KINDS.items():
        kind, words = taken(says, words)
        values = list(filter(fits, values)) if kind else values
    numbered, words = taken(
        r"(?:(multiple of|divisible by)|(factor of|divisor of))? ?([1-9]\d*)", words
    )
    if numbered:
        n = int(numbered[3])
        values = [
            v
            for v in values
            if (v % n == 0 if numbered[1] else v and n % v == 0 if numbered[2] else v == n)
        ]
    if words == start or not only(words, f"{_HARMLESS} and"):
        raise _Unread
    return values
