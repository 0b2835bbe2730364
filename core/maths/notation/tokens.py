"""The pieces that a text is cut into."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.maths.tree import Node

OPENERS = frozenset({"(", "[", "{", "⟨", "⌊", "⌈", "left|", "begin"})
CLOSERS = frozenset({")", "]", "}", "⟩", "⌋", "⌉", "right|", "end"})
COMPARISONS = frozenset({"=", "!=", "<", "<=", ">", ">=", "~"})
SEPARATORS = frozenset({",", ";", "\n"})
OPERAND_ENDS = CLOSERS | {"number", "value", "letter", "!", "%", "°", "'"}


@dataclass(frozen=True)
class Token:
    """A number, ready-made `value`, letter, function or sign. A sign is its own kind."""

    kind: str
    text: str  # a number's digits, the name of a letter or function, or a sign as typed
    at: int
    spaced: bool = False  # a space comes before it
    node: Node | None = None

    @property
    def is_integer(self) -> bool:
        return self.kind == "number" and self.text.isdigit()

    def is_letter(self, *names: str) -> bool:
        return self.kind == "letter" and self.text in names


EDGE = Token("edge", "", 0, spaced=True)


def token_at(tokens: Sequence[Token], index: int) -> Token:
    """Look a token up, with EDGE beyond either end."""
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def closer_of(tokens: Sequence[Token], opener: int) -> int:
    """Find the index of the bracket that closes this one, or the length if none does."""
    depth = 0
    for index in range(opener, len(tokens)):
        depth += (tokens[index].kind in OPENERS) - (tokens[index].kind in CLOSERS)
        if depth == 0:
            return index
    return len(tokens)
