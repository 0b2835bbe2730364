"""Which questions are translated. Proofs, contest problems and explanations are not."""

import re

from core.agent.setting_up.prompts import FOR_STORIES, FOR_WORDINGS, Way
from core.agent.state import STORY_CHARACTERS

_NOTATION = re.compile(r"[=^\\²³√∫≤≥<>]|\b[a-z]\([a-z\d]\)|\$[^$\s\d][^$]*\$")
_UNIT_POWER = re.compile(r"\b([ckm]?m|in|ft|yd|s)(\^[23]|[²³])")
_NOT_FOR_TRANSLATING = re.compile(
    r"\b(prove|proof|show that|explain|why|justify|olympiad)\b|\(?\bA[).] .*\(?\bB[).] .*\bC[).] ",
    re.IGNORECASE | re.DOTALL,
)
_MAY_WANT_ELSE = re.compile(
    r"^\W*(and|but|now|so|then|ok|okay|no|wait|she|he|they|it|suppose (she|he|they|it))\b"
    r"|\b(hints?|clue|check|practi[cs]e|quiz|formula|research|i got|my (answer|work\w*)|what if"
    r"|what about|instead|again|same (one|question|problem)|is (this|that|it) (right|correct))\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(
    r"\d+(?:[.,]\d+)*|\b(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|half|twice|double|dozen)\b",
    re.IGNORECASE,
)
SHORTEST_STORY = 40  # in bytes, which allows for scripts that say more in a character


def ways_for(question: str) -> tuple[Way, ...]:
    """Give the ways to translate a question; none if it must be reasoned through."""
    if len(question) > STORY_CHARACTERS or _NOT_FOR_TRANSLATING.search(question):
        return ()
    if _NOTATION.search(_UNIT_POWER.sub("", question)):
        return FOR_WORDINGS
    has_numbers = len(_NUMBER.findall(question)) >= _fewest_numbers(question)
    return FOR_STORIES if has_numbers and len(question.encode()) >= SHORTEST_STORY else ()


def needs_no_routing(message: str) -> bool:
    """Say whether a message looks like a whole problem, and asks for nothing but its solution."""
    is_whole = len(message.encode()) >= SHORTEST_STORY and not _MAY_WANT_ELSE.search(message)
    return is_whole and bool(ways_for(message))


def _fewest_numbers(question: str) -> int:
    """In another language, some may be words that we cannot read."""
    return 2 if re.search(r"\b(the|how|what|is)\b", question, re.IGNORECASE) else 1
