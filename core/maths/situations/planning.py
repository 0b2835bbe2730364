"""Chains relations from what is given to what is wanted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from core.maths.errors import CannotSolve
from core.maths.notation import plain
from core.maths.situations.definitions import Relation, Situation
from core.maths.task import Task
from core.maths.tree import Var, children

FACTS, PI = "facts", "pi"  # the slots that every situation has beside its quantities
MOST_AT_ONCE = 3
NOT_ENOUGH = "That isn't enough to find it."
_TOLD = "Words that compare two quantities are an equation in disguise."


@dataclass(frozen=True)
class Link:
    """As many relations as there are unknowns in them."""

    relations: tuple[Relation, ...]
    unknowns: tuple[Var, ...]

    @property
    def letters(self) -> frozenset[Var]:
        return frozenset().union(*(relation.letters for relation in self.relations))


@dataclass(frozen=True)
class Plan:
    links: tuple[Link, ...]
    unused: tuple[str, ...]  # quantities that are given and not needed


def facts_of(task: Task) -> list[Relation]:
    """Give what the question itself says of its quantities."""
    return [Relation(formula=plain(fact), of="", why=_TOLD) for fact in task.slots(FACTS)]


def plan(situation: Situation, task: Task) -> Plan:
    """Find a short chain. Raises CannotSolve if there is none, or if it ignores too much."""
    quantities, facts = situation.quantities, facts_of(task)
    given = {quantities[name].var for name in task.names if name in quantities}
    wanted = {quantities[name].var for name in task.find}
    if not wanted or wanted & given:
        raise CannotSolve("Tell me which quantity to find.")
    links = needed(list(all_links([*facts, *situation.relations], given, wanted)), wanted)
    used = given.intersection(letter for link in links for letter in link.letters)
    if not wanted <= {letter for link in links for letter in link.unknowns}:
        raise CannotSolve(NOT_ENOUGH)
    unused = tuple(name for name, q in quantities.items() if q.var in given - used)
    ignores_a_fact = any(all(fact not in link.relations for link in links) for fact in facts)
    if ignores_a_fact or any(quantities[name].must_use for name in unused):
        raise CannotSolve("I can't see what part of that is for.")
    return Plan(tuple(links), unused)


def all_links(relations: Sequence[Relation], given: set[Var], wanted: set[Var]) -> Iterator[Link]:
    """Find all that follows, nearest first, until what is wanted has been."""
    known = set(given)
    while not wanted <= known:
        found = _single(relations, known) or _together(relations, known)
        if not found:
            return
        yield from found
        known.update(letter for link in found for letter in link.unknowns)


def _single(relations: Sequence[Relation], known: set[Var]) -> list[Link]:
    found: dict[Var, Link] = {}
    ready = [
        (r, new)
        for r in relations
        if len(r.letters - known) == 1
        for new in r.letters - known
        if not r.finds or new.name in r.finds.split()
    ]
    # A formula that gives the letter outright is better than one that must be solved for it.
    for relation, letter in sorted(ready, key=lambda pair: next(children(pair[0].line)) != pair[1]):
        found.setdefault(letter, Link((relation,), (letter,)))
    return list(found.values())


def _together(relations: Sequence[Relation], known: set[Var]) -> list[Link]:
    """Find the fewest simultaneous equations that fix their unknowns."""
    live = [r for r in relations if r.letters - known and not r.spare]
    for count in range(2, MOST_AT_ONCE + 1):
        for group in combinations(live, count):
            unknowns = frozenset().union(*(r.letters for r in group)) - known
            if len(unknowns) == count:
                return [Link(group, tuple(sorted(unknowns, key=lambda letter: letter.name)))]
    return []


def needed(links: list[Link], wanted: set[Var]) -> list[Link]:
    """Keep the links that what is wanted rests on."""
    kept: list[Link] = []
    needs = set(wanted)
    for link in reversed(links):
        if needs.intersection(link.unknowns):
            kept.insert(0, link)
            needs |= link.letters
    return kept
