"""Mark a typed answer against a typed key."""

from core.maths.marking import marks
from core.maths.marking.answers import DEFAULTS, bare, choices, plain_words, read_answer
from core.maths.marking.judging import judge
from core.maths.results import Key, Mark


def why_unmarkable(key: Key) -> str:
    """Say why tries could not be marked against a key; empty if they can."""
    return "" if choices(key.text) or read_answer(key.text) else marks.UNREADABLE_KEY.say


def mark_against(text: str, key: Key | str) -> Mark:
    """Mark by meaning, then by the form that the key has."""
    key, conventions = (key, DEFAULTS) if isinstance(key, str) else (key.text, key.conventions)
    wanted, picked = choices(key), choices(text)
    if picked and (len(wanted) == 1 or wanted.isupper()):
        return marks.of(set(picked.upper()) == set(wanted.upper()))
    answers, keys = read_answer(text, conventions), read_answer(key, conventions)
    if answers and keys:
        return judge(answers, keys)
    ours, theirs = (plain_words(bare(words)).casefold().split() for words in (text, key))
    if ours and "".join(ours) == "".join(theirs):
        return marks.RIGHT
    return marks.UNREADABLE if keys else marks.UNREADABLE_KEY
