"""Find an entry by one of its names, or by the left side of one of its formulas."""

import re
import unicodedata
from difflib import get_close_matches
from functools import cache, lru_cache

import snowballstemmer

from core.knowledge.book.entries import Entry, entries

LONGEST_LOOK_UP = 160

# These ask for a formula, without saying which.
_KINDS = frozenset(
    "formula formulas formulae rule rules law laws theorem theorems identity identities".split()
)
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
_SYMBOL = re.compile(r"(?:arc)?(?:sin|cos|tan|sec|csc|cot)h?|sqrt|ln|log|theta|pi|\S")
_STEMMER = snowballstemmer.stemmer("english")

Words = frozenset[str]


def look_up(text: str) -> Entry | None:
    """Find the entry that a message asks for, if that accounts for every word of it."""
    if len(text) > LONGEST_LOOK_UP:
        return None
    asked = _spelt_right(_words(text))
    named = [(len(name), entry) for name, entry in _names() if name == asked]
    # "Volume and surface area of a cone" is also asked for as a mixture of its names.
    named += [
        (0, entry) for name, entry in _names() if len(name) > 1 and name < asked <= _all(entry)
    ]
    if named:
        return max(named, key=lambda match: match[0])[1]
    return _by_left_side().get(_shape(text)) if names_a_formula(text) else None


def search(text: str) -> tuple[Entry, float] | None:
    """Find the entry that a text is about, with the share of the text's words that name it."""
    asked = _spelt_right(_words(text)) if len(text) <= LONGEST_LOOK_UP else _words(text)
    # One word, such as "mean", may be there in its everyday sense.
    named = [(n, entry) for n, entry in _names() if n <= asked and (len(n) > 1 or n == asked)]
    if not named:
        return None
    name, entry = max(named, key=lambda match: len(match[0]))
    return entry, round(len(name) / len(asked), 3)


def names_a_formula(text: str) -> bool:
    """Say whether a message has a word such as "formula" or "theorem"."""
    return not _KINDS.isdisjoint(_split(text))


def is_term(word: str) -> bool:
    """Say whether a word is in the name of any entry."""
    return _stem(word.lower()) in _vocabulary()


def _split(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", text.lower().replace("×", "x"))
    return _WORD.findall("".join(c for c in plain if not unicodedata.combining(c)))


def _words(text: str) -> Words:
    spelt_out = (part for word in _split(text) for part in _SHORT_FORMS.get(word, word).split())
    words = [word for word in spelt_out if word not in _FILLER]
    stems = {_stem(word) for word in words if word not in _KINDS}
    # "The product rule" is not every product, nor "the sine rule" every sine.
    is_bare = len(stems) == 1 and stems <= _NEED_A_KIND and not _KINDS.isdisjoint(words)
    return frozenset(stems | {"rule"} if is_bare else stems)


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    return str(_STEMMER.stemWord(word))


_NEED_A_KIND = frozenset(
    map(
        _stem,
        """product quotient power chain sine cosine sin cos remainder factor section sign king log
        index logarithm distributive euler""".split(),
    )
)


def _spelt_right(words: Words) -> Words:
    def nearest(word: str) -> str:
        doubtful = len(word) > 5 and word not in _vocabulary()
        close = get_close_matches(word, _vocabulary(), n=1, cutoff=0.86) if doubtful else []
        return close[0] if close else word

    return frozenset(map(nearest, words))


@cache
def _names() -> list[tuple[Words, Entry]]:
    return [(_words(name), e) for e in entries().values() for name in (e.name, *e.words)]


@cache
def _all(entry: Entry) -> Words:
    return frozenset().union(*map(_words, (entry.name, *entry.words)))


@cache
def _vocabulary() -> Words:
    return frozenset().union(*(name for name, _ in _names()))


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
