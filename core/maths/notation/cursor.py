"""A place in a list of tokens, and the errors that point at one."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from core.maths.errors import Malformed, MathsError, NotMaths, TooBig
from core.maths.notation.limits import MAX_NESTING, TOO_DEEP
from core.maths.notation.tokens import CLOSERS, Token, token_at

# Signs that are in place only in some constructions; anywhere else they are prose.
_PROSE = frozenset(
    {"of", "in", "and", "or", "mod", "choose", "radians", "?", ".", "'", "→", "=>", "&", ":", "_"}
)


class Cursor:
    def __init__(self, tokens: list[Token]) -> None:
        self.tokens = tokens
        self.index = 0
        self._nesting = 0

    def peek(self, ahead: int = 0) -> Token:
        return token_at(self.tokens, self.index + ahead)

    def at(self, *kinds: str) -> bool:
        return self.peek().kind in kinds

    def sees(self, *kinds: str) -> bool:
        """Say whether the next tokens are of these kinds, in this order."""
        return all(self.peek(ahead).kind == kind for ahead, kind in enumerate(kinds))

    def take(self) -> Token:
        self.index += 1
        return self.peek(-1)

    def accept(self, *kinds: str) -> Token | None:
        return self.take() if self.at(*kinds) else None

    def split_number(self, cut: int) -> None:
        """Make two numbers of the next one."""
        token = self.peek()
        halves = (token.text[:cut], token.text[cut:])
        self.tokens[self.index : self.index + 1] = [replace(token, text=half) for half in halves]

    def close(self, opener: Token, *kinds: str) -> Token:
        """Take the bracket that closes `opener`."""
        if self.at(*kinds):
            return self.take()
        if self.at("edge"):
            name = "bar" if "|" in opener.kind else "bracket"
            raise Malformed(f"This {name} is never closed.", opener.at)
        if self.at(*CLOSERS):
            raise Malformed("This bracket doesn't match the one that it closes.", self.peek().at)
        raise self.unexpected()

    def unexpected(self) -> MathsError:
        """Say what is wrong with finding the next token here."""
        token, last = self.peek(), self.peek(-1)
        culprit = last if token.kind == "edge" else token
        if culprit.kind in _PROSE or culprit.kind == "edge" or culprit.text.startswith("deg"):
            return NotMaths(f"I can't read “{culprit.text}” as maths here.")
        if token.kind in CLOSERS and last.kind in CLOSERS | {"number", "letter", "value", "edge"}:
            return Malformed("This bracket is never opened.", token.at)
        if token.kind == "edge" or token.kind in CLOSERS:
            return Malformed(f"Something is missing after “{last.text}”.", last.at)
        if token.kind == "number":
            return Malformed("A sign is missing before this number.", token.at)
        return Malformed(f"Something is missing before “{token.text}”.", token.at)

    @contextmanager
    def nested(self) -> Iterator[None]:
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            raise TooBig(TOO_DEEP)
        yield
        self._nesting -= 1
