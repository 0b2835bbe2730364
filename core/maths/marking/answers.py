"""Read what was typed as an answer: the maths, without the chat round it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from core.maths import tree
from core.maths.errors import MathsError
from core.maths.marking import phrases
from core.maths.marking.units import Unit, split_unit
from core.maths.notation import clean, read
from core.maths.requests.numerals import CARDINALS
from core.maths.results import Conventions
from core.maths.tree import Node

MAX_LENGTH = 2000
DEFAULTS = Conventions()

_BOX = re.compile(r"\\(?:boxed|fbox)\s*\{")
_DELIMITED = re.compile(r"\$+([^$]+)\$+|\\\((.+)\\\)|\\\[(.+)\\\]", re.DOTALL)
_TEXT = re.compile(r"\\(?:text(?:bf|it|rm|normal)?|mbox|mathrm|mathbf)\s*\{([^{}]*)\}")
_CHOICES = re.compile(
    r"(?:(?i:options?|choices?) )?"
    r"(?P<letters>\(?[A-Ea-e]\)?(?:(?:,? and |, ?| ?& ?| ?)\(?[A-Ea-e]\)?)*)"
)
_CHOICE_WITH_VALUE = re.compile(r"(?P<letters>\(?[A-E]\)|[A-E]:) +[^-+*/^=(].*")
_COUNTED = re.compile(r"(?P<value>[-\d.,/ ]*\d) +(?P<noun>[A-Za-z]{3,})")
_LABELLED = re.compile(r"(?P<noun>(?:\\?angle|∠) ?[A-Z]{1,3}|[A-Za-z]{3,}) ?= ?(?P<value>.+)")
_DECIMAL_COMMA = re.compile(r"(?:\w ?= ?)?-?\d+(?:,|\{,\})\d+")


@dataclass(frozen=True)
class Answer:
    """One way to read an answer."""

    meaning: Node | str  # a string is a word such as "prime"
    unit: Unit | None = None
    doubtful: bool = False  # too unlikely to earn a mark, but too likely to be called wrong


def read_answer(
    text: str, conventions: Conventions = DEFAULTS, *, calculus: bool = False
) -> list[Answer]:
    """List the readings of an answer, likeliest first; none if it is not an answer."""
    if len(text) > MAX_LENGTH:
        return []
    core = bare(text)
    words = plain_words(core)
    for pattern, meaning in phrases.WORDS.items():
        if re.fullmatch(pattern, words.rstrip("!"), re.IGNORECASE):
            return [Answer(meaning)]
    answers = []
    for spelling, unit, doubtful in _spellings(core, words, chatty=core != _unwrapped(clean(text))):
        try:
            candidates = read(spelling, conventions, calculus=calculus)
        except MathsError:
            continue
        answers += [Answer(c.node, unit, doubtful or i > 0) for i, c in enumerate(candidates)]
    if not answers and (value := _without_noun(words)):
        return read_answer(value, conventions, calculus=calculus)
    return [answer for answer in answers if not _is_algebra(answer)]


def _without_noun(words: str) -> str:
    """Take the value out of "12 sweets" or "area = 12"; empty for anything else."""
    found = _COUNTED.fullmatch(words) or _LABELLED.fullmatch(words)
    return found["value"] if found and found["noun"].lower() not in phrases.NOT_NOUNS else ""


def _is_algebra(answer: Answer) -> bool:
    """Tell that the m of x + 2m is no unit."""
    value = answer.meaning
    if isinstance(value, tree.Relation):
        value = value.sides[-1]
    return bool(answer.unit and isinstance(value, Node) and tree.variables(value))


def _spellings(core: str, words: str, chatty: bool) -> Iterator[tuple[str, Unit | None, bool]]:
    """Yield each text that the grammar might be given, with its unit and whether it is doubtful."""
    split = split_unit(words)
    if split and not split[1].may_be_letter:
        yield from ((value, split[1], False) for value in _with_commas(split[0]))
    for pattern, written in phrases.SPOKEN.items():
        core = re.sub(pattern, written, core, flags=re.IGNORECASE)
    if (number := CARDINALS.get(core.lower().removeprefix("-"))) is not None:
        core = "-" * core.startswith("-") + str(number)
    if re.search(r"\d!+$", core):
        yield from [(core.rstrip("!"), None, False)] if chatty else []
    yield from ((spelling, None, False) for spelling in _with_commas(core))
    if re.search(r"\d!+$", core):
        yield core.rstrip("!"), None, "=" not in core
    if split and split[1].may_be_letter:
        yield split[0], split[1], False


def _with_commas(text: str) -> list[str]:
    """Allow that 1,5 is a decimal in much of the world, and that 2,125 may be two numbers."""
    if _DECIMAL_COMMA.fullmatch(text):
        return [
            text,
            re.sub(r",|\{,\}", ".", text),
            *[text.replace(",", ", ")] * (",0" not in text),
        ]
    return [text]


def bare(text: str) -> str:
    """Take off the chat and the wrapping: "I got $x = 4$, right?" is x = 4."""
    text = " ".join(clean(text).replace("’", "'").strip().replace("\n", ", ").split())
    text = ", ".join(_boxes(text)) or text
    while True:
        shorter = _unwrapped(phrases.CLOSING.sub("", text))
        if (opening := phrases.OPENING.match(shorter)) and opening.end() < len(shorter):
            shorter = shorter[opening.end() :]
        if shorter == text:
            return text
        text = shorter


def plain_words(text: str) -> str:
    """Take LaTeX's text commands and spacing off, to leave the words in them."""
    return " ".join(re.sub(r"\\[ ,;!]|~", " ", _TEXT.sub(r" \1", text)).replace(r"\$", "$").split())


def choices(text: str) -> str:
    """Give the multiple-choice letters that were picked, as typed; empty for anything else."""
    words = plain_words(bare(text))
    found = _CHOICES.fullmatch(words) or _CHOICE_WITH_VALUE.fullmatch(words)
    return "".join(re.findall("[A-Ea-e]", found["letters"].replace("and", ""))) if found else ""


def _unwrapped(text: str) -> str:
    found = _DELIMITED.fullmatch(text.strip())
    return (found[found.lastindex or 0] if found else text).strip()


def _boxes(text: str) -> Iterator[str]:
    """Yield what is inside each \\boxed{...}."""
    for box in _BOX.finditer(text):
        depth = 1
        for at in range(box.end(), len(text)):
            depth += {"{": 1, "}": -1}.get(text[at], 0)
            if not depth:
                yield text[box.end() : at]
                break
