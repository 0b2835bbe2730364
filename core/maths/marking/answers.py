"""Read what was typed as an answer: the maths, without the chat round it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.maths import tree
from core.maths.errors import MathsError
from core.maths.marking import phrases
from core.maths.marking.quantities import amounts
from core.maths.marking.spoken import in_figures
from core.maths.notation import clean, read
from core.maths.results import Conventions
from core.maths.tree import Node
from core.maths.units import Unit, units_at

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
_COUNTED = re.compile(r"(?P<value>[-\d.,/ ]*\d) +(?P<noun>[A-Za-z]{3,}(?: [a-z]{3,})?)")
_LABELLED = re.compile(r"(?P<noun>(?:\\?angle|∠) ?[A-Z]{1,3}|[A-Za-z]{3,}) ?= ?(?P<value>.+)")
_TIGHT_COMMA = re.compile(r"(?<![\d,.])(\d+),(\d+)(?![.,]?\d)")
_SPACED = re.compile(r"-?[\d.]+(?: -?[\d.]+)+")
_DECIMAL_COMMA = re.compile(r"(?:\w ?= ?)?-?\d+(?:,|\{,\})\d+")


@dataclass(frozen=True)
class Answer:
    """One way to read an answer."""

    meaning: Node | str  # a string is a word such as "prime"
    unit: Unit | None = None
    doubtful: bool = False  # too unlikely to earn a mark, but too likely to be called wrong
    may_be_letter: bool = False  # its unit is the m of 5m
    is_mixed: bool = False  # it was written in two units: 1 h 50 min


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
    chatty = core != _unwrapped(clean(text))
    for spelling, shape in _spellings(core, words, chatty):
        try:
            candidates = read(spelling, conventions, calculus=calculus)
        except MathsError:
            continue
        answers += [
            replace(shape, meaning=each.node, doubtful=shape.doubtful or at > 0)
            for at, each in enumerate(candidates)
        ]
    if not answers and (value := _without_words(words)) != words:
        return read_answer(value, conventions, calculus=calculus)
    return [answer for answer in dict.fromkeys(answers) if not _is_algebra(answer)]


def without_reason(text: str) -> str:
    """Take off a reason that follows an answer. A unit in brackets only loses its brackets."""
    front, _, inside = text.removesuffix(")").rpartition(" (")
    if front[-1:].isdigit() and inside and units_at(inside)[1] == len(inside) > 0:
        return f"{front} {inside}" if len(inside) > 1 else text
    return text if inside.lower() in phrases.NOT_NOUNS else phrases.REASON.sub("", text)


def _without_words(words: str) -> str:
    """Take the value out of "12 sweets", "area = 12" or "12 because…"."""
    if (shorter := without_reason(words)) != words:
        return shorter
    found = _COUNTED.fullmatch(in_figures(words)) or _LABELLED.fullmatch(words)
    is_noun = found and not set(found["noun"].lower().split()) & phrases.NOT_NOUNS
    if not found or not is_noun:
        return words
    first = found["noun"].split()[0]
    has_unit = found.re is _COUNTED and " " in found["noun"] and units_at(first)[1] == len(first)
    return f"{found['value']} {first}" if has_unit else found["value"]


def _is_algebra(answer: Answer) -> bool:
    """Tell that the m of x + 2m is no unit."""
    value = answer.meaning
    if isinstance(value, tree.Relation):
        value = value.sides[-1]
    return bool(answer.unit and isinstance(value, Node) and tree.variables(value))


def _spellings(core: str, words: str, chatty: bool) -> Iterator[tuple[str, Answer]]:
    """Yield each text that the grammar might be given, with its unit and whether it is doubtful."""
    plain = Answer("")
    measured = [
        (spelling, Answer("", each.unit, False, each.may_be_letter, each.is_mixed))
        for each in amounts(words) or amounts(in_figures(words))
        for spelling in _with_commas(_in_signs(in_figures(each.value)))
    ]
    yield from (each for each in measured if not each[1].may_be_letter)
    if measured and re.search(r"[£$€₹°]", words):
        return
    spoken, core = _in_signs(in_figures(core)), _in_signs(core)
    if spoken != core:
        yield spoken, plain
    if re.search(r"\d!+$", core):
        yield from [(core.rstrip("!"), plain)] if chatty else []
    yield from ((spelling, plain) for spelling in _with_commas(core))
    if re.search(r"\d!+$", core):
        yield core.rstrip("!"), Answer("", doubtful="=" not in core)
    if _SPACED.fullmatch(core) and " -" not in core:
        yield core.replace(" ", ", "), plain
    yield from (each for each in measured if each[1].may_be_letter)


def _in_signs(text: str) -> str:
    for pattern, written in phrases.SPOKEN.items():
        text = re.sub(pattern, written, text, flags=re.IGNORECASE)
    return text


def _with_commas(text: str) -> list[str]:
    """Allow that 1,5 is a decimal in much of the world, and that 2,125 may be two numbers."""
    if _DECIMAL_COMMA.fullmatch(text):
        return [
            text,
            re.sub(r",|\{,\}", ".", text),
            *[text.replace(",", ", ")] * (",0" not in text),
        ]
    pointed = with_points(text)
    return [text] if pointed == text else [pointed, text]


def with_points(text: str) -> str:
    """Read the commas of "x = 1,5 or x = 2,5" as points, since something else parts its values."""
    outside = re.sub(r"[(\[{][^;]*?[)\]}]", "", text)
    is_parted = re.search(r";|, | (?:or|and) |[<>≤≥]", outside) and _TIGHT_COMMA.search(outside)
    if not is_parted or re.search(r"\d,\d{3}\b", outside):
        return text
    return _TIGHT_COMMA.sub(r"\1.\2", text)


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
