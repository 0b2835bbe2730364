"""Reads a message that holds several questions, or one question in several parts."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from core.maths import notation, tree
from core.maths.errors import MathsError
from core.maths.parted import in_parts
from core.maths.requests.asides import word_class, words_of
from core.maths.requests.doubt import Found
from core.maths.requests.items import MOST_ITEMS, Items, split_items
from core.maths.task import Task

Read = Callable[[str], Found]

_SENTENCE = re.compile(r"(?<=[.?!;])\s+(?=[A-Za-z]{3})|\s*\n\s*|,?\s+(?=(?:and\s+)?hence\b)")
_HENCE = re.compile(
    r"\A(?:and\s+)?(?:hence(?:,? or otherwise)?|us(?:e|ing) (?:this|your (?:answer|result)s?)"
    r"(?: (?:to|from|in) (?:part )?\(?[a-i]{1,3}\)?(?= to|,))?(?: to)?),?\s+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Questions:
    readings: tuple[Found, ...]  # of each; empty for one that we cannot read
    labels: tuple[str, ...] = ()
    belong_together: bool = False

    @property
    def all_read(self) -> bool:
        return all(self.readings)

    def each(self) -> Found:
        return {task: notes for found in self.readings for task, notes in found.items()}

    def as_one(self) -> Found | None:
        """Give the parts as one task, if they share their givens and none is in doubt."""
        if not self.belong_together or any(len(found) != 1 for found in self.readings):
            return None
        tasks = [task for found in self.readings for task in found]
        notes = [note for said in self.each().values() for note in said]
        return {in_parts(tasks, self.labels): notes}


def labelled_questions(items: Items, read: Read) -> Questions:
    """Read each part with the stem, and with the part before it where it leans on that."""
    if system := _as_a_system(items, read):
        return Questions((system,))
    readings: list[Found] = []
    for text in items.texts:
        earlier = next(iter(readings[-1]), None) if readings else None
        readings.append(_part(items.stem, text, earlier, read))
    together = bool(items.stem) or not items.labels[0].isdigit()
    return Questions(tuple(readings), items.labels, together)


def unlabelled_questions(text: str, read: Read) -> Questions | None:
    """Find sentences that each have an instruction and maths of their own, or follow on "hence"."""
    sentences = [each for each in _SENTENCE.split(text) if each]
    if not 1 < len(sentences) <= MOST_ITEMS or split_items(text):
        return None
    if any(map(_HENCE.match, sentences[1:])):
        asks = [at for at, each in enumerate(sentences) if _asks(each)]
        first = asks[0] if asks else 0
        labels = tuple("abcdefghijkl"[: len(sentences) - first])
        items = Items(" ".join(sentences[:first]), labels, tuple(sentences[first:]))
        found = labelled_questions(items, read)
        return found if found.all_read and len(found.readings) > 1 else None
    is_sum = re.compile(r"[^a-z=]*\d ?[-+×x*/÷] ?\(?\d[^a-z=]*=?\s*\??").fullmatch
    if not all(is_sum(each) or (_asks(each) and _has_maths(each)) for each in sentences):
        return None
    found = Questions(tuple(_attempt(each, read) for each in sentences))
    return found if found.all_read and len(found.each()) > 1 else None


def _asks(text: str) -> bool:
    return any(token.word in word_class("asking") - {"is", "are"} for token, _ in words_of(text))


def _has_maths(text: str) -> bool:
    return any(re.search(r"\d|[-+=^]", token.maths) for token, _ in words_of(text))


def _attempt(text: str, read: Read) -> Found:
    with suppress(MathsError):
        return read(text)
    return {}


def _as_a_system(items: Items, read: Read) -> Found:
    """Equations are numbered too: (1) x + y = 3, (2) x − y = 1."""
    if not all("=" in text and not _asks(text) for text in items.texts):
        return {}
    found = _attempt(f"{items.stem} {', '.join(items.texts)}", read)
    letters = [len(tree.variables(node)) for task in found for node in task.given]
    return (
        found if all(task.goal == "solve" for task in found) and sum(letters) > len(letters) else {}
    )


def _part(stem: str, text: str, earlier: Task | None, read: Read) -> Found:
    own = _HENCE.sub("", text)
    stop = "." if _asks(own) and stem[-1:] not in ".:?," and _has_maths(stem) else ""
    tries = [f"{stem}{stop} {own}".strip()]
    if earlier and (own != text or not _has_maths(own)):
        tries += _with_earlier_maths(stem, own, earlier)
    if stem and _asks(own) and not _shares_letters(stem, own) and _is_only_maths(stem):
        tries.append(own)
    return next(filter(None, (_attempt(each, read) for each in tries)), {})


def _with_earlier_maths(stem: str, own: str, earlier: Task) -> Sequence[str]:
    """Read "hence find the turning point" with the expression of the part before."""
    if len(earlier.given) != 1 or earlier.conditions or earlier.at or _has_maths(stem):
        return ()
    if not _asks(own) or _has_maths(own) or not tree.variables(earlier.given[0]):
        return ()
    if earlier.goal not in ("factor", "complete_square", "expand", "simplify", "partial_fractions"):
        return ()
    maths = notation.plain(earlier.given[0])
    return [f"{own.rstrip('.?')}{link}{maths}" for link in (" of ", ": ")]


def _letters(text: str) -> set[str]:
    maths = " ".join(token.maths for token, _ in words_of(text))
    return set(re.findall("[A-Za-z]", re.sub(r"\\[a-z]+", "", maths)))


def _shares_letters(stem: str, own: str) -> bool:
    """The x of f(x) is no tie between a stem and a part."""
    bound = set(re.findall(r"[A-Za-z]\(([a-z])\) ?=", stem))
    return bool((_letters(stem) - bound) & _letters(own))


def _is_only_maths(stem: str) -> bool:
    plain = {"", ",", "and", "let", "given", "that", "if"}
    return not re.search("[<>≤≥∈]", stem) and all(
        token.word in plain for token, _ in words_of(stem)
    )
