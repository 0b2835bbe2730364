"""How accurate an answer must be, and how many digits it must show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import pi

from core.maths import tree
from core.maths.figures import real
from core.maths.marking import marks
from core.maths.marking.answers import Answer
from core.maths.marking.demands import CIRCULAR
from core.maths.marking.expected import Expected
from core.maths.marking.flaws import is_number, unsigned
from core.maths.marking.form import values_in
from core.maths.marking.judging import judge
from core.maths.marking.quantities import converted, is_money
from core.maths.results import Mark
from core.maths.task import Rounding
from core.maths.tree import Call, Node, Num

ENOUGH_FIGURES = 3
SHORT_DECIMAL = 4  # figures; nobody needs to round an exact value that has no more
ROUGH_PIS = (Fraction("3.14"), Fraction("3.142"), Fraction(22, 7))
PI = tree.Const("pi")


@dataclass(frozen=True)
class _Number:
    """One real value, as it stands before its unit, ° or %."""

    node: Node
    size: Fraction
    sign: str  # "degrees", "percent" or ""

    @property
    def digits(self) -> str:
        """Give the digits of a plain number; none for a fraction or a surd."""
        return size.digits if isinstance(size := unsigned(self.node), Num) else ""

    @property
    def figures(self) -> int:
        return len(self.digits.replace(".", "").lstrip("0"))

    @property
    def places(self) -> int:
        return len(self.digits.partition(".")[2])

    @property
    def slack(self) -> Fraction:
        """Give the most that rounding can have changed it by."""
        return Fraction(bool(self.digits), 2 * 10**self.places)

    @property
    def is_sensible(self) -> bool:
        is_fine = self.places or self.sign == "percent"
        return not self.digits or self.figures >= ENOUGH_FIGURES - bool(is_fine)

    def shows(self, rounding: Rounding) -> bool:
        if rounding.kind == "places":
            return bool(self.digits) and self.places == max(rounding.digits, 0)
        fewest = self.figures if self.places else len(self.digits.strip("0"))
        return fewest <= rounding.digits <= self.figures


def settle(mark: Mark, answers: Sequence[Answer], expected: Expected) -> Mark:
    """Revise a mark for exact equality by the precision that the question asks for, or allows."""
    demands = expected.demands
    if mark.correct:
        return _as_rounded(answers, expected) or mark if mark.credit else mark
    if mark.correct is None or mark == marks.WRONG_UNIT:
        return mark
    if expected.exact:
        exact = judge(answers, expected.exact, demands)
        if exact.correct:
            is_sum = demands.form == "worked_out" and demands.type == "value"
            must_round = demands.rounding or demands.written_as
            return marks.NOT_ROUNDED if must_round and (exact.credit or is_sum) else exact
        if exact.form == "rounded" and demands.written_as and not demands.rounding:
            return marks.ROUNDED_SENSIBLY
        mark = exact if exact.form == "rounded" or mark.form == "rounded" else mark
    if near := next(filter(None, (_near(answer, expected) for answer in answers)), None):
        return near
    if mark.form != "rounded" or demands.rounding:
        return marks.ROUNDED_OTHERWISE if mark.form == "rounded" else mark
    if not demands.roughly or _is_short(expected):
        return mark
    numbers = [n for answer in answers[:1] for n in _numbers(answer)]
    to_the_penny = not is_money(expected.keys[0].unit) or all(n.places > 1 for n in numbers)
    is_sensible = to_the_penny and all(number.is_sensible for number in numbers)
    return marks.ROUNDED_AS_ASKED if is_sensible else marks.TOO_ROUGH


def _as_rounded(answers: Sequence[Answer], expected: Expected) -> Mark | None:
    """Look at the digits of a right value: 2.7 is not 2.698 to two places, and 2.70 is."""
    rounding, key = expected.demands.rounding, expected.keys[0]
    if expected.demands.task and not expected.exact:
        return None
    wanted = list(_numbers(key))
    if not (rounding and wanted and all(number.shows(rounding) for number in wanted)):
        return marks.ROUNDED_AS_ASKED if expected.exact else None
    for answer in answers:
        is_converted = answer.unit and key.unit and answer.unit != key.unit
        numbers = [n for n in _numbers(answer) if not isinstance(unsigned(n.node), tree.Mul)]
        if is_converted or all(
            n.shows(rounding) or n.sign != wanted[0].sign == "" for n in numbers
        ):
            return marks.ROUNDED_AS_ASKED
    return marks.OTHER_DIGITS


def _is_short(expected: Expected) -> bool:
    """Say whether the key is a short decimal that is surely exact."""
    if not expected.demands.task and expected.demands.says(CIRCULAR):
        return False
    numbers = list(_numbers((expected.exact or expected.keys)[0]))
    return all(
        len(f"{float(n.size):.12g}".replace(".", "").strip("-0")) <= SHORT_DECIMAL for n in numbers
    )


def _near(answer: Answer, expected: Expected) -> Mark | None:
    """Mark one number that is close to the key; None if its closeness earns nothing."""
    key, demands = (expected.exact or expected.keys)[0], expected.demands
    ours, theirs = list(_numbers(answer)), list(_numbers(key))
    if len(ours) != 1 or len(theirs) != 1 or answer.doubtful or not _is_a_value(answer, key):
        return None
    number, wanted = ours[0], theirs[0]
    scale: Fraction | None = Fraction(1)
    if answer.unit and key.unit:
        scale = converted(Fraction(1), answer.unit, key.unit)
    elif number.sign == "percent" != wanted.sign:
        scale = Fraction(1, 100)
    if scale is None or (demands.keeps_unit and scale != 1):
        return None
    size, slack = number.size * scale, number.slack * scale
    error = abs(size - wanted.size)
    if expected.tolerance is not None:
        return marks.RIGHT if error <= Fraction(str(expected.tolerance)) else None
    if not demands.task and slack < wanted.slack and error <= wanted.slack:
        return _more_accurate(number, wanted, expected)
    if demands.rounding or not demands.roughly or _is_short(expected):
        return None
    reach = slack + (0 if demands.task else wanted.slack)
    with_rough_pi = (abs(size - each) <= reach for each in _with_rough_pi(wanted, expected))
    if number.is_sensible and number.figures >= ENOUGH_FIGURES and any(with_rough_pi):
        return marks.ROUNDED_AS_ASKED
    return marks.TOO_ROUGH if error <= slack and size and not number.is_sensible else None


def _is_a_value(answer: Answer, key: Answer) -> bool:
    """Rule out x > 2.5 and 2.5y, which hold one number but do not offer it as the answer."""
    parts = [p for a in (answer, key) if isinstance(a.meaning, Node) for p in tree.walk(a.meaning)]
    signs = {sign for part in parts if isinstance(part, tree.Relation) for sign in part.signs}
    has_letter = answer.may_be_letter and not key.unit
    return signs <= {"=", "~"} and not has_letter and tree.PlusMinus not in map(type, parts)


def _more_accurate(number: _Number, key: _Number, expected: Expected) -> Mark | None:
    """Mark a value that rounds to a teacher's key. Only a long key is likely to be a rounding."""
    demands = expected.demands
    is_surd = not number.digits and not is_number(number.node)
    if is_surd and not any(isinstance(p, Call | tree.Const) for p in tree.walk(number.node)):
        return None
    if demands.rounding:
        return marks.NOT_ROUNDED
    is_long = key.figures >= ENOUGH_FIGURES
    if (is_long and (key.places or is_surd)) or (key.places and is_surd):
        return marks.RIGHT if demands.wording else marks.ROUNDED_SENSIBLY
    is_measured = key.sign == "degrees" or demands.roughly
    may_be_rounded = key.figures > 1 and (key.places or is_measured)
    return marks.MAY_BE_ROUNDED if may_be_rounded and demands.wording else None


def _with_rough_pi(key: _Number, expected: Expected) -> Iterator[Fraction]:
    """Yield what the key would be with 3.14 for π, or with π if it was worked out with 3.14."""
    parts, demands = list(tree.walk(key.node)), expected.demands
    if demands.says(r"3\.14|22 ?/ ?7"):
        return
    for rough in ROUGH_PIS:
        if PI in parts and not any(isinstance(p, Call) and p.name != "sqrt" for p in parts):
            written = tree.Div(Num(str(rough.numerator)), Num(str(rough.denominator)))
            yield real(tree.substitute(key.node, {PI: written})) or key.size
        elif key.places and not demands.task and demands.says(CIRCULAR):
            yield from (key.size * (rough / Fraction(pi)) ** way for way in (1, -1))


def _numbers(answer: Answer) -> Iterator[_Number]:
    """Yield the real values in an answer; none at all if it holds anything else."""
    if isinstance(answer.meaning, str):
        return
    found = [_number(node) for node in values_in(answer.meaning)]
    yield from filter(None, found if all(found) else ())


def _number(node: Node) -> _Number | None:
    match node:
        case Call("degrees" | "percent" as sign, (inside,)):
            return replace(number, sign=sign) if (number := _number(inside)) else None
        case tree.Neg(Call("degrees" | "percent" as sign, (inside,))):
            return _number(Call(sign, (tree.Neg(inside),)))
        case tree.PlusMinus(inside):
            return _number(inside)
    return None if (size := real(node)) is None else _Number(node, size, "")
