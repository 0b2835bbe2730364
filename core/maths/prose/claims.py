"""Judge the sums in prose, giving the writer the benefit of every reasonable reading."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from core.maths.errors import MathsError
from core.maths.figures import real
from core.maths.notation import plain, read
from core.maths.prose.sums import Side, sums

CARRIED_ROUNDING = 0.005  # a result this close may come from a value that was rounded earlier
MEASURES = frozenset(
    "second minute min hour hr day week month year cent dollar penny pence nickel dime"
    " quarter ¤ inch inche foot feet ft yard mile mm cm km meter metre centimeter"
    " kilometer gram kg kilogram ounce oz pound lb ton ml liter litre cup pint quart"
    " gallon pair".split()
)
CONVERSIONS = (2, 3, 4, 7, 8, 10, 12, 16, 20, 24, 30, 36, 52, 60, 100, 365, 1000, 2000, 3600, 5280)

_CALCULATOR = re.compile(r"<<([^<>]*)>>")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z])")
# Where arithmetic has other rules, nothing is judged.
_OTHER_RULES = re.compile(r"\bbase[- ]?\d|\\[pb]mod|\bmod(ulo|ular)?\b|\bbinary\b|\boctal\b", re.I)
# The writer may be showing that the sum is false, or dividing with a remainder.
_NOT_ASSERTED = re.compile(
    r"\b(not|false|untrue|contradict\w*|impossible|incorrect|wrong|mistake|error|invalid|whether"
    r"|remainder|left over|no solution|extraneous)\b|n't\b|\?\s*$|\\neq?\b|≠",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class FalseClaim:
    claim: str  # "12 × 4 = 46"
    reason: str  # "12 × 4 is 48, not 46"


def false_claims(text: str) -> list[FalseClaim]:
    """List the computations in a line or a paragraph that are surely false."""
    if _OTHER_RULES.search(text):
        return []
    # A calculator's note, <<3*4=12>>, is a sum of its own inside another.
    sentences = [*_SENTENCE_END.split(_CALCULATOR.sub("", text)), *_CALCULATOR.findall(text)]
    found = (
        _judge(left, right)
        for sentence, following in zip(sentences, [*sentences[1:], ""], strict=True)
        if "=" in sentence and not _disowned(sentence, following)
        for left, right in sums(sentence)
    )
    return list(dict.fromkeys(claim for claim in found if claim))


def _disowned(sentence: str, following: str) -> bool:
    refers_back = re.match(r"(this|that|but|however|which)\b", following, re.IGNORECASE)
    after = sentence.partition("=")[2] + (f" {following}" if refers_back else "")
    return _NOT_ASSERTED.search(after) is not None


def _judge(left: Side, right: Side) -> FalseClaim | None:
    computes = any(
        token.kind in ("sign", "maths") and token.word != "%" for token in left.tokens[1:]
    )
    if not (computes or left.text.startswith(("\\", "√"))) or _mixes_measures(left, right):
        return None
    lefts, rights = list(_values(left)), list(_values(right))
    if not lefts or not rights:
        return None
    # In "3 + 4 = 7 × 2 = 14" each result starts the next sum: untidy, but no slip in arithmetic.
    carried = _values(Side(right.tokens[:1])) if len(right.tokens) > 2 else ()
    for _, written in (*rights, *carried):
        if any(_may_be(value, written, left, right) for _, value in lefts):
            return None
    (sum_text, value), result_text = lefts[0], rights[0][0]
    shown = f"{float(value):.10g}" if abs(value) < 1e15 and value.denominator > 1 else value
    return FalseClaim(f"{sum_text} = {result_text}", f"{sum_text} is {shown}, not {result_text}")


def _values(side: Side) -> Iterator[tuple[str, Fraction]]:
    """Yield each way to read a side: a dash may be a bullet, and 6 / 1/2 may divide by a half."""
    text = side.text
    tight = re.sub(r"(?<![\d./^])(\d+/\d+)(?![\d.^])", r"(\1)", text)
    for variant in dict.fromkeys([text, tight, text.removeprefix("- "), text.rstrip("!")]):
        try:
            candidates = read(variant)
        except MathsError:
            continue
        for candidate in candidates:
            if (value := real(candidate.node)) is not None:
                yield plain(candidate.node), value


def _may_be(value: Fraction, written: Fraction, left: Side, right: Side) -> bool:
    """Allow for rounding, for per cent, and for a change of unit."""
    scales = [Fraction(1)]
    if "%" in left.text + right.text:
        scales += [Fraction(100), Fraction(1, 100)]
    if len(_measures(left) | _measures(right)) > 1 or _measures(right) - _measures(left):
        scales += [Fraction(factor) ** power for factor in CONVERSIONS for power in (1, -1)]
    return any(_rounds(value * scale, written, left, right) for scale in scales[:3]) or any(
        value * scale == written for scale in scales
    )


def _rounds(value: Fraction, written: Fraction, left: Side, right: Side) -> bool:
    number = re.fullmatch(r"[-−–]? ?[\d,]*(?:\.(\d+))? ?(%?)", right.text)
    if number:
        unit = Fraction(1, 10 ** (len(number[1] or "") + 2 * bool(number[2])))
        if (value / unit).denominator != 1 and abs(value - written) < unit:
            return True
    inexact = re.search(r"\.\d{3}" if "¤" in left.units else r"\.\d\d", f"{left.text} {right.text}")
    return bool(inexact) and abs(value - written) <= CARRIED_ROUNDING * abs(value)


def _measures(side: Side) -> set[str]:
    return {unit.removesuffix("s") for unit in side.units} & MEASURES


def _mixes_measures(left: Side, right: Side) -> bool:
    """Spot "2 hours + 30 minutes", and "2 pens + 3 books = 12", where words are prices."""
    adds = any(token.word in "+-−–" for token in left.tokens[1:])
    named = left.units - {"¤"}
    return adds and (len(_measures(left)) > 1 or bool(named and not right.units))
