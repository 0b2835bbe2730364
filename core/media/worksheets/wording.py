"""What a sheet's words show: an instruction, a choice of answers, or somebody's working."""

import re
from collections.abc import Sequence

from core.media.worksheets.pictures import PICTURE

_VERBS = """
    add approximate arrange calculate cancel change classify compare complete compute convert
    decide decrease describe determine differentiate divide draw estimate evaluate expand explain
    express factor factorise factorize find give graph hence identify increase integrate list make
    multiply order plot prove rationalise rationalize rearrange reduce rewrite round share show
    simplify sketch solve state substitute subtract use verify work write
""".split()
_VERB = "|".join(_VERBS)
_COMMAND = re.compile(
    rf"(?:^|[.,:\]]\s+)(?:fully )?(?:{_VERB})\b(?! of )", re.IGNORECASE | re.MULTILINE
)
_QUESTION = re.compile(r"\?|^(?:what|how|which|why|when|is|are|does)\b", re.IGNORECASE)
_MATHS_WORDS = frozenset("sin cos tan sec csc cosec cot log exp sqrt lim abs frac and mod".split())
_SIGNS = re.compile(r"[=<>≤≥^²³√∫×÷+]|\d\s*[-−*/]\s*[\d(]|\d[xy]\b")
_HEADING = re.compile(
    r"(?:(?:section|part|exercise|set) (?:[A-Z]\b|\d[\w.]*|[IV]+\b)|[∗*★]*\[(?-i:[A-Z])\](?= \w))"
    r"\s*[-–—:.]?\s*",
    re.IGNORECASE,
)
_CHOOSE = re.compile(r"\b(?:which|choose|select|circle|tick|correct (?:answer|option))\b", re.I)
_AWAITS_AN_ANSWER = re.compile(
    r"(?:\?|\b(?:is|are|be|equals?|equal to|equivalent to|has)|=|_{2,})\W*$"
)
_AWAITS_A_PART = re.compile(rf"\b(?:{_VERB}|out|when|where|for|if|of|at|by|is)\W*$", re.IGNORECASE)
_VALUE = re.compile(
    r"(?:(?:[a-z] ?= ?)?[-−±£$\d\s.,/√π%°()]+(?:or|and)?\s*)(?:[a-z] ?=[-−\d ./]+)?"
)
_SOLVED = re.compile(r"(?:so |therefore |∴ ?)?[a-z] ?[=<>≤≥] ?[-−±]?[\d./]+(?:(?:,| or| and) .*)?")
_BUILDS_ON = re.compile(
    r"^hence\b|\bpart \(?[a-z]\b|\byour (?:answer|result) (?:to|from|in)\b", re.I
)


def asks(text: str) -> bool:
    """Say whether a text has a command or a question of its own."""
    return bool(_COMMAND.search(text) or _QUESTION.search(text))


def commands(text: str) -> bool:
    """Say whether a text opens with a command."""
    return _COMMAND.match(text) is not None


def has_maths(text: str) -> bool:
    return _SIGNS.search(text) is not None


def is_bare(text: str) -> bool:
    """Say whether a text is notation, with no sentence round it."""
    words = re.findall(r"(?<![\\\w])[A-Za-z][a-z]{2,}\b", PICTURE.sub("", text))
    return not any(re.search("[aeiou]", word[1:]) for word in set(words) - _MATHS_WORDS) and (
        not asks(text.rstrip("? "))
    )


def is_a_value(text: str) -> bool:
    """Say whether a text leaves nothing to do: "12", "x = 3", "10 cm", "B"."""
    return re.fullmatch(r"(?:[a-z] ?= ?)?[-−£$]?[\d.,/]+ ?[a-z%°]{0,8}|[A-E]", text) is not None


def speaks_of_several(text: str) -> bool:
    return (
        re.search(r"\b(?:the following|these|each)\b|^(?:for|in) questions", text, re.I) is not None
    )


def builds_on_earlier(text: str) -> bool:
    return _BUILDS_ON.search(text) is not None


def after_heading(line: str) -> str | None:
    """Give what follows "Section B:", or None if the line is no heading."""
    heading = _HEADING.match(line)
    return line[heading.end() :] if heading else None


def are_options(stem: str, texts: Sequence[str], *, capitals: bool) -> bool:
    """Say whether labelled texts are answers to choose from, not parts to do."""
    if stem and {text.lower().rstrip(".") for text in texts} in ({"yes", "no"}, {"true", "false"}):
        return True
    if not stem or not 3 <= len(texts) <= 6 or any(map(asks, texts)):
        return False
    if _CHOOSE.search(stem):
        return True
    if speaks_of_several(stem):
        return False
    if _AWAITS_AN_ANSWER.search(stem) and not re.fullmatch(r"what (?:is|are)\W*", stem, re.I):
        return True
    if _AWAITS_A_PART.search(stem) or not re.search(r"\d", stem):
        return False
    if capitals or (has_maths(stem) and all(_VALUE.fullmatch(text) for text in texts)):
        return True
    # "Expand (x+1)^2" is a whole question, and "Evaluate when x = 2" is not.
    is_whole = has_maths(stem) and not re.search(r"\b(?:when|if|given|where|let|for)\b", stem, re.I)
    return bool(is_whole and _COMMAND.match(stem))


def are_one_question(stem: str, texts: Sequence[str]) -> bool:
    """Say whether labelled texts are lines of working, or the equations of one system."""
    if not all(is_bare(text) or _SOLVED.fullmatch(text.lower()) for text in texts):
        return False
    if any(text.startswith(("=", "⇒", "→")) for text in texts):
        return True
    if not all(len(re.findall("[=<>≤≥]+", text)) == 1 for text in texts[:-1]):
        return False
    if _SOLVED.fullmatch(texts[-1].lower()) and not _SOLVED.fullmatch(texts[0]):
        return True
    is_system = re.search("simultaneous|system", stem, re.IGNORECASE)
    return bool(is_system) and len(texts) <= 3 and texts[-1].count("=") == 1
