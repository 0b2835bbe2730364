"""Find an entry by one of its names, or by the left side of one of its formulas."""

import re
import unicodedata
from difflib import SequenceMatcher, get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

from core.knowledge.book.entries import Entry, entries

LONGEST_LOOK_UP = 160

# These ask for a formula, without saying which.
_KINDS = frozenset(
    "formula formulas formulae rule rules law laws theorem theorems identity identities".split()
)
_NEED_A_KIND = """product quotient power chain sine cosine sin cos remainder factor section sign
    king log index logarithm distributive euler""".split()
_FILLER = frozenset(
    """a an the of for to in on from and or with between is are was what whats which i me we you u
    can could do does please pls plz tell give show state remind need want know forgot forget
    again find finding calculate calculating get work out use using used its it s hey hi ok so
    define write down look up how about""".split()
)
_SHORT_FORMS = {
    "ap": "arithmetic progression",
    "gp": "geometric progression",
    "trig": "trigonometric",
    "trigonometry": "trigonometric",
    "center": "centre",
    "sd": "standard deviation",
    "eqn": "equation",
    "csa": "curved surface area",
    "tsa": "total surface area",
    "matrices": "matrix",
}
_WORD = re.compile(r"[^\W_]+|[=<>+*/^√]")
_MEAN_AS_A_VERB = re.compile(r"\bwhat (?:do|does|did)\b(.{0,80}?)\bmean\b", re.IGNORECASE)
_SYMBOL = re.compile(r"(?:arc)?(?:sin|cos|tan|sec|csc|cot)h?|sqrt|ln|log|theta|pi|\S")

Words = frozenset[str]


class Name(NamedTuple):
    text: str
    words: Words
    entry: Entry


def look_up(text: str) -> Entry | None:
    """Find the entry that a message asks for, if that accounts for every word of it."""
    if len(text) > LONGEST_LOOK_UP:
        return None
    asked = _spelt_right(_words(text))
    named = [name for name in _names() if name.words == asked] or [
        # "Surface area and volume of a cone" is asked for by a mixture of its names.
        name
        for name in _names()
        if len(name.words) > 1 and name.words < asked <= _all(name.entry)
    ]
    if named:
        return _fullest(named, text).entry
    return _by_left_side().get(_shape(text)) if names_a_formula(text) else None


def search(text: str) -> tuple[Entry, float] | None:
    """Find the entry that a text is about, with the share of the text's words that name it."""
    asked = _spelt_right(_words(text)) if len(text) <= LONGEST_LOOK_UP else _words(text)
    # One word, such as "mean", may be there in its everyday sense.
    named = [n for n in _names() if n.words <= asked and (len(n.words) > 1 or n.words == asked)]
    if not named:
        return None
    name = _fullest(named, text)
    return name.entry, round(len(name.words) / len(asked), 3)


def is_for_the_book(text: str, engine_solves_it: bool) -> bool:
    """Catch look-ups that the engine takes amiss, as it does "cos 2x formula" for a sum."""
    return (not engine_solves_it or names_a_formula(text)) and look_up(text) is not None


def names_a_formula(text: str) -> bool:
    """Say whether a message has a word such as "formula" or "theorem"."""
    return not _KINDS.isdisjoint(_split(text))


def is_term(word: str) -> bool:
    """Say whether a word is in the name of any entry."""
    return stem(word.lower()) in _vocabulary()


def _fullest(names: list[Name], text: str) -> Name:
    """Settle a tie by spelling: the sum of squares has the same words as the square of a sum."""
    typed = text[:LONGEST_LOOK_UP].lower()
    return max(names, key=lambda n: (len(n.words), SequenceMatcher(None, n.text, typed).ratio()))


def _split(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.lower().replace("×", "x"))
    return _WORD.findall("".join(c for c in plain if not unicodedata.combining(c)))


def _words(text: str) -> Words:
    text = _MEAN_AS_A_VERB.sub(r"\1", text)
    spelt_out = (part for word in _split(text) for part in _SHORT_FORMS.get(word, word).split())
    words = [word for word in spelt_out if word not in _FILLER]
    stems = {stem(word) for word in words if word not in _KINDS}
    # "The product rule" is not every product, nor "the sine rule" every sine.
    is_bare = (
        len(stems) == 1 and stems <= set(map(stem, _NEED_A_KIND)) and not _KINDS.isdisjoint(words)
    )
    return frozenset(stems | {"rule"} if is_bare else stems)


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    from snowballstemmer.english_stemmer import EnglishStemmer  # direct maths never needs it

    return str(EnglishStemmer().stemWord(word))


def _spelt_right(words: Words) -> Words:
    def nearest(word: str) -> str:
        doubtful = len(word) > 5 and word not in _vocabulary()
        close = get_close_matches(word, _vocabulary(), n=1, cutoff=0.86) if doubtful else []
        return close[0] if close else word

    return frozenset(map(nearest, words))


@cache
def _names() -> list[Name]:
    return [Name(n.lower(), _words(n), e) for e in entries().values() for n in (e.name, *e.words)]


@cache
def _all(entry: Entry) -> Words:
    return frozenset().union(*map(_words, (entry.name, *entry.words)))


@cache
def _vocabulary() -> Words:
    return frozenset().union(*(name.words for name in _names()))


@cache
def _by_left_side() -> dict[str, Entry]:
    """Index the identities, whose left sides mean the same whatever their letters are."""
    identities = [e for e in entries().values() if not (e.let or e.figure or e.unproved)]
    return {_shape(f.partition("=")[0]): e for e in reversed(identities) for f in e.formulas}


def _shape(text: str) -> str:
    """Write the maths in a text with its letters renamed: "formula for sin(x+y)" is sinA+B."""

    def unless_filler(word: re.Match[str]) -> str:
        return "" if word[0] in _FILLER | _KINDS else word[0]

    text = text.lower().replace("²", "^2").replace("³", "^3").replace("−", "-")
    maths = re.sub(r"[\s()?:.*]", "", re.sub(r"'s\b|[a-z]{2,}", unless_filler, text))
    letters: dict[str, str] = {}
    return "".join(
        letters.setdefault(symbol, chr(ord("A") + len(letters)))
        if symbol == "theta" or (len(symbol) == 1 and symbol.isalpha())
        else symbol
        for symbol in _SYMBOL.findall(maths)
    )
