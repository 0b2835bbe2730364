"""What a message with no maths in it wants, by its meaning: to greet, to thank, to get help."""

import re
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from core.safety.classifier import Classifier, read_examples
from core.values.trouble import ModelTrouble

EXAMPLES = Path(__file__).with_name("intents.toml")
VECTORS = Path(__file__).with_name("intents.npz")  # `benchmarks/ideas.py learn` writes it
OTHER = "other"
MOST_WORDS = 16
LEAST_SCORE = 0.4
LEAST_LEAD = 0.15  # over `other`
LEAST_LIKENESS = 0.85  # in spelling, where there is no classifier

_MATHS = re.compile(r"[\d=+*/^<>√²π\\]|\b[a-z] ?- ?[a-z]\b")
_FUNCTIONS = re.compile(r"\b(sin|cos|tan|log|ln|sqrt|dx|pi)\b|\w\(")


async def intent_of(text: str, classifier: Classifier | None) -> str | None:
    """Name a label of intents.toml, or none if the message is for the graph."""
    plain = _plain(text)
    if _MATHS.search(text) or _FUNCTIONS.search(text) or len(plain.split()) > MOST_WORDS:
        return None
    label = _labels().get(plain)
    if label is None and len(plain) > 2:
        label = await _by_meaning(plain, classifier) or _by_spelling(plain)
    return None if label == OTHER else label


async def _by_meaning(text: str, classifier: Classifier | None) -> str | None:
    if classifier:
        with suppress(ModelTrouble):
            (scores,) = await classifier.scores([text])
            best = max(scores, key=scores.__getitem__)
            return best if scores[best] >= max(LEAST_SCORE, scores[OTHER] + LEAST_LEAD) else OTHER
    return None


def _by_spelling(text: str) -> str | None:
    close = get_close_matches(text, _labels(), 1, LEAST_LIKENESS)
    return _labels()[close[0]] if close else None


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", re.sub("['’]", "", text.lower())))


@cache
def _labels() -> dict[str, str]:
    return {text: label for label, texts in read_examples(EXAMPLES).items() for text in texts}
