"""What a story's own text vouches for: its numbers, their units, and its words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from core.maths import catalogue
from core.maths.requests.numerals import ORDINALS, SCALES, join_numerals
from core.maths.requests.patterns import Token
from core.maths.units import CURRENCIES, Unit, unit_named, units_at

ALWAYS_KNOWN = (0, 1, 2)  # "none", "each", "both" and "twice" have too many wordings to list
LARGEST_IN_WORDS = 20  # in a language whose number words we cannot read
MOST_WORDS = 5
_NUMBER = re.compile(r"(?:\d+ )?\d+/\d+|\d{1,3}(?: \d{3})+(?!\d)|\d+(?:[.,]\d+)*|(?<!\w)\.\d+")
_ENGLISH = re.compile(r"\b(the|how|what|and|of|find|many|much|is)\b", re.IGNORECASE)
_PER_HUNDRED = re.compile(
    r"\s*(%|％|per ?cent|por ciento|pour cent|prozent|процент)", re.IGNORECASE
)


@dataclass(frozen=True)
class Mention:
    written: str
    values: frozenset[Fraction]  # each that it may fairly be written as: 15% as 15, 0.15 or 1.15
    plain: Fraction | None = None
    unit: Unit | None = None


@dataclass(frozen=True)
class Text:
    words: str

    @cached_property
    def mentions(self) -> list[Mention]:
        """The numbers that are written in digits."""
        return [self._mention(found) for found in _NUMBER.finditer(self.words)]

    def gives(self, value: Fraction) -> bool:
        """Say whether a number is in the text, or is a constant that the text calls for."""
        if value in ALWAYS_KNOWN or any(value in each.values for each in self.mentions):
            return True
        if not _ENGLISH.search(self.words):
            return value in constants() or value in range(LARGEST_IN_WORDS + 1)
        lower = self.words.lower()
        is_a_count = value == len(self.mentions) and re.search("average|mean", lower)
        cues = constants().get(value, ())
        is_cued = any(re.search(rf"(?<![a-z]){re.escape(cue)}", lower) for cue in cues)
        return bool(is_a_count) or is_cued or value in self._spelt

    def unit_of(self, value: Fraction) -> Unit | None:
        """Give the unit that a number has wherever it is written."""
        units = {each.unit for each in self.mentions if each.plain == value}
        return units.pop() if len(units) == 1 else None

    def vetted(self, name: str) -> str:
        """Keep those of a model's words that are the student's own, or are neutral."""
        lower = self.words.lower()
        own = {word.lower(): word for word in re.findall(r"[^\W\d_]+", self.words)}
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower().replace("'s", "")
        spaced, kept = re.sub(r"^how m(any|uch) |^what is ", "", spaced), []
        for word in re.findall(r"[^\s\d_,.:;()]+", spaced):
            forms = (word, f"{word}s", word.removesuffix("s"), f"{word}es")
            if word in _table()["neutral"].split():
                kept.append(word)
            elif found := next((form for form in forms if form in own and len(form) > 1), None):
                is_a_name = not re.search(rf"\b{found}\b", self.words)
                kept.append(own[found] if is_a_name else found)
            elif not word.isascii() and word in lower:  # some scripts have no spaces
                kept.append(word)
        return " ".join(kept[:MOST_WORDS])

    @cached_property
    def _spelt(self) -> set[Fraction]:
        words = re.findall(r"[a-z]+", self.words.lower())
        joined = join_numerals([Token(word) for word in words])
        singular = [word.removesuffix("s") for word in words]
        named = [table[word] for word in singular for table in (ORDINALS, SCALES) if word in table]
        spelt = {Fraction(token.maths) for token in joined if token.maths}
        hundredths = {n / 100 for n in spelt} if re.search("cent", self.words) else set()
        return spelt | hundredths | set(map(Fraction, named))

    def _mention(self, found: re.Match[str]) -> Mention:
        readings = list(_readings(found[0]))
        values, after = set(readings), self.words[found.end() :]
        units = units_at(after.lstrip(" -"))[0]
        if (sign := self.words[: found.start()].rstrip()[-1:]) in CURRENCIES:
            units = (unit_named(sign),)
        unit = units[0] if len(units) == 1 else None
        if _PER_HUNDRED.match(after):
            values |= {n for v in readings for n in (v / 100, 1 + v / 100, 1 - v / 100, 100 - v)}
            unit = None
        elif str(unit) in ("cents", "p", "paise"):
            values |= {value / 100 for value in readings}
        elif str(unit) in CURRENCIES:
            values |= {value * 100 for value in readings}
        if scale := SCALES.get(next(iter(after.split()), "")):
            values |= {value * scale for value in readings}
        return Mention(found[0], frozenset(values), next(iter(readings), None), unit)


def _readings(written: str) -> Iterator[Fraction]:
    """Yield the likeliest value first. 1,500 is one and a half in much of the world."""
    parts = [int(part) for part in re.findall(r"\d+", written)]
    if "/" in written and parts[-1]:
        yield sum(parts[:-2]) + Fraction(parts[-2], parts[-1])
        yield Fraction(parts[-2], parts[-1])
        yield Fraction(sum(parts[:-2]) * parts[-1] + parts[-2])
    for thousands, point in (",.", ".,"):
        if not re.search(rf"[{thousands}](?!\d\d)", written):
            with suppress(ValueError, ZeroDivisionError):
                yield Fraction(re.sub(f"[ {thousands}]", "", written).replace(point, "."))
    if re.search("[ ,/]", written):  # it may be a list
        yield from map(Fraction, parts)


@cache
def constants() -> dict[Fraction, list[str]]:
    return {Fraction(value): cues.split() for value, cues in _table()["constants"].items()}


@cache
def _table() -> dict[str, Any]:
    return catalogue.read_table(Path(__file__).with_name("words.toml"))
