"""What a question bank gives, and how its kinds of question become items."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from string import ascii_lowercase, ascii_uppercase

from core.media.worksheets import Item, Option

_REFERS_TO_OTHERS = re.compile(r"\b(?:above|these|both|neither|either|true|false)\b", re.IGNORECASE)


@dataclass
class Bank:
    items: list[Item] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # each says what, and why

    def add(self, number: int, items: Sequence[Item], marks: float | None = None) -> None:
        """Add a question, or its parts, which share its marks."""
        share = marks / len(items) if marks and items else None
        for letter, item in zip(ascii_lowercase, items, strict=False):
            label, whole = (f"{number}{letter}", str(number)) if items[1:] else (str(number), "")
            self.items.append(replace(item, label=label, part_of=whole, marks=share))

    def skip(self, number: int, why: str) -> None:
        self.left_out.append(f"I left out question {number} of the file: {why}.")


def choice(question: str, options: Sequence[tuple[str, bool]], *, shuffled: bool = False) -> Item:
    """Letter the options. Formats that expect a shuffle often put the right one first."""
    ordered = list(options)
    if shuffled and not any(_REFERS_TO_OTHERS.search(text) for text, _ in ordered):
        random.Random(question).shuffle(ordered)
    lettered = tuple(
        Option(letter, *each) for letter, each in zip(ascii_uppercase, ordered, strict=False)
    )
    right = ", ".join(each.label for each in lettered if each.is_right)
    return Item("", question, lettered, keys=(right,) if right else ())


def true_or_false(question: str, is_true: bool) -> Item:
    return choice(question, [("True", is_true), ("False", not is_true)])


def with_answers(question: str, answers: Sequence[str], tolerance: float | None = None) -> Item:
    return Item(
        "", question, keys=tuple(answers[:1]), also_right=tuple(answers[1:]), tolerance=tolerance
    )


def matching(question: str, pairs: Sequence[tuple[str, str]]) -> list[Item]:
    """Make each thing to match a choice among all the matches."""
    matches = sorted({match for _, match in pairs})
    return [
        choice(f"{question} {thing}", [(each, each == match) for each in matches])
        for thing, match in pairs
        if thing
    ]


def weighed(options: Sequence[tuple[str, float]]) -> list[tuple[str, bool]]:
    """Those that earn all the marks are right or, if none does, all that earn any."""
    least = 100 if any(share >= 100 for _, share in options) else 1e-9
    return [(text, share >= least) for text, share in options]


def number(text: str) -> float | None:
    found = re.fullmatch(r"\s*[±+]?\s*(-?(?:\d+(?:[.,]\d*)?|\.\d+)(?:[eE][-+]?\d\d?)?)\s*", text)
    return float(found[1].replace(",", ".")) if found else None
