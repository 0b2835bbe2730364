"""Mark a typed answer against a typed key."""

import re
from dataclasses import replace

from core.maths.marking import marks
from core.maths.marking.answers import bare, choices, plain_words, read_answer
from core.maths.marking.demands import REWRITING
from core.maths.marking.expected import Expected
from core.maths.marking.keys import expected_of
from core.maths.marking.options import labels_in, options_in, picked
from core.maths.marking.typed import mark_typed
from core.maths.marking.words import content
from core.maths.results import Key, Mark

MOST_WORDS = 3
NO_ANSWER = "There is no answer in it for me to mark against."
NEEDS_A_PERSON = "I can't tell when a student's words mean the same as yours, so you would mark it."
_OPEN_ENDED = re.compile(
    r"\b(?:see|vary|varies|own|any(?! order| real)|e\.?g|example|proof|shown|diagram|drawing"
    r"|sketch|explanation|check|tb[acd]|n/a)\b",
    re.IGNORECASE,
)


def why_unmarkable(key: Key) -> str:
    """Say why tries could not be marked against a key; empty if they can."""
    if _right_options(key) or choices(key.text):
        return ""
    expected = expected_of(key)[0]
    if expected.demands.type != "word":
        return ""
    words = content(expected.text)
    if not words:
        return NO_ANSWER
    is_short = len(words) <= MOST_WORDS or expected.demands.says(r"\bin words\b")
    is_plain = not _OPEN_ENDED.search(expected.text) and not re.search(r"[\d(]", expected.text)
    return "" if is_short and is_plain else NEEDS_A_PERSON


def mark_against(text: str, key: Key | str) -> Mark:
    """Mark by meaning, then by the form that the question asks for or the key has."""
    key = Key(key) if isinstance(key, str) else key
    if right := _right_options(key):
        return _mark_choice(text, right, key)
    wanted, letters = choices(key.text), choices(text)
    if letters and (len(wanted) == 1 or wanted.isupper()):
        return marks.of(set(letters.upper()) == set(wanted.upper()))
    if wanted.isupper() and key.question and not re.search("[A-Za-z]", bare(text)):
        return marks.WHICH_LETTER
    found = [_mark(text, expected) for expected in expected_of(key)]
    return next((mark for mark in found if mark.credit), found[0])


def _mark(text: str, expected: Expected) -> Mark:
    typed = _squeezed(text)
    is_the_key = bool(typed) and typed == _squeezed(expected.text)
    mark = mark_typed(text, expected)
    if mark is None:
        is_readable = expected.keys or expected.parts or content(expected.text)
        unread = marks.UNREADABLE if is_readable else marks.UNREADABLE_KEY
        return marks.RIGHT if is_the_key and is_readable else unread
    copied = rf"(?<![\w./:]){re.escape(bare(text))}(?![\w/:%]|\.\d)"
    is_copied = expected.demands.says(REWRITING) and expected.demands.says(copied)
    if mark.credit and is_copied and not (is_the_key or expected.parts):
        return mark if typed in _squeezed(expected.text) else marks.NOT_AS_ASKED
    return mark


def _squeezed(text: str) -> str:
    return "".join(plain_words(bare(text)).casefold().split())


def _is_worth(key: Key, text: str, value: str) -> bool:
    found = mark_typed(text, expected_of(Key(value, conventions=key.conventions))[0])
    return bool(found and found.correct)


def _right_options(key: Key) -> set[str]:
    """Give the labels of the right options; none if the question is not multiple-choice."""
    options = options_in(key.question)
    if not options:
        return set()
    if named := labels_in(key.text, options):
        return named
    # Small letters and numbers more often label the parts of a question.
    is_lettered = re.search(r"(?<![A-Za-z])B[).:\]]", key.question)
    found = picked(key.text, options, lambda text, value: _is_worth(key, text, value))
    return found if is_lettered and found and len(found) == 1 else set()


def _mark_choice(text: str, right: set[str], key: Key) -> Mark:
    options = options_in(key.question)
    found = picked(text, options, lambda text, value: _is_worth(key, text, value))
    if found is None or (found > right and not labels_in(text, options)):
        return marks.WHICH_LETTER
    if found:
        others = (_right_options(replace(key, text=each)) for each in key.also_right)
        return marks.TOO_FEW if found < right else marks.of(found == right or found in others)
    values = [mark_against(text, options[label]) for label in right]
    is_wrong = len(right) == 1 and values[0] == marks.WRONG and read_answer(text)
    return marks.WRONG if is_wrong else marks.WHICH_LETTER
