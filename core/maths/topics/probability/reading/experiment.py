"""Parts a question into its set-up and the event whose chance is wanted."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from core.maths.task import Rounding, Task
from core.maths.topics.probability.sentences import ASKING, sentences_of

Readings = Iterator[tuple[Task, Sequence[str]]]

_ASKS = re.compile(
    r"(?:(?:find|what is|whats|what are|calculate"
    r"|determine|work out|compute|write down) )?(?:the )?"
    r"\b(?:probability|chances?|prob|likelihood)\b(?: (?:that|of))?|\b(?:find |what is )?p ,"
)
# Any of these makes it a different experiment from the plain one.
UNUSUAL = re.compile(
    r"\b(?:biased|unfair|loaded|weighted|until|given|unless|except|added|adds|removed|lost|missing"
    r"|transferred|another|again|expected|expect|odds|wins?|twice as|times as|ratio|jokers?)\b"
)
# These join an event's words, and mean nothing by themselves.
JOINING = (
    "a an the it they them he she you we i is are was were be will would that of get gets getting "
    "got obtain obtains obtaining obtained on in with"
    " from show shows showing shown have has having "
    "being to at random randomly"
)


@dataclass(frozen=True)
class Experiment:
    setup: str
    event: str
    rounding: Rounding | None


def experiment_in(text: str) -> Experiment | None:
    """Split at the one "probability that". A set-up may follow the event: "…when rolling a die"."""
    sentences, rounding = sentences_of(text)
    asking = [(n, found) for n, s in enumerate(sentences) for found in _ASKS.finditer(s)]
    if len(asking) != 1:
        return None
    ((place, found),) = asking
    event, *later = re.split(
        r" (?=when |if |after )", found.string[found.end() :].strip(), maxsplit=1
    )
    setup = [*sentences[:place], found.string[: found.start()], *later, *sentences[place + 1 :]]
    if any(ASKING.match(sentence) for sentence in sentences[:place] + sentences[place + 1 :]):
        return None
    return Experiment(" . ".join(setup), event.strip(", "), rounding)


def taken(shape: str, text: str) -> tuple[re.Match[str] | None, str]:
    """Find a wording, and give the text without it."""
    found = re.search(rf"(?<!\S)(?:{shape})(?!\S)", text)
    return found, " ".join(
        f"{text[: found.start()]} {text[found.end() :]}".split()
    ) if found else text
