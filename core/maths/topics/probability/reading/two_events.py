"""Reads "P(A) = 0.4, P(B) = 0.5, P(A and B) = 0.2; find P(A|B)"."""

import re
from dataclasses import replace

from core.maths import notation
from core.maths.errors import MathsError
from core.maths.results import Conventions
from core.maths.task import Task
from core.maths.topics.probability.events import LINKED
from core.maths.topics.probability.reading.experiment import Readings
from core.maths.topics.probability.sentences import only, sentences_of

_CHANCE = re.compile(
    r"\bPr?\s*\(([^()]*)\)(?:\s*(?:=|is)\s*(\\[dt]?frac\{\d+\}\{\d+\}|\d*\.?\d+(?:/\d+)?%?))?"
)
_SIGNS = (
    (r"\\text\{([^}]*)\}", r" \1 "),
    (r"\\cap|∩|(?i:\band\b)|\bn\b", "&"),
    (r"\\cup|∪|(?i:\bor\b)|\b[uU]\b", "+"),
    (r"\\mid|(?i:\bgiven\b)|/", "|"),
    (r"(?i:\bnot) *([A-Z])|\\(?:overline|bar)\{([A-Z])\}", r"\1\2'"),
    (r"[′’]|\^\{?(?:c|\\prime)\}?|ᶜ", "'"),
    (r"\s|\\[ ,]", ""),
)
_NAMES = {
    "A": "a", "B": "b", "A'": "not_a", "B'": "not_b", "A&B": "both", "A+B": "either",
    "A'&B'": "neither", "A&B'": "only_a", "A'&B": "only_b", "A|B": "a_given_b", "B|A": "b_given_a",
    "A|B'": "a_given_not_b", "B|A'": "b_given_not_a",
}  # fmt: skip
_HARMLESS = (
    "if given that and are is events event 2 be let"
    " suppose such with find what calculate determine "
    "work out the value of then = blank where for we know"
)


def read(text: str, _conventions: Conventions) -> Readings:
    text = notation.clean(text).replace("$", " ").replace(r"\left", "").replace(r"\right", "")
    found = [(_tidy(inside), value) for inside, value in _CHANCE.findall(text)]
    letters = sorted({letter for inside, _ in found for letter in re.findall("[A-Z]", inside)})
    if not 1 <= len(letters) <= 2:
        return
    renamed = str.maketrans("".join(letters), "AB"[: len(letters)])
    names = [_NAMES.get(_ordered(inside.translate(renamed))) for inside, _ in found]
    sentences, rounding = sentences_of(_CHANCE.sub(" ", text))
    rest = " ".join(sentences).replace("disjoint", "mutually exclusive")
    links = [link for link in LINKED if link in rest]
    harmless = f"{_HARMLESS} {' '.join((*links, *letters)).lower()}"
    if None in names or len(set(names)) < len(names) or links[1:] or not only(rest, harmless):
        return
    try:
        given = {str(n): notation.parse(v) for n, (_, v) in zip(names, found, strict=True) if v}
    except MathsError:
        return
    wanted = tuple(str(name) for name in names if name not in given)
    if len(wanted) == 1 and given:
        task = replace(Task.of("two_events", **given), find=wanted, rounding=rounding)
        notes = [
            f"I wrote {new} for {old}."
            for old, new in zip(letters, "AB", strict=False)
            if old != new
        ]
        yield replace(task, choices=tuple(("link", link) for link in links)), notes


def _tidy(inside: str) -> str:
    for shape, sign in _SIGNS:
        inside = re.sub(shape, sign, inside)
    return inside


def _ordered(event: str) -> str:
    """Write B and A as A and B."""
    parts = re.split("([&+])", event)
    return "".join(parts[::-1]) if len(parts) == 3 and parts[0] > parts[2] else event
