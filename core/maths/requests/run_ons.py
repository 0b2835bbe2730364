"""Parts statements that only a space keeps apart: "x+y=10 x-y=2" is not x + y = 10x − y = 2."""

import re
from itertools import pairwise

from core.maths.errors import NotMaths
from core.maths.notation.signs import FUNCTIONS

_SIGN = re.compile(r"[<>!]?=|(?<!-)>|[<≤≥≠]")
# A space with a value on each side of it. The second may be negative: "= 10 -x + y".
_GAP = re.compile(r"([^\W\d_]*)(?<=[\w)|°²³]) +(?=[-−]?[\w(|√])(?!\d+/\d+(?:\s*[-+=]|$))")
_VALUES_AT_END = re.compile(r"([^=<>≤≥]+?)((?: [a-z]=[-−]?[\d.]+)+)")
_WAYS = {"<": "<", "≤": "<", ">": ">", "≥": ">"}
_CALCULUS = re.compile(r"∫|\\|lim|[Σ∑]|sum|int|\bd[a-z]\b|/d[a-z]")
RUN_ON = "I can't tell where one equation ends. Put a comma between them."


def part_run_ons(text: str) -> str:
    """Put a comma between statements that were typed with none, or decline if unsure where."""
    if _CALCULUS.search(text):
        return text
    gaps = [gap.end() for gap in _GAP.finditer(text) if gap[1].lower() not in FUNCTIONS]
    if (found := _VALUES_AT_END.fullmatch(text)) and found.end(1) + 1 in gaps:
        formula, values = found[1], found[2].split()
        if re.search(r"[-+−^]", formula) and all(value[0] in formula for value in values):
            return ", ".join([formula, *values])
    cuts = []
    for first, second in pairwise(_SIGN.finditer(text)):
        is_chain = _WAYS.get(first[0][0], "=") == _WAYS.get(second[0][0])
        between = [gap for gap in gaps if first.end() < gap <= second.start()]
        if is_chain or "," in text[first.end() : second.start()] or not between:
            continue
        if len(between) > 1:
            raise NotMaths(RUN_ON)
        cuts += between
    pieces = (text[start:end].strip() for start, end in pairwise([0, *cuts, len(text)]))
    return ", ".join(pieces)
