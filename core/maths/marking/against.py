"""Mark a typed answer against a typed key."""

from core.maths.marking import marks
from core.maths.marking.answers import DEFAULTS, bare, choices, plain_words, read_answer
from core.maths.marking.judging import judge
from core.maths.results import Conventions, Mark


def mark_against(text: str, key: str, conventions: Conventions = DEFAULTS) -> Mark:
    """Mark by meaning, then by the form that the key has."""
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
