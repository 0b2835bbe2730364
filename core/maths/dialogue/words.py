"""Read a child's reply: drop the filler, and tell its words from its maths."""

import re
from contextlib import suppress

from core.maths.errors import MathsError
from core.maths.figures import spelt_numbers_in
from core.maths.notation import parse
from core.maths.steps import Step
from core.maths.tree import Node

_OPENING = re.compile(
    r"^(?:(?:oh+|ah+|u+m+|e+r+m*|hm+|ok(?:ay)?|so|well|wait|yes|yeah|no(?=,| wait| its)|sorry|then"
    r"|now|next|first|maybe|probably|just|like|actually|i (?:think|guess|got|get|mean|meant)"
    r"|(?:is|isn'?t) it|it'?s|it is|that'?s|(?:would|could|will) it be|it(?:'?d| would| will) be"
    r"|(?:you|u|we) get|(?:it|that) (?:gives|makes|becomes|equals)|(?:do|should|can) (?:i|you|u|we)"
    r"|(?:you|u|we|i)(?:'d| would| can| could| should| have to| need to| gotta)?(?= [a-z]{3})"
    r")(?:[\s,!:]+|\.+\s+))+",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?:[\s,]+(?:i think|i guess|maybe|right|first|then|lol|sir|miss|pls|please|innit)|\s*[?.])+$",
    re.IGNORECASE,
)
_WORD = re.compile(
    r"\b(?!(?:a|arc)?(?:sin|cos|tan|sec|csc|cot)h?\b|sqrt\b|log\b|exp\b|lim\b)[a-z]{3,}\b"
    r"|\b(?:is|of|to|so|by|in|as|or|be|we|it|do|up|on|at|an|if|my|me|no)\b|\b[ai](?= [a-z]{3}| \d)",
    re.IGNORECASE,
)
_BREAK = re.compile(rf"{_WORD.pattern}|[:;?]|[.,](?=\s|$)(?![^(]*\))", re.IGNORECASE)
# A child's word, and the one that the steps use.
_SAME_AS = {
    "subtract": r"take(?: it)? (?:away|off)|takeaway|minus|take(?= \S+ (?:away|off|from))"
    r"|take(?= \d)|subtracting",
    "expand": r"(?:multiply|times)(?: it| them)? out|distribute|foil|open(?: up)?(?= the br| br)"
    r"|(?:get rid of|remove)(?= the brack| brack)",
    "multiply": r"times(?:ed|ing)?",
    "add": r"plus|adding",
    "divide": r"share|dividing",
    "divide by 2": r"halve(?: it)?",
    "multiply by 2": r"double(?: it)?",
    "turn inequality": r"(?:flip|reverse|turn) (?:the )?(?:inequality(?: sign)?|sign)"
    r"(?: a?round)?",
    "reciprocal": r"keep,? (?:change,? flip|flip,? change)|kfc|kcf|flip(?:ped)?|invert|upside down",
    "common denominator": r"lcd|(?:same|common) (?:denominators?|bottoms?)"
    r"|(?:denominators|bottoms) (?:the same|match|equal)",
    "denominator": r"bottoms?",
    "numerator": r"tops?",
    "bracket": r"parenthes[ie]s",
    "collect": r"combine|group|gather",
    "order": r"sort|arrange",
    "put": r"substitute|plug|sub",
    "move": r"get rid of|bring",
}
_SAYS_NOTHING = frozenset(
    "the a an it them that this these those both each every everything all side sides by to from"
    " of on in into with and then use using do make find get work out off away up over across other"
    " back second one number numbers thing things together we you i is are be so its rule"
    " need".split()
)
STEM = 5
OPERATIONS = {"add": "+", "subtr": "-", "multi": "*", "divid": "/"}
MOVES = frozenset(
    [*OPERATIONS, *"expan recip colle facto cance squar simpl move swap cross round".split()]
)
NOUNS = frozenset("denom numer brack fract term like commo root power sign equat".split())


def bare(text: str) -> str:
    """Drop what stands round a reply: "oh is it 7?" is "7"."""
    text = text.strip().replace("’", "'")
    return _CLOSING.sub("", _OPENING.sub("", text)).strip() or text


def usual(text: str) -> str:
    """Put a child's words into those that the steps use, and numbers into digits."""
    for word, others in _SAME_AS.items():
        text = re.sub(rf"\b(?:{others})\b", word, text, flags=re.IGNORECASE)
    return re.sub(r"\b(?!one\b)[a-z]{3,}\b", _in_digits, text)


def stems(text: str) -> set[str]:
    """List the words that say something, cut short so that their endings do not count."""
    words = (word.lower() for word in _WORD.findall(usual(text)))
    return {word.removesuffix("s")[:STEM] for word in words if word not in _SAYS_NOTHING}


def maths_in(text: str) -> list[Node]:
    """List the pieces of maths among some words."""
    pieces = (read(piece) for piece in _BREAK.split(text) if piece.strip())
    return [piece for piece in pieces if piece]


def read(text: str) -> Node | None:
    with suppress(MathsError):
        return parse(text, calculus=True)
    return None


def has_words(text: str) -> bool:
    return any(word.lower() not in ("and", "or") for word in _WORD.findall(text))


def names_step(words: set[str], step: Step) -> bool:
    """Say whether words are all about a step, and some of them name it."""
    naming = stems(f"{step.rule.name.replace('_', ' ')} {step.say}")
    # A method may speak of opposite operations, of which only one is right here.
    around = stems(f"{step.rule.method} {step.rule.ask}") - OPERATIONS.keys()
    return bool(words & naming) and words <= naming | around | (NOUNS & {"fract", "term", "equat"})


def _in_digits(word: re.Match[str]) -> str:
    return str(next(spelt_numbers_in(word[0]), word[0]))
