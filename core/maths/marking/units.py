"""Everyday units and money, as they are written after or before an answer."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction


@dataclass(frozen=True)
class Unit:
    measures: str
    size: Fraction  # in the first unit of its kind
    may_be_letter: bool = False  # the m of 5m


_KINDS: dict[str, dict[str, int | str]] = {
    "length": {
        "m metre meter": 1,
        "mm millimetre millimeter": "1/1000",
        "cm centimetre centimeter": "1/100",
        "km kilometre kilometer": 1000,
        "in inch inches": "0.0254",
        "ft foot feet": "0.3048",
        "yd yard": "0.9144",
        "mi mile": "1609.344",
    },
    "length^3": {"l L litre liter": "1/1000", "ml mL millilitre milliliter": "1/1000000"},
    "mass": {"g gram": 1, "mg milligram": "1/1000", "kg kilogram kilo": 1000, "tonne": 10**6},
    "time": {"s sec second": 1, "min minute": 60, "h hr hour": 3600, "day": 86400, "week": 604800},
    "calendar": {"month": 1, "year yr": 12},
    "length/time": {"mph": "0.44704", "kph kmph": "5/18"},
    "pounds": {"£ pound": 1, "p pence penny": "1/100"},
    "dollars": {"$ dollar": 1, "¢ cent": "1/100"},
    "euros": {"€ euro": 1},
    "rupees": {"₹ Rs Rs. rs rupee": 1, "paise": "1/100"},
    "celsius": {"°C": 1},
    "fahrenheit": {"°F": 1},
    "force": {"N newton": 1},
    "energy": {"J joule": 1, "kJ": 1000},
    "plain": {"unit": 1},
}
UNITS = {
    name + plural: Unit(kind, Fraction(size))
    for kind, units in _KINDS.items()
    for names, size in units.items()
    for name in names.split()
    for plural in ("", "s")[: 1 + (len(name) > 1)]
}
POWERS = {"square": 2, "sq": 2, "squared": 2, "²": 2, "cubic": 3, "cubed": 3, "³": 3}

_NAME = "|".join(map(re.escape, sorted(UNITS, key=len, reverse=True)))
_AFTER = re.compile(
    rf"(?P<value>.*(?:[\d)}}π½¼¾]|pi))(?P<space>\s*)(?:(?P<before>square|sq|cubic)\.?\s+)?"
    rf"(?P<name>{_NAME})(?:\^\{{?(?P<index>[23])\}}?|\s*(?P<after>[²³]|squared|cubed))?"
    rf"(?:(?:/|\s+per\s+)(?P<per>{_NAME})(?P<twice>\^2|²)?)?"
)
_BEFORE = re.compile(r"(?P<label>(?:\w+\s*=\s*)?-?)(?P<name>[£$€₹]|Rs\.?)\s*(?P<value>[\d.,\s]+)")


def split_unit(text: str) -> tuple[str, Unit] | None:
    """Part "5 cm" or "£5" into the value and its unit."""
    if money := _BEFORE.fullmatch(text):
        return money["label"] + money["value"], UNITS[money["name"]]
    found = _AFTER.fullmatch(text)
    if not found:
        return None
    power = int(found["index"] or POWERS.get(found["before"] or found["after"], 1))
    unit = _raised(UNITS[found["name"]], power)
    if found["per"]:
        divisor = _raised(UNITS[found["per"]], 2 if found["twice"] else 1)
        return found["value"], Unit(f"{unit.measures}/{divisor.measures}", unit.size / divisor.size)
    is_letter = len(found["name"]) == 1 and found["name"].isalpha() and not found["space"]
    return found["value"], replace(unit, may_be_letter=is_letter)


def _raised(unit: Unit, power: int) -> Unit:
    return unit if power == 1 else Unit(f"{unit.measures}^{power}", unit.size**power)
