"""Part an amount as it is written into its value and its unit."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from core.maths.build import decimal_places, numeral
from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.units import CURRENCIES, Unit, convert, unit_named, units_at

# The grammar reads these itself, as part of the value.
SIGNS = {"°": "degrees", "%": "percent", "radians": ""}

_VALUE_END = re.compile(r"(?:[\d)}π½¼¾⅓⅔]|pi)(?P<space>\s*)(?=[^\d\s])")
_MONEY = re.compile(
    r"(?P<label>(?:\w+\s*=\s*)?[-−]?)(?P<name>[£$€₹]|[Rr]s\.?)\s*(?P<value>[-−]?[\d.,\s]*\d)"
    r"(?P<pence>p)?(?P<per>(?: ?/ ?| per | an? )\w+)?(?: each)?"
)
_TEMPERATURE = re.compile(r" ?(?:°|deg(?:rees?)?) ?(c|f)(?:elsius|ahrenheit)?$", re.IGNORECASE)
_NEGATIVE_POWER = re.compile(r"(?<=m) ?([sh])(?:\^\(?[-−]([12])\)?|⁻([¹²]))$")
# The unit that goes unsaid in "1 hour 50" and "2 pounds 20".
_NEXT_DOWN = {"hours": "minutes", "£": "p", "$": "cents", "m": "cm", "ft": "in"}
_NEXT_NUMBER = re.compile(r"(?:,? and |,? ?)(\d+(?:\.\d+)?) ?")


@dataclass(frozen=True)
class Amount:
    value: str
    unit: Unit
    may_be_letter: bool = False  # the m of 5m
    is_mixed: bool = False  # it was in two units, as 1 h 50 min is, and is now in the smaller


def amounts(text: str) -> list[Amount]:
    """Read "5 cm", "£5" or "2 m 30 cm". "5 pounds" has two readings, and most text has none."""
    text = _TEMPERATURE.sub(lambda found: f" °{found[1].upper()}", text)
    text = _NEGATIVE_POWER.sub(lambda f: f"/{f[1]}" + "²" * ((f[2] or f[3]) in "2²"), text)
    if money := _MONEY.fullmatch(text):
        rate, end = units_at(name := money["name"] + (money["per"] or ""))
        unit = rate[0] if end == len(name) else unit_named(money["name"])
        return [Amount(money["label"] + money["value"], unit)]
    if mixed := _in_mixed_units(text):
        return [mixed]
    for place in _VALUE_END.finditer(text):
        units, end = units_at(text, place.end())
        if units and text[end:] in ("", " each", " long", " wide", " high", " tall", " old"):
            name = text[place.end() : end].rstrip("^23²³")
            is_letter = len(name) == 1 and name.isalpha() and not place["space"]
            value = text[: place.start("space")]
            return [Amount(value, unit, is_letter) for unit in units if str(unit) not in SIGNS]
    return []


def units_in(words: str) -> Iterator[Unit]:
    """Yield the unit of each amount in a sentence."""
    yield from (unit_named(sign) for sign in CURRENCIES if sign in words)
    for place in _VALUE_END.finditer(words):
        yield from units_at(words, place.end())[0]


def without_units(line: str) -> str:
    """Take the units out of "£8 + £4 = £12" or "3 cm × 4 cm = 12 cm²", if there is but one."""
    names = {sign for sign in CURRENCIES if sign in line}
    for place in reversed(list(_VALUE_END.finditer(line))):
        units, end = units_at(line, place.end())
        if units and str(units[0]) not in SIGNS and (place["space"] or end - place.end() > 1):
            names.add(units[0].powers[0][0])
            line = line[: place.start("space")] + line[end:]
    return re.sub(f"[{''.join(CURRENCIES)}]", "", line) if len(names) == 1 else ""


def is_money(unit: Unit | None) -> bool:
    return str(unit).startswith(CURRENCIES)


def converted(size: Fraction, old: Unit, new: Unit) -> Fraction | None:
    """Convert a size; None if the units do not measure the same thing."""
    try:
        return convert(size, old, new) if old.dimensions == new.dimensions else None
    except CannotSolve:
        return None


def _in_mixed_units(text: str) -> Amount | None:
    pieces: list[tuple[Fraction, tuple[Unit, ...]]] = []
    at = 0
    # With no space, the 3 of 1h30 would be taken for a cube.
    text = re.sub(r"(?<=[a-z])(?=\d\d)", " ", text)
    while number := _NEXT_NUMBER.match(text, at):
        units, at = units_at(text, number.end())
        pieces.append((Fraction(number[1]), units))
    if at < len(text) or len(pieces) < 2:
        return None
    unsaid = (
        unit_named(_NEXT_DOWN[name]) for name in map(str, pieces[-2][1]) if name in _NEXT_DOWN
    )
    pieces[-1] = pieces[-1][0], pieces[-1][1] or tuple(unsaid)
    for smallest in pieces[-1][1]:
        total = pieces[-1][0]
        for size, units in pieces[:-1]:
            scale = max((converted(Fraction(1), unit, smallest) or 0 for unit in units), default=0)
            if scale <= pieces[-1][0] or scale <= 1:
                break
            total += size * scale
        else:
            written = numeral(total, decimal=decimal_places(total) is not None)
            return Amount(plain(written), smallest, is_mixed=True)
    return None
