"""Puts a situation's quantities into one consistent set of units."""

from fractions import Fraction

import sympy as sp

from core.maths.errors import CannotSolve
from core.maths.situations.definitions import Quantity, Situation
from core.maths.situations.planning import FACTS
from core.maths.task import Task
from core.maths.units import Unit, convert, dimensions, unit_named

_UNIT_MISSING = "One of those has no unit, and I can't tell which it is in. Give each its unit."
_USUAL = {"length": "cm", "mass": "kg", "time": "s"}
_FIXED = {"angle": "°", "percent": "%"}


def working_units(situation: Situation, task: Task) -> dict[str, Unit]:
    """Choose each quantity's unit: that of the first given of its kind, or the question's own."""
    stated = [(name, unit_named(unit)) for name, unit in task.units]
    bare = [q for q in task.names if q in situation.quantities and q not in dict(task.units)]
    # A comparison cannot be converted, and a rate sets two units at once.
    stated.sort(key=lambda pair: (pair[0] != FACTS, -len(pair[1].powers)))
    fixed = [unit_named(q.unit) for q in situation.quantities.values() if q.unit]
    basic: dict[str, Unit] = {}
    for unit in (*fixed, *(unit for _, unit in stated)):
        for name, _ in unit.powers:
            match list((part := Unit(((name, 1),))).dimensions):
                case [(kind, 1)]:
                    basic.setdefault(kind, part)
    # Nobody gives a speed in km a minute.
    wants_speed = any(situation.quantities[name].kind == "speed" for name in task.find)
    if (
        wants_speed
        and str(basic.get("length")) in ("km", "miles")
        and "time" in basic
        and not task.unit
    ):
        basic["time"] = unit_named("hours")
    # Litres and knots name no length, so one is needed for the relations to hold.
    for kind in {kind for _, unit in stated for kind, _ in unit.dimensions} & _USUAL.keys():
        basic.setdefault(kind, unit_named(_USUAL[kind]))
    amounts = (
        u
        for q, u in stated
        if q in situation.quantities and situation.quantities[q].kind == "amount"
    )
    basic["amount"] = next(amounts, Unit())

    given_bare = (situation.quantities[name] for name in bare)
    rates_given_bare = [q for q in given_bare if len(dimensions(q.kind)) > 1]

    def of(quantity: Quantity) -> Unit:
        if fixed_unit := quantity.unit or _FIXED.get(quantity.kind):
            return unit_named(fixed_unit)
        kinds, unit = sorted(dimensions(quantity.kind), key=lambda pair: -pair[1]), Unit()
        if any(kind not in basic for kind, _ in kinds):
            if stated and quantity in rates_given_bare:
                raise CannotSolve(_UNIT_MISSING)
            return unit
        for kind, index in kinds:
            unit *= basic[kind] ** index
        return unit

    units = {name: of(quantity) for name, quantity in situation.quantities.items()}
    is_mixed = any(units[name] != unit for name, unit in stated if name != FACTS)
    if is_mixed and any(
        units[name] and situation.quantities[name].kind not in _FIXED for name in bare
    ):
        raise CannotSolve(_UNIT_MISSING)
    return units


def converted(value: sp.Expr, old: Unit, new: Unit) -> sp.Expr:
    """Convert an exact value, which may hold π or a surd."""
    if {str(old), str(new)} == {"radians", "°"}:
        return value * (180 / sp.pi) ** (1 if str(new) == "°" else -1)
    zero, one = (sp.Rational(convert(Fraction(n), old, new)) for n in (0, 1))
    return zero + value * (one - zero)
