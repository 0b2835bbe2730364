"""Mark an answer that is a word or a short phrase: "trapezium", "not prime"."""

import re
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from core.maths import catalogue
from core.maths.marking import marks
from core.maths.marking.answers import bare, plain_words, without_reason
from core.maths.marking.expected import Expected
from core.maths.marking.spoken import in_figures
from core.maths.results import Mark

SPELT_NEARLY = 0.8
SHORTEST_MISSPELT = 6
VERDICTS = {"yes": "yes", "true": "yes", "no": "no", "false": "no"}


def content(text: str) -> list[str]:
    """List the words that carry an answer, with each term under its first name."""
    said = re.sub(r"(?<=[a-z])-(?=[a-z])", " ", plain_words(text).casefold().replace("’", "'"))
    said = " ".join(map(_spelt, re.findall(r"[^\W\d_][\w']*|[-−]?\d+(?:\.\d+)?|[<>=≤≥+×÷/]", said)))
    words = _any_term().sub(lambda found: _names()[found[0]], said).split()
    filler = _table()["filler"].split()
    return [w for w in words if w not in filler and w.removesuffix("s") not in filler] or words[-1:]


def mark_words(text: str, expected: Expected) -> Mark | None:
    """Mark by what the words affirm and deny; None if they say nothing that bears on the key."""
    ours, theirs = content(without_reason(bare(text))), content(expected.text)
    if ours and _singular(ours) == _singular(theirs):
        return marks.RIGHT
    if not ours or not theirs:
        return None
    size, wanted = (
        in_figures(bare(text).replace(",", "")),
        in_figures(expected.text.replace(",", "")),
    )
    if all(re.fullmatch(r"[\d./]+", each) for each in (size, wanted)):
        is_in_figures = re.search(r"\d", text) and not re.search(r"\d", expected.text)
        return marks.NOT_AS_ASKED if size == wanted and is_in_figures else marks.of(size == wanted)
    if expected.demands.task:
        first = content(re.split(r"[:,.(]| because ", expected.text)[0])
        if _singular(ours) == _singular(first):
            return marks.RIGHT
    said, known = _claims(ours), _claims(theirs)
    if ours[0] in VERDICTS and theirs[0] in VERDICTS and (said or len(ours) == 1):
        if VERDICTS[ours[0]] != VERDICTS[theirs[0]]:
            return marks.WRONG
        if len(ours) == 1:
            return marks.RIGHT
    is_plain = all(
        word in said or word in VERDICTS or word in _table()["negations"].split() or word.isdigit()
        for word in ours
    )
    if not (said and is_plain):
        return marks.WRONG if _is_another_name(ours, theirs, expected) else None
    verdicts = [_follows(term, is_so, known) for term, is_so in said.items()]
    if False in verdicts:
        return marks.WRONG
    # The engine's sentence gives reasons too, but a teacher's key holds only what she wants.
    is_whole = expected.demands.task and (any(said.values()) or _is_either_or(said, known))
    return marks.RIGHT if is_whole and all(verdicts) else marks.CANNOT_TELL


def _is_either_or(said: dict[str, bool], known: dict[str, bool]) -> bool:
    """Say whether denying these terms is a whole answer, as "not prime" is."""
    return all(len(_rivals(term)) == 1 or term in known for term in said)


def _is_another_name(ours: list[str], theirs: list[str], expected: Expected) -> bool:
    """Spot Sam for a key of Tom, where the question names them both."""
    names = {name.lower() for name in re.findall(r"\b[A-Z][a-z]+", expected.demands.wording)}
    return len(ours) == len(theirs) == 1 and {*ours, *theirs} <= names


def _follows(term: str, is_so: bool, known: dict[str, bool]) -> bool | None:
    if term in known:
        return known[term] == is_so
    return not is_so if any(known.get(rival) for rival in _rivals(term)) else None


def _claims(words: list[str]) -> dict[str, bool]:
    """Say of each term whether the words affirm it or deny it."""
    negations = _table()["negations"].split()
    return {
        word: not (at and words[at - 1] in negations)
        for at, word in enumerate(words)
        if _rivals(word) and not (word in negations and words[at + 1 :])
    }


def _singular(words: list[str]) -> str:
    return "".join(word.removesuffix("s") for word in words)


def _spelt(word: str) -> str:
    """Mend a slip in the spelling of a term, since it is the maths that is being marked."""
    known = [each for name in _names() for each in name.split()]
    if word in known or word.removesuffix("s") in known:
        return word if word in known else word.removesuffix("s")
    alike = [each for each in known if each[0] == word[0] and abs(len(each) - len(word)) < 3]
    close = set(get_close_matches(word, alike, 3, SPELT_NEARLY))
    return close.pop() if len(word) >= SHORTEST_MISSPELT and len(close) == 1 else word


@cache
def _table() -> dict[str, Any]:
    return dict(catalogue.read_table(Path(__file__).with_name("terms.toml")))


@cache
def _families() -> list[list[list[str]]]:
    return [[term.split("|") for term in family.split(", ")] for family in _table()["families"]]


@cache
def _names() -> dict[str, str]:
    terms = [term for family in _families() for term in family]
    return {name: term[0].replace(" ", "_") for term in terms for name in term}


@cache
def _any_term() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(_names(), key=len, reverse=True))})\b")


def _rivals(term: str) -> set[str]:
    families = ({_names()[each[0]] for each in family} for family in _families())
    return {other for family in families if term in family for other in family} - {term}
