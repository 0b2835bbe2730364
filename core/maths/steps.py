"""Steps as data. Hints, explanations and practice all grow from these."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from core.maths.diagrams import Diagram
from core.maths.tree import Node


class Claim(StrEnum):
    """What a step says of its two lines, and so how a machine checks it."""

    EQUAL = "equal"  # expressions of the same value wherever both are defined
    EQUIVALENT = "equivalent"  # statements with the same solutions wherever both are defined
    IMPLIES = "implies"  # every solution is kept, and others may come in: squaring both sides
    ANTIDERIVATIVE = "antiderivative"  # expressions that differ by a constant at most
    FACT = "fact"  # `after` is true by itself: 7 × 3 = 21, d/dx sin x = cos x
    ASIDE = "aside"  # claims nothing of its own: "let u = x²", or the conclusion drawn from facts


@dataclass(frozen=True)
class Rule:
    """One named move, with the words that teach it.

    The words are general. They hold no digit and nothing from the question, so they are safe hints.
    """

    name: str  # "balance"
    ask: str  # "What could you do to both sides to get the unknown on its own?"
    method: str  # "Undo each operation with its opposite, on both sides."
    why: str  # "An equation is a balance: the same change to both sides keeps it true."


@dataclass(frozen=True)
class Ask:
    """What to ask a student before a step, in this question's own numbers."""

    say: str  # "Which two numbers multiply to −15 and add to 2?"
    values: tuple[Node, ...] = ()  # small replies that meet it; the step's own line always does


@dataclass(frozen=True)
class Step:
    rule: Rule
    say: str  # "Subtract 3 from both sides", in plain Unicode
    before: Node
    after: Node
    claim: Claim
    detail: tuple["Step", ...] = ()  # the smaller steps that "why?" opens up
    ask: Ask | None = None  # where the rule's general question will not do


@dataclass(frozen=True)
class Solution:
    """What a solver returns. With no steps, it has an answer but no method to show."""

    answer: Any  # the SymPy value, in the form that `mathtutor batch` documents
    shown: Node  # the answer as a student writes it: x = 2 or x = 3, x² + C
    steps: tuple[Step, ...]
    skill: str  # an id in a topic's skills.toml
    confirmed_by: str | None  # the second method that agreed: "putting it back in"; or None
    assumed: tuple[str, ...] = ()  # whole sentences: "I looked for real solutions only."
    answer_words: str = ""  # said in place of `shown` where words are clearer: "No real solutions"
    conditions: tuple[Node, ...] = ()  # `assumed` as maths, such as a > 0: the steps hold under it
    formula: Node | None = None  # the key formula, where it depends on the question
    units: tuple[str, ...] = ()  # of each value in the answer, where the task does not say
    diagram: Diagram | None = None


class Trail:
    """Collects steps, each starting from the line that the last one reached."""

    def __init__(self, start: Node) -> None:
        self.line = start
        self.steps: list[Step] = []

    def go(
        self, rule: Rule, say: str, after: Node, claim: Claim, detail: tuple[Step, ...] = ()
    ) -> None:
        """Move on to a new line. A step that changes nothing is left out."""
        if after != self.line:
            self.steps.append(Step(rule, say, self.line, after, claim, detail))
            self.line = after

    def note(self, rule: Rule, say: str, line: Node, claim: Claim = Claim.FACT) -> None:
        """Write a line at the side, and stay on the current one."""
        self.steps.append(Step(rule, say, self.line, line, claim))
