"""Apply moves to a line, from the inside out, until none is left."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from core.maths.build import numbers, total
from core.maths.errors import CannotSolve
from core.maths.rewriting import rules
from core.maths.rewriting.terms import neatened
from core.maths.steps import Claim, Rule, Step, Trail
from core.maths.tree import Add, Mul, Neg, Node, children, map_children

MAX_STEPS = 60


class Lost(CannotSolve):
    """The moves went round in a circle, or on for longer than anyone would read."""


@dataclass(frozen=True)
class Change:
    """A move's result, with words for this very case."""

    after: Node
    say: str = ""
    detail: tuple[Step, ...] = ()
    via: Node | None = None  # a formula with the pieces put in, shown before it is worked out


@dataclass(frozen=True)
class Move:
    """One way to rewrite a piece of a line. `apply` gives None where it does not fit."""

    rule: Rule
    say: str
    apply: Callable[[Node], Node | Change | None]
    eager: bool = False  # tried before the inside of the piece is tidy, as for 4⁵ ÷ 4³


def equal(rule: Rule, say: str, before: Node, after: Node, detail: Sequence[Step] = ()) -> Step:
    """Build a step between two expressions of the same value."""
    return Step(rule, say, before, after, Claim.EQUAL, tuple(detail))


def rewrite(trail: Trail, moves: Sequence[Move]) -> None:
    """Take the earliest move that fits, everywhere it fits, as one step; and so on."""
    finder = _Finder(moves)
    seen = set()
    line = neatened(trail.line)
    while sites := finder.ready(line):
        if line in seen or len(trail.steps) >= MAX_STEPS:
            raise Lost("I couldn't find a short way through that.")
        seen.add(line)
        move = moves[min(rank for rank, _ in sites.values())]
        changes = {site: change for site, (rank, change) in sites.items() if moves[rank] is move}
        say, detail = _account(move, changes)
        halfway = neatened(replaced(line, {site: c.via or c.after for site, c in changes.items()}))
        line = neatened(replaced(line, {site: c.after for site, c in changes.items()}))
        trail.go(move.rule, say, halfway, Claim.EQUAL, detail)
        trail.go(rules.INDEX_LAWS, "Work out each term", line, Claim.EQUAL)


def replaced(node: Node, parts: dict[Node, Node]) -> Node:
    """Swap pieces of a line. A term that becomes a sum needs no brackets."""
    if node in parts:
        return parts[node]
    if not isinstance(node, Add):
        return map_children(node, lambda child: replaced(child, parts))
    terms: list[Node] = []
    for term in node.terms:
        new = replaced(term, parts)
        terms += new.terms if isinstance(new, Add) and not isinstance(term, Add) else [new]
    return Add(tuple(terms)) if len(terms) > 1 else total(terms)


def _account(move: Move, changes: dict[Node, Change]) -> tuple[str, tuple[Step, ...]]:
    parts = [
        equal(move.rule, change.say or move.say, site, change.via or change.after, change.detail)
        for site, change in changes.items()
    ]
    if len(parts) == 1:
        return parts[0].say, parts[0].detail
    alike = len({part.say for part in parts}) == 1
    return parts[0].say if alike else move.say, tuple(parts)


class _Finder:
    """Finds the pieces that are ready for a move: those with nothing left to do inside."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self.moves = moves
        self.known: dict[Node, dict[Node, tuple[int, Change]]] = {}

    def ready(self, node: Node) -> dict[Node, tuple[int, Change]]:
        if node not in self.known:
            self.known[node] = (
                self._first(node, eager=True)
                or self._inside(node)
                or self._first(node, eager=False)
            )
        return self.known[node]

    def _inside(self, node: Node) -> dict[Node, tuple[int, Change]]:
        # The minus in −2(x + 1) is part of the product, and is multiplied in with the 2.
        if isinstance(node, Neg) and isinstance(node.arg, Mul) and not numbers(node.arg.factors):
            node = node.arg
        return {site: hit for child in children(node) for site, hit in self.ready(child).items()}

    def _first(self, node: Node, *, eager: bool) -> dict[Node, tuple[int, Change]]:
        for rank, move in enumerate(self.moves):
            result = move.apply(node) if move.eager == eager else None
            change = Change(result) if isinstance(result, Node) else result
            if change and change.after != node:
                return {node: (rank, change)}
        return {}
