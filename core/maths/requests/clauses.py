"""Accounts for every token of a message as a phrase of the vocabulary or a piece of maths."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import Any

from core.maths.errors import NotMaths
from core.maths.requests.patterns import Filled, Token
from core.maths.requests.phrasebook import Phrase, phrasebook

MOST_MEANINGS = 8


@dataclass(frozen=True)
class Clause:
    means: Mapping[str, Any]
    filled: Filled
    words: tuple[str, ...] = ()


def find_clauses(tokens: Sequence[Token]) -> Iterator[tuple[Clause, ...]]:
    """Cover the tokens with the fewest clauses, so that a long phrase beats its own parts.

    Where topics share a wording, as data and functions share "range", each meaning is yielded.
    After those come the covers that need the phrases kept `beside` one goal.
    """
    phrases = phrasebook().phrases
    meanings = _cover(tokens, [phrase for phrase in phrases if not phrase.beside])
    served = {goal for phrase in phrases for goal in phrase.beside}
    naming = [phrase for phrase in phrases if phrase.means.get("goal") in served]
    named = (clause for at in range(len(tokens)) for _, clause in _clauses_at(tokens, at, naming))
    for goal in dict.fromkeys(clause.means["goal"] for clause in named if clause.means):
        own = _cover(tokens, [phrase for phrase in phrases if _suits(phrase, goal)])
        meanings += [cover for cover in own if any("goal" in clause.means for clause in cover)]
    if not meanings:
        raise NotMaths("I can't account for every word of this.")
    return iter(meanings)


def _suits(phrase: Phrase, goal: str) -> bool:
    return goal in (phrase.beside or (goal,)) and phrase.means.get("goal", goal) == goal


def _cover(tokens: Sequence[Token], phrases: Sequence[Phrase]) -> list[tuple[Clause, ...]]:
    covers: dict[int, tuple[list[Clause], ...]] = {0: ()}
    for at in range(len(tokens)):
        if at not in covers:
            continue
        meanings: dict[int, list[Clause]] = {}
        for end, clause in _clauses_at(tokens, at, phrases):
            known = meanings.setdefault(end, [])
            if not known or _is_another_goal(clause, known):
                known.append(clause)
        for end, clauses in meanings.items():
            if end not in covers or len(covers[at]) + 1 < len(covers[end]):
                covers[end] = (*covers[at], clauses)
    if len(tokens) not in covers:
        return []
    return list(islice(product(*covers[len(tokens)]), MOST_MEANINGS))


def _is_another_goal(clause: Clause, known: list[Clause]) -> bool:
    return "goal" in clause.means and all(
        "goal" in each.means and each.means["goal"] != clause.means["goal"] for each in known
    )


def _clauses_at(
    tokens: Sequence[Token], at: int, phrases: Sequence[Phrase]
) -> Iterator[tuple[int, Clause]]:
    present = {token.word for token in tokens[at:]}
    for phrase in phrases:
        if phrase.pattern.may_start(tokens[at]) and phrase.pattern.words & present:
            for end, filled in phrase.pattern.match(tokens, at):
                yield end, Clause(phrase.means, filled, tuple(t.word for t in tokens[at:end]))
    if tokens[at].maths:
        yield at + 1, Clause({}, (("given", tokens[at].maths),))
