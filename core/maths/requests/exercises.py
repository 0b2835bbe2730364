"""Finds an exercise's own question among what its book prints round it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from core.maths.requests.asides import Trimmed, is_preamble, trimmings, word_class, words_of
from core.maths.requests.numerals import NUMBER_WORDS
from core.maths.requests.patterns import Token
from core.maths.requests.tokens import STOP

_HINT = re.compile(r"[(\[]\s*Hint\b.*[)\]]\.?\s*\Z|\bHint:.*\Z", re.DOTALL | re.IGNORECASE)
_STATEMENT = re.compile(r"[=<>≤≥≠]|\\(?:[lgn]eq?|[lg]t|in)(?![a-z])|[\[(].*,.*[\])]")
_DEFINED = re.compile(r"(?<![\w\\^{])(?<!\\[a-z]{3} )([A-Za-z])(?:\([a-z]\))? ?=")
_ANGLES = re.compile(r"sin|cos|tan|sec|csc|cot")
_POINTER = re.compile(
    r"\b(?:this|that|each|the) (number|decimal|fraction|percent|percentage|amount|figure)\b"
)
_REWRITING = re.compile(r"\A(?:.*exercises?, )?(?:round|convert|write|express)\b", re.IGNORECASE)
_DATE = re.compile(
    r"\b(?:[Ii]n|[Ss]ince|the|year|(?:start|end) of|[A-Z][a-z]+ \d\d?,) (?:19|20)\d\d\b(?! \w+s\b)"
)
_RUN_ON = re.compile(r"\b(decimal|fraction|percent|percentage|notation|digits) (?=[A-Z][a-z ])")
_IN_WORDS = "|".join(sorted(NUMBER_WORDS, key=len, reverse=True))
_NUMBER = re.compile(
    rf"\$[^$]*\\[^$]+\$|-?\d(?:[\d,./]*\d)?%?(?: (?:thousand|[mb]illion))?"
    rf"|\b(?:{_IN_WORDS})(?:(?:,? |-| and )(?:{_IN_WORDS})\b)+"
)


def own_questions(text: str) -> Iterator[Trimmed]:
    """Yield the message with less and less of what is beside the question."""
    seen = {text, ""}
    bare = _HINT.sub("", text).strip()
    for exercise in (Trimmed(bare), *_after_headings(bare), *_number_from_a_story(bare)):
        for trimmed in trimmings(exercise.text):
            if trimmed.text not in seen:
                seen.add(trimmed.text)
                yield Trimmed(trimmed.text, trimmed.notes | exercise.notes)


def _sentences(text: str) -> list[str]:
    """A sentence may end inside its last formula, or have no stop before "What"."""
    pieces = words_of(text)
    cuts = [
        piece.end()
        for (token, piece), (following, next_piece) in pairwise(pieces)
        if (token == STOP and piece[0] in ".:?")
        or (token.maths and next_piece[0].istitle() and following.word in word_class("asking"))
    ]
    return [text[a:b].strip() for a, b in zip([0, *cuts], [*cuts, None], strict=True)]


def _tokens(text: str) -> list[Token]:
    return [token for token, piece in words_of(text) if piece[0] != ":"]


def _after_headings(text: str) -> Iterator[Trimmed]:
    """Drop the instructions that a set of exercises shares, where this one has its own."""
    sentences = _sentences(text)
    shared = [at for at, each in enumerate(sentences) if is_preamble(_tokens(each))]
    kept: list[str] = []
    for at, sentence in enumerate(sentences[:-1]):
        heading, own = _tokens(sentence), " ".join(sentences[at + 1 :])
        is_background = any(at < place for place in shared)
        if not (is_background or _is_a_heading(heading, own, bool(shared))):
            return
        if _bears_on(heading, own):
            kept.append(sentence)
        if len(kept) > at:
            continue
        if any(at < place for place in shared[:1]):
            yield Trimmed(" ".join([*kept, own]))
        elif _asks_for_itself(_tokens(own)):
            yield Trimmed(" ".join([*kept, own]), frozenset({"own_instruction"}))


def _is_a_heading(tokens: Sequence[Token], own: str, is_from_a_book: bool) -> bool:
    """A heading tells the reader to do something. A statement may matter, though it has no number.

    Where no book's preamble shows it to be shared, it must only announce what the exercise asks.
    """
    words = [token.word for token in tokens]
    if is_preamble(tokens) and STOP in tokens:
        words = words[tokens.index(STOP) + 1 :]
    if is_from_a_book:
        commands = word_class("asking") - word_class("questioning") | word_class("urging")
        return not commands.isdisjoint(words[:1]) or "you will" in " ".join(words)
    said_again = {token.word for token in _tokens(own)} | {STOP.word, "the", "each"}
    return words[:1] in (["check"], ["recall"]) or (
        not word_class("asking").isdisjoint(words[:1]) and set(words[1:]) <= said_again
    )


def _bears_on(heading: Sequence[Token], own: str) -> bool:
    """Tell whether a heading limits the answer, or gives a value that the exercise may use."""
    barred = word_class("telling") | word_class("shaping") | word_class("narrowing")
    if any(token.word in barred | NUMBER_WORDS - {"one", "two"} for token in heading):
        return True
    maths = " ".join(token.maths for token in _tokens(own))
    for given in (token.maths for token in heading if token.maths):
        if "=" in given and not re.search(r"[<>≤≥]|\\[lg]e", given):
            names = set(_DEFINED.findall(given)) - set(re.findall(r"([a-z])\([a-z]\) ?=", maths))
            is_tied = bool(names & _letters(maths))
        elif _STATEMENT.search(given):
            is_tied = not _letters(given) or bool(
                _letters(given) & _letters(maths) or _ANGLES.search(own)
            )
        else:
            is_tied = bool(re.fullmatch(r"[-$\d.,/%°]+", given))
        if is_tied:
            return True
    return False


def _letters(maths: str) -> set[str]:
    spelt = re.sub(r"\\?theta", "θ", maths)
    return set(re.findall(r"[^\W\d_π]", re.sub(r"\\[a-z]+", "", spelt)))


def _asks_for_itself(tokens: Sequence[Token]) -> bool:
    """Tell "Divide: 6/4" from "Simplify your answer. 6/4", which only adds to an instruction."""
    seen_maths = False
    for _, group in groupby(tokens, key=STOP.__eq__):
        clause = list(group)
        words = {token.word for token in clause}
        has_maths = any(token.maths for token in clause)
        if words.isdisjoint({"answer", "answers", "result", "results", "your", "it"}):
            asking = word_class("asking") - {"is", "are"} if has_maths else word_class("wanting")
            if words & asking and (has_maths or seen_maths):
                return True
        seen_maths |= has_maths
    return False


def _number_from_a_story(text: str) -> Iterator[Trimmed]:
    """Read "Round this number to the nearest pound", after a story that has just one."""
    sentences = _sentences(_RUN_ON.sub(r"\1. ", text))
    orders = [each for each in sentences if _REWRITING.match(each)]
    if len(orders) != 1 or len(sentences) < 2 or "?" in text:
        return
    story = _DATE.sub("", " ".join(each for each in sentences if each not in orders))
    numbers, order = _NUMBER.findall(story), orders[0]
    if pointer := _POINTER.search(order):
        numbers = [n for n in numbers if "%" in n or not pointer[1].startswith("percent")]
        if len(numbers) == 1:
            yield Trimmed(f"{order[: pointer.start()]}{numbers[0]}{order[pointer.end() :]}")
    elif (own := _NUMBER.findall(order)) and own[0] in numbers:
        yield Trimmed(order)
