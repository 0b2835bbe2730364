"""Splits a message into words, stops and whole pieces of maths."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence

from core.maths.errors import NotMaths
from core.maths.notation.signs import FUNCTIONS
from core.maths.requests.numerals import join_numerals, ordinal
from core.maths.requests.patterns import Token
from core.maths.requests.phrasebook import LETTER, phrasebook
from core.maths.requests.run_ons import part_run_ons

STOP = Token(",")  # every mark that ends a clause
SHORT_WORD = 2  # up to this length, a word beside a sign is a product: ax + by

_CHUNK = re.compile(
    r"""\$\$(?P<display>.+?)\$\$ | \$(?P<inline>[^$]+)\$(?!\d)
      | \\\[(?P<square>.+?)\\\] | \\\((?P<round>.+?)\\\)
      | (?P<environment>\\begin\{(?P<name>[a-z*]+)\}.+?\\end\{(?P=name)\})
      | (?P<plain>\n | [^\s$]+ | \$)""",
    re.VERBOSE | re.DOTALL,
)
_QUESTION_NUMBER = re.compile(
    r"""\A\s*(?: (?:q|qn|no)\.?\s?\d{1,3}[a-z]?(?:[.):]\s*|\s+(?=[a-z]{3}|\d)) | \#\d{1,3}[.):]?\s+
               | \d{1,3}[a-z]?[.)]\s+ | (?:[a-h]|i{1,3}|iv)[.)]\s+
               | \((?:[a-h]|i{1,3}|iv)\)\s+ | \(\d{1,3}\)\s+(?=[a-z]{4}) ){1,2}
        (?![\s+*/^=<>×÷)]|-\s)""",
    re.VERBOSE | re.IGNORECASE,
)
_OPTIONS = re.compile(
    r"(?<!\S)\(?(?:a[).]\s.*\s\(?b[).]|i\)\s.*\s\(?ii\))\s", re.IGNORECASE | re.DOTALL
)
_TABLE_ROW = re.compile(
    r"^(?=.*\w \| \w|.*\) \| \w)[^=<>\n]*(?:\([^()\n]*\))?[^=<>\n]*$", re.MULTILINE
)
_TIDYING: tuple[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]], ...] = (
    (re.compile(r"=\s*_{2,}"), "= ?"),  # a blank to fill in
    (re.compile(r"(=[^=]*[\d)]) ([a-z]|d[a-z]/d[a-z]) ?= ?\?"), r"\1, find \2"),
    (re.compile(r"\b(solution|root|value|answer|zero|law|rule)\(s\)"), r"\1s"),
    (re.compile(r"\$([a-z])\$(?=-[a-z]{3}|th\b)"), r"\1"),  # $x$-values, $n$th
    (re.compile(r"\b([xy])- (?=[a-z]{4})"), r"\1-"),  # y- intercept
    (re.compile(r"\$([A-Za-z]{3,})\$"), lambda m: m[1] if _words_in(m[1]) else m[0]),  # $Find$
    (re.compile(r"(?<!\S)(?:[:;]-?[()DP]+|:'\(|T_T)(?!\S)"), ""),  # smileys
    (_QUESTION_NUMBER, ""),
)
_ASIDE = re.compile(r"(?<!\S)[(\[]([^()\[\]]+)[)\]](?![^\s.,:?])")
_INITIALS = re.compile(r"\d*(?:[A-Za-z]\.){2,}")  # d.p., H.C.F.
_TRAILING_STOP = re.compile(r"(?:[,;:?]|(?<!\.)\.(?!\.)|(?<=[a-zA-Z]{2})[!.]|!(?=[!?]))[,;:?!.]*$")
_GLUED = re.compile(r"([A-Za-z]{4,})[:,.]?(?![A-Za-z'’-])(.+)|(\d+)(d\.?p|s\.?f)", re.DOTALL)
_SIGN_AT_END = re.compile(r"[-+*/^=<>×÷·−≤≥≠(\[{]$")
_SIGN_AT_START = re.compile(r"[+*/^=<>×÷·≤≥≠)\]}]|[-−]$")


def tokenise(text: str) -> list[Token]:
    """Split cleaned text. Whatever is not a word of the vocabulary is offered as maths."""
    if _OPTIONS.search(text):
        raise NotMaths("That has several parts or options.")
    if len(_TABLE_ROW.findall(text)) > 1:
        raise NotMaths("That is a table.")
    for shape, tidied in _TIDYING:
        text = shape.sub(tidied, text)
    text = _ASIDE.sub(_unbracket_words, text)
    tokens: list[Token] = []
    plain: list[str] = []
    for chunk in _CHUNK.finditer(text):
        if chunk["plain"]:
            plain += _split_chunk(chunk["plain"])
        else:
            tokens += [*_plain_tokens(plain), *_delimited(chunk[chunk.lastgroup or 0])]
            plain = []
    return join_numerals([*tokens, *_plain_tokens(plain)])


def depth(text: str) -> int:
    """Count the brackets that are still open at the end of the text."""
    return sum(map(text.count, "([{")) - sum(map(text.count, ")]}"))


def is_open_ended(maths: str) -> bool:
    """Tell whether the maths ends on a sign that needs something after it."""
    return bool(_SIGN_AT_END.search(maths))


def _words_in(chunk: str) -> list[str]:
    """Spell a chunk as words of the vocabulary; none if any part of it is not one."""
    book = phrasebook()
    folded = unicodedata.normalize("NFD", chunk.lower())
    folded = re.sub(r"(?<=[a-z])[\u0300-\u036f]|(?<=[a-z])['.](?=[a-z])|^[\"“]|[\"”]$", "", folded)
    parts = re.split("[-/]", book.spellings.get(folded, folded))
    words = " ".join(book.spellings.get(part, part) for part in parts).split()
    known = all(word in book.words or ordinal(word) for word in words)
    long_enough = max(map(len, parts)) > (1 if len(parts) == 1 else SHORT_WORD)
    return words if known and long_enough and all(parts) else []


def _unbracket_words(aside: re.Match[str]) -> str:
    """Turn "(to 2 dp)" into a clause, and leave "(2 plus 3)" as it is."""
    parts = [part for chunk in aside[1].split() for part in _split_chunk(chunk) if part != ","]
    wordy = parts and any(len("".join(_words_in(part))) > 1 for part in (parts[0], parts[-1]))
    is_sum = re.search(r"[-+=]", aside[1]) and not any(len(part) > 3 for part in parts)
    return f", {aside[1]} ," if wordy and not is_sum else aside[0]


def _split_chunk(chunk: str) -> list[str]:
    """Part a chunk from the stop after it, and a word from maths typed against it."""
    if chunk in ("", ":"):
        return list(chunk)
    if _INITIALS.fullmatch(chunk):
        return _split_chunk(chunk.replace(".", ""))
    if stop := _TRAILING_STOP.search(chunk):
        return [*_split_chunk(chunk[: stop.start()]), stop[0] if stop[0] in ",;" else "."]
    if glued := _GLUED.fullmatch(chunk):
        first, second = (part for part in glued.groups() if part)
        is_call = first.lower() in FUNCTIONS and second.startswith("(")
        if not is_call and not _words_in(chunk) and _words_in(first if glued[1] else second):
            return [first, second]
    return [chunk]


def _delimited(maths: str) -> Iterator[Token]:
    maths = re.sub(r"^(?:\s|\\[ ,;!])+|(?:\s|\\[ ,;!])+$", "", maths)
    if named := re.fullmatch(rf"({LETTER})\s*:\s(.*=.*)", maths, re.DOTALL):
        yield from (Token(maths=named[1]), STOP)
        maths = named[2]
    bare = re.sub(r"(?<!\.)(?<!\\right)[.,?:]$", "", maths).strip()
    if bare:
        yield Token(maths=bare)
    if bare != maths:
        yield STOP


def _plain_tokens(chunks: Sequence[str]) -> list[Token]:
    tokens: list[Token] = []
    run: list[str] = []
    for at, chunk in enumerate(chunks):
        following = chunks[at + 1] if at + 1 < len(chunks) else ""
        words = _as_words(chunk, " ".join(run), following)
        if words:
            tokens += [*_run_tokens(run, tokens), *map(Token, words)]
            run = []
        else:
            run.append(phrasebook().notation.get(chunk.lower(), chunk))
    return tokens + _run_tokens(run, tokens)


def _as_words(chunk: str, before: str, after: str) -> list[str]:
    """Decide, from its neighbours, whether a chunk is words or carries on the maths."""
    if chunk in (",", ";"):
        return [] if depth(before) > 0 and after and not _words_in(after) else [STOP.word]
    if chunk == "\n":
        return [] if is_open_ended(before) or (depth(before) > 0 and after) else [STOP.word]
    if chunk == ":" and before and after[:1].isdigit() and before[-1].isdigit():
        return []
    if not chunk.strip(":?!") or chunk == "." or (chunk in "-–—" and not after):
        return [] if chunk == "-" and before else [STOP.word]
    if chunk == "&":
        return ["and"]
    beside_sign = is_open_ended(before) or _SIGN_AT_START.match(after)
    return [] if len(chunk) <= SHORT_WORD and beside_sign else _words_in(chunk)


def _run_tokens(run: list[str], earlier: Sequence[Token]) -> list[Token]:
    """Make one piece of maths of a run of chunks, less any letter at its edge that is a word."""
    if len(run) > 1 and _stands_apart(run[0], run[1], earlier):
        return [_maths(run[:1]), *_run_tokens(run[1:], ())]
    if len(run) > 1 and run[-1] in ("a", "i", "I") and re.search(r"[\d)]$", run[-2]):
        return [_maths(run[:-1]), _maths(run[-1:])]
    return [_maths(run)] if run else []


def _stands_apart(first: str, second: str, earlier: Sequence[Token]) -> bool:
    named = [token.word for token in earlier[-2:]] == ["solve", "for"]
    return named and bool(re.fullmatch(LETTER, first)) and not _SIGN_AT_START.match(second)


def _maths(run: Sequence[str]) -> Token:
    text = part_run_ons(" ".join(run).replace(" ,", ",").replace(" \n", ""))
    return Token(text.lower() if text.isalpha() else "", text)
