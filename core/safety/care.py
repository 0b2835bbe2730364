"""How worrying a message is: by the policy's patterns, and by its meaning where that can be had."""

import re
from contextlib import suppress
from enum import IntEnum
from pathlib import Path

from core.safety.classifier import Classifier
from core.safety.policy import Policy
from core.values.trouble import ModelTrouble

EXAMPLES = Path(__file__).with_name("care_examples.toml")
VECTORS = Path(__file__).with_name("care_vectors.npz")  # `benchmarks/care.py learn` writes it

# Scores of "worrying". With each example left out in turn, the first is passed by under 1 in 200 of
# the harmless ones, and the second by 19 in 20 of the worrying ones.
SURE_FROM = 0.7
UNSURE_FROM = 0.37
HARMLESS_BELOW = 0.25  # overrules `likely_distress`. No worrying example of those is under 0.4.
STORY_FROM = 0.6  # for a sentence of a word problem that is about other people
MOST_PARTS = 24  # of a long message: its first and its last

MATHS_WORDS = frozenset(Path(__file__).with_name("maths_words.txt").read_text("utf-8").split())
_WORD = re.compile(r"(?<![\\\w])[^\W\d_]{3,}")
_SYMBOLS = re.compile(r"\S*[=+*^<>\\/√²]\S*")
_SENTENCE_END = re.compile(r"[.?!;]+(?:\s+|$)|\n")
_ASIDE = re.compile(r",\s|\b(?:also|btw|by the way|anyway|because|cos|bc|but)\b", re.IGNORECASE)
_RUN_ON = re.compile(r" (?=(?:i|im|ive|my)\b\W+[a-z]{2}|i'm )", re.IGNORECASE)
_MATHS = re.compile(r"[=+*^<>√²]|\d\s*[-/x×÷%]|\d[a-z]\b", re.IGNORECASE)
_OF_ONESELF = re.compile(r"\b(i|im|ive|ill|id|me|my|myself|we|us|our)\b", re.IGNORECASE)


class Worry(IntEnum):
    NONE = 0
    UNSURE = 1  # check in, and alert nobody
    SURE = 2


class Care:
    def __init__(self, policy: Policy, classifier: Classifier | None) -> None:
        self._policy = policy
        self.classifier = classifier

    async def worry(self, *texts: str, by_meaning: bool = True) -> Worry:
        """Judge the most worrying of some texts. This uses no store, key or service."""
        return max([Worry.NONE, *[await self._judge(text, by_meaning) for text in texts if text]])

    async def maths_beside(self, text: str) -> str | None:
        """Give the bare maths that stands beside a worrying aside, with nothing of it left out."""
        marks = [m for rule in (_SENTENCE_END, _ASIDE, _RUN_ON) for m in rule.finditer(text)]
        splits = [(text[: m.start()], text[m.end() :]) for m in marks if m[0] not in ("!", "! ")]
        for maths, aside in sorted(
            [*splits, *(split[::-1] for split in splits)], key=lambda split: -len(split[1])
        ):
            is_bare = holds_maths(maths) and not parts_of(maths)
            is_aside = not (holds_maths(aside) or _has_a_maths_clause(aside))
            if is_bare and is_aside and await self.worry(aside):
                return maths.strip()
        return None

    async def _judge(self, text: str, by_meaning: bool) -> Worry:
        policy = self._policy
        if policy.is_plain_distress(text):
            return Worry.SURE
        scores = await self._scores(text) if by_meaning else {}
        if policy.concern(text) == "distress":
            highest = max(scores.values(), default=1)
            if highest >= HARMLESS_BELOW:
                return Worry.SURE if highest >= UNSURE_FROM else Worry.UNSURE
        floor, is_maths = Worry(policy.is_uneasy(text)), holds_maths(text)
        return max([floor, *(_strength(part, score, is_maths) for part, score in scores.items())])

    async def _scores(self, text: str) -> dict[str, float]:
        """Score each part of a message, or none if the classifier is not to be had."""
        parts = parts_of(self._policy.less_idioms(text))
        if parts and self.classifier:
            with suppress(ModelTrouble):
                scores = await self.classifier.scores(parts)
                return {part: each["worrying"] for part, each in zip(parts, scores, strict=True)}
        return {}


def parts_of(text: str) -> list[str]:
    """Give a message and its clauses, lest a question drown an aside. Bare maths has none."""
    text = _SYMBOLS.sub(" ", text)
    sentences = _SENTENCE_END.split(text)
    clauses = [clause for sentence in sentences for clause in _ASIDE.split(sentence)]
    pieces = [text, *(piece for piece in (*sentences, *clauses) if len(piece.split()) > 2)]
    tidied = dict.fromkeys(" ".join(piece.split()).strip(".?!") for piece in pieces)
    parts = [part for part in tidied if " " in part and _has_other_words(part)]
    half = MOST_PARTS // 2
    return parts if len(parts) <= MOST_PARTS else parts[:half] + parts[-half:]


def holds_maths(text: str) -> bool:
    """Say whether a message has notation, or the several numbers of a word problem."""
    return bool(_MATHS.search(text)) or len(re.findall(r"\d[\d.,]*", text)) > 1


def _has_a_maths_clause(aside: str) -> bool:
    """Say whether a cut would take a clause of the question, such as "to two decimal places"."""
    clauses = [c for sentence in _SENTENCE_END.split(aside) for c in _ASIDE.split(sentence)]
    return any(_WORD.search(clause) and not _has_other_words(clause) for clause in clauses)


def _has_other_words(text: str) -> bool:
    return any(word not in MATHS_WORDS for word in _WORD.findall(text.lower()))


def _strength(part: str, score: float, beside_maths: bool) -> Worry:
    """A story about other people alerts nobody, as a child's own words do."""
    if beside_maths and not _OF_ONESELF.search(part):
        return Worry.UNSURE if score >= STORY_FROM else Worry.NONE
    return Worry((score >= UNSURE_FROM) + (score >= SURE_FROM))
