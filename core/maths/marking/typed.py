"""The one marker: hand an answer to whatever marks its type."""

import re
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from core.maths.marking import marks
from core.maths.marking.answers import Answer, bare, read_answer
from core.maths.marking.expected import Expected
from core.maths.marking.judging import judge
from core.maths.marking.lists import mark_list
from core.maths.marking.precision import settle
from core.maths.marking.quantities import converted, units_in
from core.maths.marking.ratios import mark_ratio
from core.maths.marking.times import mark_time
from core.maths.marking.words import mark_words
from core.maths.results import Mark
from core.maths.units import dimensions, unit_named

Reader = Callable[[str], list[Answer]]

# Types that are marked from their text. What these cannot read is marked as maths.
BY_TEXT = {"ratio": mark_ratio, "time": mark_time, "word": mark_words}
_HOURS_AND_MINUTES = re.compile(r"(\d+):([0-5]\d)")
_SMALL_CHANGE = {"£": "p", "p": "£", "$": "cents", "cents": "$"}


def mark_typed(text: str, expected: Expected, read: Reader | None = None) -> Mark | None:
    """Mark an answer; None if the text is not one at all."""
    by_text = BY_TEXT.get(expected.demands.type)
    if by_text and (mark := by_text(text, expected)):
        return mark
    if expected.parts and (mark := mark_list(text, expected, mark_typed)):
        return mark
    if not expected.keys:
        return None
    unit = expected.keys[0].unit
    if unit and unit.dimensions == dimensions("time") and _HOURS_AND_MINUTES.fullmatch(bare(text)):
        text = _HOURS_AND_MINUTES.sub(r"\1 hours \2 minutes", bare(text))
    answers = read(text) if read else read_answer(text, expected.conventions)
    if not answers:
        return None
    mark = settle(judge(answers, expected.keys, expected.demands), answers, expected)
    return marks.WHICH_UNIT if mark == marks.WRONG and _lacks_unit(answers[0], expected) else mark


def _lacks_unit(answer: Answer, expected: Expected) -> bool:
    """Spot a bare number that is right in one of the question's other units: 0.50 for 50p."""
    unit, demands = expected.keys[0].unit, expected.demands
    if answer.unit or not unit or demands.keeps_unit:
        return False
    others = {*units_in(demands.wording), unit_named(_SMALL_CHANGE.get(str(unit), ""))} - {unit}
    fitting = (other for other in others if converted(Fraction(1), other, unit))
    return any(judge([replace(answer, unit=u)], expected.keys, demands).correct for u in fitting)
