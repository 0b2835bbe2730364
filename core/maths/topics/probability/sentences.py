"""A question on chance or data as plain sentences, with every number in digits."""

import re
from fractions import Fraction

from core.maths.build import numeral
from core.maths.situations.story import pieces_of
from core.maths.task import Rounding
from core.maths.tree import Comparison, Node, Relation, Var
from core.maths.units import units_at

NUMBER = r"-?\d+(?:\.\d+)?(?:/\d+)?%?"
# What books put round a question, and asks for nothing.
_PREAMBLE = re.compile(
    r"use the (?:following )?(?:information|data|table)[a-z ]* (?:next|following) (?:\d+ )?\w+"
    r"|(?:in|for) the following exercises|(?:calculate|identify|find) the following"
    r"|(?:express|give|write|leave) (?:the|your) (?:probability|answers?) (?:as|in) [a-z ]+"
    r"|(?:if|where|when) (?:necessary|needed)"
)
_ROUNDING = re.compile(
    r"(?:round(?:ed|ing)? |correct |give |giving )?(?:(?:your|the) answers? )?(?:correct )?to "
    r"(?:(?P<digits>\d+) (?:(?P<places>decimal places?"
    r"|dp)|significant figures?|sf)(?: of accuracy)?"
    r"|the nearest (?P<nearest>tenth|hundredth|thousandth|whole number))"
)
# Signs and abbreviations that would otherwise come apart, or end a sentence.
_SPELT_OUT = tuple(
    (re.compile(shape), spelt)
    for shape, spelt in (
        (
            r"(?:\\(?:overline|bar) ?\{?[xXd]\}?|[xd]\u0304|\bx[- ]bar\b)(?:_\{?\(?d\)?\}?)?",
            " xbar ",
        ),
        (r"\\hat ?\{?p\}?|\bp(?:\u0302|['′’]|[- ]hat\b)", " phat "),
        (r"(?:χ|\\chi|\b[Cc]hi)(?: ?\^ ?\{?2\}?|²|[- ][Ss]quared?)", " chisquared "),
        (r"\\frac\{\\alpha\}\{2\}|α ?/ ?2", " tail area "),
        (r"\\?\balpha\b|α", " alpha "),
        (r"\\?\bsigma\b|σ", " sigma "),
        (r"\\?\bmu\b|[μµ]", " mu "),
        (r"\bs_\{?[dx]\}?", "s"),
        (r"\b(SS|MS|df)_[({]?(\w+)[)}]?", r"\1 \2"),
        (r"=?\s*_{2,}|=\s*\$?\s*(?:\?|\Z)", " blank "),
        (r"(?i)\b\d{1,2}(?:[:.]\d\d)? ?[ap]\.?m\b\.?", " then "),
        (r"\bU\.[SK]\b\.?", "country"),
        (r"\b(oz|lbs?|ft|in|min|Mrs?|Ms|Dr)\.(?= [a-z]|(?<=[rs]\.) )", r"\1"),
    )
)
# Numbers that set the scene: a year, an age, how long a study ran.
_SCENERY = re.compile(
    r"\b(?:in|since|from|of|for|year) (?:19|20)\d\d\b(?! [a-z]+s\b)"
    r"|\b(?:ages?|aged) \d+(?: (?:to|and|,) \d+)?|(?:between \d+ and |\d+ to )?\d+ years? olds?\b"
    r"|\b(?:after|past|last) \d+ (?:year|month|week|day)s?\b|\b\d+ (?:year|month|week|day)s? period"
    r"|\b(?:group|team|exam|year|test|sample|type) [1-9]\b(?![.%/])"
    r"|\b[12] (?:way|tailed|sided test)\b"
)
_NEAREST = ("whole number", "tenth", "hundredth", "thousandth")
ASKING = re.compile(r"\b(?:find|what|whats|calculate|determine|work out|compute|how|state|give)\b")
# Longer wordings first. {} stands for the number.
_COMPARISONS: dict[Comparison, str] = {
    "<=": "(?:no|not) (?:more|greater|higher) than {}|at most {}|{} or (?:fewer|less|lower|under)"
    "|less than or equal to {}|up to {}",
    ">=": "(?:no|not) (?:less|fewer|lower) than {}|at least {}|{} or (?:more|greater|higher|over)"
    "|(?:greater|more) than or equal to {}",
    "<": "(?:less|fewer|lower|smaller|shorter|lighter) than {}|(?:under|below) {}",
    ">": "(?:more|greater|higher|larger|bigger|longer|taller|heavier) than {}"
    "|(?:over|above|exceeds?) {}",
    "=": "(?:exactly|equal to|equals) {}",
}
_BETWEEN = re.compile(
    rf"between ({NUMBER})(?: [a-z]+)? and ({NUMBER})(?: [a-z]+)?( ,)?( inclusive)?"
)
X = Var("X")


def sentences_of(text: str) -> tuple[list[str], Rounding | None]:
    """Give each sentence in lower case, less any preamble, and the rounding that is asked for."""
    words = []
    for shape, spelt in _SPELT_OUT:
        text = shape.sub(spelt, text)
    text = re.sub(r"\$ +([a-z]+(?: [a-z]+)*) +\$", r" \1 ", text)
    for piece in pieces_of(text):
        unit = str(piece.units[0]) if piece.maths and piece.units else ""
        words.append(f"{piece.maths}{' ' * (unit != '%')}{unit}".strip() or piece.word.lower())
    plain = _PREAMBLE.sub("", " ".join(words))
    rounding = None
    if asked := _ROUNDING.search(plain):
        digits = _NEAREST.index(asked["nearest"]) if asked["nearest"] else int(asked["digits"])
        is_figures = bool(asked["digits"] and not asked["places"] and digits)
        rounding = Rounding(digits, "figures" if is_figures else "places")
    parts = re.split(r"(?:^| )\.(?= |$)", _ROUNDING.sub("", plain))
    return [tidy for part in parts if (tidy := " ".join(part.split()).strip(", "))], rounding


def without_scenery(words: str) -> str:
    return _SCENERY.sub(" ", words)


def bare_numbers(words: str) -> list[str]:
    """List the numbers that have no unit. A count or a chance is never $5 or 16 oz."""
    found = re.findall(rf"({NUMBER})(?: (?=(\S+)))?", words)
    return [n for n, after in found if after == "in" or units_at(after)[1] < max(1, len(after))]


def size(text: str) -> Fraction:
    top, _, bottom = text.removesuffix("%").partition("/")
    return Fraction(top) / Fraction(bottom or 1) / (100 if text.endswith("%") else 1)


def number(text: str) -> Node:
    return numeral(size(text), decimal="/" not in text)


def numbers_in(text: str) -> list[str]:
    return re.findall(NUMBER, text)


def take_comparison(text: str, *, whole: bool) -> tuple[Relation, str] | None:
    """Find "at least 3" as X ≥ 3, and give the rest of the text.

    Among whole numbers, "between" is taken only where it says that the ends count.
    """
    if found := _BETWEEN.search(text):
        if whole and not found[4]:
            return None
        ends = (number(found[1]), X, number(found[2]))
        return Relation(ends, ("<=", "<=") if found[4] else ("<", "<")), _without(found)
    for sign, says in _COMPARISONS.items():
        if found := re.search(rf"\b(?:{says.replace('{}', f'({NUMBER})')})", text):
            limit = number(next(filter(None, found.groups())))
            return Relation((X, limit), (sign,)), _without(found)
    return None


def _without(found: re.Match[str]) -> str:
    return " ".join(f"{found.string[: found.start()]} {found.string[found.end() :]}".split())


def only(text: str, harmless: str) -> bool:
    """Tell whether every word of a text is one of some that cannot change the answer."""
    return set(text.split()) <= {*harmless.split(), ","}
