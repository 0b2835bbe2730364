"""Accounts for every token of a message as a phrase of the vocabulary or a piece of maths."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from core.maths.errors import NotMaths
from core.maths.requests.patterns import Filled, Token
from core.maths.requests.phrasebook import phrasebook

MOST_MEANINGS = 8


@dataclass(frozen=True)
class Clause:
    means: Mapping[str, Any]
    filled: Filled
    words: tuple[str, ...] = ()


def find_clauses(tokens: Sequence[Token]) -> Iterator[tuple[Clause, ...]]:
    """Cover the tokens with the fewest clauses, so that a long phrase beats its own parts.

    Where topics share a wording, as data and functions share "range", each meaning is yielded.
    """
    covers: dict[int, tuple[list[Clause], ...]] = {0: ()}
    for at in range(len(tokens)):
        if at not in covers:
            continue
        meanings: dict[int, list[Clause]] = {}
        for end, clause in _clauses_at(tokens, at):
            known = meanings.setdefault(end, [])
            if not known or _is_another_goal(clause, known):
                known.append(clause)
        for end, clauses in meanings.items():
            if end not in covers or len(covers[at]) + 1 < len(covers[end]):
                covers[end] = (*covers[at], clauses)
    if len(tokens) not in covers:
        raise NotMaths("I can't account for every word of this.")
    return islice(product(*covers[len(tokens)]), MOST_MEANINGS)


def _is_another_goal(clause: Clause, known: list[Clause]) -> bool:
    return "goal" in clause.means and all(
        "goal" in each.means and each.means["goal"] != clause.means["goal"] for each in known
    )


def _clauses_at(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, Clause]]:
    present = {token.word for token in tokens[at:]}
    for phrase in phrasebook().phrases:
        if phrase.pattern.may_start(tokens[at]) and phrase.pattern.words & present:
            for end, filled in phrase.pattern.match(tokens, at):
                yield end, Clause(phrase.means, filled, tuple(t.word for t in tokens[at:end]))
    if tokens[at].maths:
        yield at + 1, Clause({}, (("given", tokens[at].maths),))
