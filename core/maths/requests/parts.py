"""A request with its maths read. A task takes what it uses, and nothing may be left over."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from core.maths.requests.request import Unclear
from core.maths.results import Conventions
from core.maths.slots import is_statement
from core.maths.tree import Group, Logic, Node, Relation, Var


def sides_of(node: Node) -> tuple[Node, Node] | None:
    """Give the two sides of an equation; None for anything else."""
    if isinstance(node, Relation) and node.signs == ("=",):
        return node.sides[0], node.sides[1]
    return None


def unlisted(node: Node) -> list[Node]:
    """Open up a list, or statements joined by "and", into its members."""
    match node:
        case Group("list", members) | Logic("and", members):
            return [piece for member in members for piece in unlisted(member)]
        case Group("set", members) if all(map(is_statement, members)):
            return list(members)
    return [node]


@dataclass
class Parts:
    settings: dict[str, Any]
    slots: dict[str, list[Node]]
    assumed: list[str] = field(default_factory=list)
    conventions: Conventions = field(default_factory=Conventions)

    def take(self, slot: str, wanted: Callable[[Node], object] = bool) -> list[Node]:
        """Remove and return the wanted pieces of maths in a slot."""
        pieces = self.slots.get(slot, [])
        self.slots[slot] = [piece for piece in pieces if not wanted(piece)]
        return [piece for piece in pieces if wanted(piece)]

    def take_one(self, slot: str) -> Node | None:
        """Remove and return what a slot holds, which must be at most one thing."""
        pieces = list(dict.fromkeys(self.take(slot)))
        if len(pieces) > 1:
            raise Unclear
        return pieces[0] if pieces else None

    def take_letters(self, slot: str) -> list[Var]:
        """Remove and return the variables that a slot names."""
        pieces = self.take(slot, lambda piece: isinstance(piece, Var))
        return [piece for piece in dict.fromkeys(pieces) if isinstance(piece, Var)]

    def take_statements(self, wanted: Callable[[Node], object] = is_statement) -> list[Node]:
        """Remove and return the wanted statements, whether or not a word introduced them."""
        return [*self.take("given", wanted), *self.take("context", wanted)]

    def take_expressions(self) -> list[Node]:
        """Remove and return the given maths that is not a statement."""
        return self.take("given", lambda piece: not is_statement(piece)) + self.take("divisor")

    def add(self, slot: str, *pieces: Node) -> None:
        """Put pieces in a slot, for a later stage to take."""
        self.slots.setdefault(slot, []).extend(pieces)

    def pieces(self) -> list[Node]:
        """List all the maths that has not been taken."""
        return [piece for pieces in self.slots.values() for piece in pieces]

    def copy(self) -> "Parts":
        """Make a copy that can be used up separately."""
        slots = {slot: list(pieces) for slot, pieces in self.slots.items()}
        return Parts(dict(self.settings), slots, list(self.assumed), self.conventions)
