"""Takes a study's story apart: its numbers, what it suspects, and what is asked."""

import re
from dataclasses import dataclass, field, replace

from core.maths.build import numeral
from core.maths.errors import NotMaths
from core.maths.task import Rounding, Task
from core.maths.topics.inference.reading.words import asked_for, direction, has, wordings
from core.maths.topics.inference.results import CHANCE, TAILS
from core.maths.topics.probability.sentences import (
    ASKING,
    bare_numbers,
    numbers_in,
    sentences_of,
    size,
    without_scenery,
)
from core.maths.tree import Call, Node

USUAL_LEVEL = "5%"


@dataclass
class Story:
    sentences: list[str]  # with the numbers that have been taken left out
    wanted: str
    rounding: Rounding | None
    whole: str
    taken: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, prose: str) -> "Story":
        sentences, rounding = sentences_of(prose)
        asking = [s for s in sentences if ASKING.match(s) or "blank" in s] or sentences[-1:]
        wanted = {asked_for(s) for s in (*asking, *sentences[-1:])} - {None}
        if wanted == {"decision", CHANCE}:
            wanted.remove(CHANCE)
        whole = " . ".join(sentences)
        if len(wanted) != 1 or has("other_test", whole) or not all(map(asked_for, asking)):
            raise NotMaths
        return cls(list(map(without_scenery, sentences)), str(*wanted), rounding, whole)

    def take_all(self, shape: re.Pattern[str], cue: str = "") -> list[str]:
        """Take each number that a wording names, in the sentences that have the cue."""
        numbers: list[str] = []
        for at, sentence in enumerate(self.sentences):
            if not cue or has(cue, sentence):
                numbers += [n for m in shape.finditer(sentence) for n in m.groups() if n]
                self.sentences[at] = shape.sub(lambda m: re.sub(r"\S*\d\S*", "#", m[0]), sentence)
        self.taken.update(numbers)
        return numbers

    def take(self, name: str, cue: str = "") -> str | None:
        """Take a number that may be said twice, but not as two different ones."""
        numbers = self.take_all(wordings("given")[name], cue)
        if len(set(map(size, numbers))) > 1:
            raise NotMaths
        return next(iter(numbers), None)

    def tail(self) -> str | None:
        """Find which way the study suspects. One way outranks a mere difference."""
        tails = {direction(s) for s in self.whole.split(" . ") if has("suspects", s)} - {None}
        tails = tails - {TAILS[0]} or tails
        return str(*tails) if len(tails) == 1 else None

    def finish(self, task: Task) -> Task:
        """Make sure that no number is left over, but for one said again or with a unit."""
        words = " . ".join(self.sentences)
        left = [n for n in numbers_in(words) if size(n) not in map(size, self.taken)]
        if set(left) & set(bare_numbers(words)):
            raise NotMaths
        self.notes += [f"I did not use {', '.join(dict.fromkeys(left))}."] * bool(left)
        return replace(task, rounding=self.rounding)

    def as_test(self, task: Task, tail: str | None, significance: str | None) -> Task:
        """Ask a test for what is wanted. A p-value depends on the tail, so that must be known."""
        measure = CHANCE if self.wanted == "decision" else self.wanted
        if self.wanted == "decision" and not significance:
            self.notes.append(f"No significance level is given, so I used {USUAL_LEVEL}.")
            significance = USUAL_LEVEL
        if measure == CHANCE and tail is None:
            raise NotMaths
        task = task.with_slots({"level": percentage(significance) if measure == CHANCE else None})
        choices = (*task.choices, ("measure", measure), *[("tail", tail or "")] * bool(tail))
        return self.finish(replace(task, choices=choices))


def percentage(said: str | None) -> Node | None:
    return Call("percent", (numeral(100 * size(said), decimal=True),)) if said else None
