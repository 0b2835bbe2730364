"""Numbers as children say them: "three quarters", "6 million", "1 and 1/4"."""

import re
from decimal import Decimal

from core.maths.requests.numerals import ORDINALS, SCALES, join_numerals
from core.maths.requests.patterns import Token

_PARTS = {word: size for word, size in ORDINALS.items() if size > 2}
_PARTS |= {"half": 2, "halve": 2, "quarter": 4, "hundredth": 100, "thousandth": 1000}
_SIZES = SCALES | {"hundred": 100, "dozen": 12, "trillion": 10**12}

_NUMBER = r"\d+(?:\.\d+)?"
_SCALED = re.compile(rf"\b({_NUMBER}) ?({'|'.join(_SIZES)})s?\b(?! ?\w*\d)")
_FRACTION = re.compile(rf"(?:\b(\d+|an?) |^(?=half))({'|'.join(_PARTS)})s?\b(?: an?\b)?")
_MIXED = re.compile(r"(?<![\d./])(\d+) (?:wholes? )?(?:and|&) (?=(\d+)/(\d+)|[½¼¾⅓⅔])")
_SAID = {
    r"(?<=\d) (?:over|out of) (?=\d)": "/",
    r"(?<=\d) point (?=\d)": ".",
    r"(?:the )?(?:square )?\broot (?:of )?(?=\d)": "√",
    r"(?<=\b[a-z\d]) squared\b|(?<=\d[a-z]) squared\b": "^2",
    r"(?<=\b[a-z\d]) cubed\b|(?<=\d[a-z]) cubed\b": "^3",
    r"\b(?:minus|negative) (?=\d)": "-",
    r"(?<=\d) ?pie\b": "π",
    r"^([a-z]) (?:is )?(?:greater|more|bigger) than or equal to ": r"\1 ≥ ",
    r"^([a-z]) (?:is )?(?:less|smaller) than or equal to ": r"\1 ≤ ",
    r"^([a-z]) (?:is )?(?:greater|more|bigger) than ": r"\1 > ",
    r"^([a-z]) (?:is )?(?:less|smaller) than ": r"\1 < ",
}


def in_figures(text: str) -> str:
    """Write the spoken numbers in a text as notation. Text with none comes back as it was."""
    said = re.sub(r"(?<=[a-z]{3})-(?=[a-z]{3})", " ", text.lower()).replace("nought", "zero")
    said = re.sub(r"\ba (?=hundred\b|thousand\b|million\b)", "one ", said)
    said = re.sub(r"^point ", "zero point ", said)
    start = " ".join(said.replace(",", " ,").split())
    tokens = join_numerals([Token(word) for word in start.split()])
    said = " ".join(token.maths or token.word for token in tokens)
    said = _SCALED.sub(lambda f: f"{(Decimal(f[1]) * _SIZES[f[2]]).normalize():f}", said)
    said = _FRACTION.sub(lambda f: f"{f[1] if (f[1] or '').isdigit() else 1}/{_PARTS[f[2]]}", said)
    for pattern, written in _SAID.items():
        said = re.sub(pattern, written, said)
    said = _MIXED.sub(lambda f: f[0] if f[2] and int(f[2]) >= int(f[3]) else f"{f[1]} ", said)
    return text if said == start else said.replace(" ,", ",")
