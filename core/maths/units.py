"""Units of measure and money: how they are written, what they measure, and converting them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from core.maths import catalogue
from core.maths.errors import CannotSolve

Dimensions = frozenset[tuple[str, int]]

CURRENCIES = ("£", "$", "€", "₹")
# Kinds that are made of others.
_MADE_OF = {
    "area": "length^2",
    "volume": "length^3",
    "speed": "length/time",
    "acceleration": "length/time^2",
    "density": "mass/length^3",
    "force": "mass*length/time^2",
    "energy": "mass*length^2/time^2",
    "pressure": "mass/length/time^2",
}
# What Pint lacks. Each currency is a dimension of its own, so one never turns into another.
_EXTRA = (
    "plain_unit = [plain_length]",
    "international_acre = 4840 * yard ** 2",
    "common_month = common_year / 12",
    "sterling = [sterling]",
    "penny = sterling / 100",
    "dollar = [dollar]",
    "cent = dollar / 100",
    "euro = [euro]",
    "rupee = [rupee]",
    "paisa = rupee / 100",
)
_POWERS = {"²": 2, "2": 2, "square": 2, "squared": 2, "sq": 2, "³": 3, "3": 3, "cubic": 3}
_POWERS |= {"cubed": 3, "cu": 3}
_SPEEDS = {"km/h": "km", "mph": "miles"}
_RAISED = {1: "", 2: "²", 3: "³"}
_AFTER_PER = {"hours": "h", "minutes": "min", "litres": "litre", "miles": "mile"}


@dataclass(frozen=True)
class Unit:
    """A product of powers of the units in units.toml. With none, it is a plain number."""

    powers: tuple[tuple[str, int], ...] = ()

    def __str__(self) -> str:
        above = [name + _raised(n) for name, n in self.powers if n > 0]
        below = [_singular(name) + _raised(-n) for name, n in self.powers if n < 0]
        return "/".join([" ".join(above), *below]).replace("miles/h", "mph")

    def __bool__(self) -> bool:
        return bool(self.powers)

    def __mul__(self, other: "Unit") -> "Unit":
        powers = Counter(dict(self.powers))
        powers.update(dict(other.powers))
        return Unit(tuple((name, n) for name, n in powers.items() if n))

    def __pow__(self, index: int) -> "Unit":
        return Unit(tuple((name, n * index) for name, n in self.powers if index))

    @property
    def dimensions(self) -> Dimensions:
        total: Counter[str] = Counter()
        for name, n in self.powers:
            total.update({base: n * k for base, k in dimensions(_table()[name][0])})
        return frozenset((base, n) for base, n in total.items() if n)


@cache
def dimensions(kind: str) -> Dimensions:
    """Read a kind of quantity, such as "area" or "money/time", as powers of the basic kinds."""
    total: Counter[str] = Counter()
    for sign, name, index in re.findall(r"([*/]?)([a-z]+)(?:\^(\d))?", kind):
        inner = dimensions(_MADE_OF[name]) if name in _MADE_OF else [(name, 1)]
        total.update({base: n * int(index or 1) * (-1 if sign == "/" else 1) for base, n in inner})
    return frozenset((base, n) for base, n in total.items() if n and base != "number")


def units_at(text: str, at: int = 0) -> tuple[tuple[Unit, ...], int]:
    """Read the unit that starts here, and say where it ends. "Pounds" gives two; most text none."""
    found = _shape().match(text, at)
    if not found:
        return (), at
    units = list(_powered(found["before"] or found["after"], found["name"]))
    if found["per"]:
        divisors = list(_powered(found["per_before"] or found["per_after"], found["per"]))
        units = [unit * divisor**-1 for unit in units for divisor in divisors]
    return tuple(units), found.end()


def unit_named(text: str) -> Unit:
    """Read a unit as `str` writes it, or as people do."""
    units, end = units_at(text)
    if end < len(text):
        raise CannotSolve(f"I don't know the unit {text}.")
    return units[0] if units else Unit()


def convert(size: Fraction, old: Unit, new: Unit) -> Fraction:
    """Convert exactly, but for the π between degrees and radians, which is to 50 places."""
    if old == new:
        return size
    import pint  # slow to load, and most questions convert nothing

    try:
        return Fraction(_registry().Quantity(size, _for_pint(old)).to(_for_pint(new)).magnitude)
    except pint.PintError:
        raise CannotSolve(f"I can't turn {old or 'a number'} into {new or 'a number'}.") from None


def with_unit(size: str, unit: Unit) -> str:
    """Write an amount as people do: 5 cm, 60°, £3/kg."""
    name = str(unit)
    if name.startswith(CURRENCIES):
        return f"{'−' * size.startswith('−')}{name[0]}{size.removeprefix('−')}{name[1:]}"
    if size == "1" and len(unit.powers) == 1 and len(name) > 3:
        name = name.removesuffix("s")
    return f"{size}{name}" if name[:1] in ("", "°", "%") or name == "p" else f"{size} {name}"


def _raised(index: int) -> str:
    return _RAISED.get(index, f"^{index}")


def _singular(name: str) -> str:
    return _AFTER_PER.get(name, name.removesuffix("s") if len(name) > 3 else name)


def _powered(power: str | None, spelling: str) -> Iterator[Unit]:
    for name in _spellings().get(spelling) or _spellings()[spelling.lower()]:
        unit = Unit(((_SPEEDS[name], 1), ("hours", -1)) if name in _SPEEDS else ((name, 1),))
        yield unit ** _POWERS.get((power or "").lower(), 1)


@cache
def _table() -> dict[str, tuple[str, list[str]]]:
    """Give each unit's kind, and its name in Pint followed by its other spellings."""
    kinds = catalogue.read_table(Path(__file__).with_suffix(".toml"))
    return {name: (kind, says.split()) for kind in kinds for name, says in kinds[kind].items()}


@cache
def _spellings() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, (_, others) in _table().items():
        words = [word.replace("_", " ") for word in others]
        for spelling in dict.fromkeys([name, *words, *(f"{w}s" for w in words if len(w) > 2)]):
            found.setdefault(spelling, []).append(name)
    return found


@cache
def _shape() -> re.Pattern[str]:
    longest_first = sorted(_spellings(), key=len, reverse=True)
    names = "|".join(
        f"(?i:{re.escape(name)})" if len(name) > 1 and name.islower() else re.escape(name)
        for name in longest_first
    )

    def one(name: str, prefix: str) -> str:
        return (
            rf"(?:(?P<{prefix}before>square|sq|cubic|cu)\.?[ -]?)?(?P<{name}>{names})"
            rf"(?:(?:\^\{{?| (?=[a-z]))?(?P<{prefix}after>[²³23]|squared|cubed)\}}?(?![.,]?\d))?"
        )

    per = rf"(?:(?: ?/ ?| per | an? (?=hour|day|week|month|year)){one('per', 'per_')})?"
    return re.compile(rf"{one('name', '')}{per}(?![A-Za-z])")


def _for_pint(unit: Unit) -> str:
    return " * ".join(f"{_table()[name][1][0]} ** {n}" for name, n in unit.powers)


@cache
def _registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry(non_int_type=Fraction, on_redefinition="ignore")
    for definition in _EXTRA:
        registry.define(definition)
    return registry
