"""Accounts for every token of a message as a phrase of the vocabulary or a piece of maths."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from core.maths.errors import NotMaths
from core.maths.requests.patterns import Filled, Token
from core.maths.requests.phrasebook import phrasebook


@dataclass(frozen=True)
class Clause:
    means: Mapping[str, Any]
    filled: Filled
    words: tuple[str, ...] = ()


def find_clauses(tokens: Sequence[Token]) -> tuple[Clause, ...]:
    """Cover the tokens with the fewest clauses, so that a long phrase beats its own parts."""
    covers: dict[int, tuple[Clause, ...]] = {0: ()}
    for at in range(len(tokens)):
        if at not in covers:
            continue
        for end, clause in _clauses_at(tokens, at):
            if end not in covers or len(covers[at]) + 1 < len(covers[end]):
                covers[end] = (*covers[at], clause)
    if len(tokens) not in covers:
        raise NotMaths("I can't account for every word of this.")
    return covers[len(tokens)]


def _clauses_at(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, Clause]]:
    present = {token.word for token in tokens[at:]}
    for phrase in phrasebook().phrases:
        if phrase.pattern.words & present:
            for end, filled in phrase.pattern.match(tokens, at):
                yield end, Clause(phrase.means, filled, tuple(t.word for t in tokens[at:end]))
    if tokens[at].maths:
        yield at + 1, Clause({}, (("given", tokens[at].maths),))
