from fractions import Fraction

import pytest

from core.maths.errors import CannotSolve
from core.maths.units import convert, unit_named, units_at, with_unit


@pytest.mark.parametrize(
    ("old", "new", "three"),
    [
        ("km", "metres", 3000),
        ("square yards", "ft^2", 27),
        ("litres", "cm3", 3000),
        ("kph", "m/s", Fraction(5, 6)),
        ("g/cm³", "kg per cubic metre", 3000),
        ("°C", "°F", Fraction(187, 5)),
        ("£", "pence", 300),
        ("years", "days", 1095),
    ],
)
def test_converts_exactly(old, new, three):
    assert convert(Fraction(3), unit_named(old), unit_named(new)) == three


@pytest.mark.parametrize(("old", "new"), [("£", "$"), ("kg", "m"), ("cm²", "cm")])
def test_different_kinds_do_not_convert(old, new):
    with pytest.raises(CannotSolve):
        convert(Fraction(1), unit_named(old), unit_named(new))


def test_pounds_may_be_money_or_mass_and_a_word_is_no_unit():
    assert set(map(str, units_at("pounds")[0])) == {"lb", "£"}
    assert units_at("more")[0] == ()


def test_an_amount_is_written_as_people_do():
    amounts = [("5", "cm"), ("60", "°"), ("−3", "£/kg"), ("1", "hours")]
    written = [with_unit(size, unit_named(unit)) for size, unit in amounts]
    assert written == ["5 cm", "60°", "−£3/kg", "1 hour"]
