"""Find the lesson for a question: by its names, its words and its meaning, with the ranks fused."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from core.knowledge.lessons import naming
from core.knowledge.lessons.entries import SENTENCE_END, IdeaLesson, lessons
from core.knowledge.search.hybrid import SHORTLIST, fuse
from core.knowledge.search.tokens import tokenize
from core.maths.catalogue import read_table
from core.safety.classifier import Classifier
from core.values.trouble import ModelTrouble

if TYPE_CHECKING:
    from core.knowledge.search.words import Words

VECTORS = Path(__file__).with_name("vectors.npz")  # `benchmarks/ideas.py learn` writes it
UNRELATED = "unrelated"
LONGEST = 500  # characters
NAME_WEIGHT = 3
# What makes a lesson relevant: the share of the question that it covers, or the classifier's score.
COVER_IF_NAMED, COVER_ALONE = 0.55, 0.9
SCORE_IF_NAMED, SCORE_ALONE = 0.2, 0.25
CLEAR_LEAD = 0.1  # in score, with which meaning outranks a name

_COMPARES = re.compile(
    r"\b(dif\w* (between|btw|from)|vs|versus|same (thing )?as|compared?)\b", re.I
)
_ASKS = re.compile(
    r"\b(why|how come|explain|defin\w+|mean(s|ing)?|understand|confus\w+|teach me|tell me about"
    r"|dif\w* between|dont get|(what|wat|wut)(s| is| are| does)|(how|when) (do|does|to|can))\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Found:
    lesson: IdeaLesson
    is_exact: bool  # its names account for the whole question
    other: IdeaLesson | None = None  # that the question compares it with


class LessonSearch:
    def __init__(self, classifier: Classifier | None = None) -> None:
        """The classifier has learnt `examples`. Without one, only words count."""
        self.classifier = classifier

    async def find(self, question: str) -> Found | None:
        if len(question) > LONGEST:
            return None
        words = await asyncio.to_thread(naming.mended, question)
        asked, named = naming.telling(words), await asyncio.to_thread(naming.named_in, words)
        if named and (exact := _exactly(asked, named, bool(_COMPARES.search(question)))):
            return exact
        if not asked:
            return None
        text = " ".join(words)
        scores = await self._scores(text)
        by_place = [scores.get(lesson.name, 0.0) for lesson in lessons()]
        if scores.get(UNRELATED, 0) > max(by_place) + CLEAR_LEAD:
            return None
        by_name = [each.place for each in named]
        by_words = await asyncio.to_thread(_by_words, text)
        rankings = [(by_name, NAME_WEIGHT), (_best(by_place), 1), (by_words, 1)]
        first, second = sorted(by_place, reverse=True)[:2]
        clear = [by_place.index(first)] if first - second >= CLEAR_LEAD else []
        for place in [*clear, *fuse(rankings)[:3]]:
            if _is_relevant(place in by_name, naming.cover(asked, place), by_place[place], asked):
                return Found(lessons()[place], is_exact=False)
        return None

    async def _scores(self, text: str) -> dict[str, float]:
        if self.classifier:
            with suppress(ModelTrouble):
                return (await self.classifier.scores([text]))[0]
        return {}


def asks_about_an_idea(text: str) -> bool:
    return _ASKS.search(re.sub("['’]", "", text)) is not None


def examples() -> dict[str, list[str]]:
    """Give what the classifier learns each lesson from."""
    unrelated = read_table(naming.ASKING)[UNRELATED].strip().splitlines()
    return {UNRELATED: unrelated} | {
        each.name: [
            *SENTENCE_END.split(each.means),
            each.why,
            *(f"what is {name.lower()}" for name in each.names),
        ]
        for each in lessons()
    }


def _exactly(asked: set[str], named: list[naming.Named], compares: bool) -> Found | None:
    first = named[0]
    if asked <= first.words and naming.telling(list(first.words)):
        return Found(lessons()[first.place], is_exact=True)
    other = next((each for each in named if asked <= first.words | each.words), None)
    if compares and other:
        return Found(lessons()[first.place], True, lessons()[other.place])
    return None


def _is_relevant(is_named: bool, cover: float, score: float, asked: set[str]) -> bool:
    if is_named:
        return cover >= COVER_IF_NAMED or score >= SCORE_IF_NAMED
    return (cover >= COVER_ALONE and len(asked) > 2) or (cover > 0 and score >= SCORE_ALONE)


def _by_words(text: str) -> list[int]:
    return _best(_words().scores(tokenize(text)).tolist())


def _best(scores: list[float]) -> list[int]:
    ranked = sorted(range(len(scores)), key=lambda place: -scores[place])
    return [place for place in ranked[:SHORTLIST] if scores[place] > 0]


@cache
def _words() -> "Words":
    from core.knowledge.search.words import Words  # direct maths never needs NumPy here

    texts = [("; ".join(each.names), f"{each.means} {each.why}") for each in lessons()]
    return Words(texts, range(len(texts)))
