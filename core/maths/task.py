"""What a question means: a goal, and the maths in its slots. task_json.py writes one as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from core.maths.tree import Node, Relation, Var

WrittenAs = Literal["fraction", "decimal", "percent", "mixed", "standard_form"]
SEVERAL = "several"  # the goal of a task with parts


@dataclass(frozen=True)
class Rounding:
    digits: int
    kind: Literal["places", "figures"] = "places"


@dataclass(frozen=True)
class Task:
    goal: str  # the name of a Goal
    given: tuple[Node, ...]
    unknowns: tuple[Var, ...] = ()  # only those that the question names
    method: str | None = None  # one of the goal's methods
    conditions: tuple[Node, ...] = ()  # relations such as b > 0 or 0 ≤ θ < 2π
    at: tuple[Relation, ...] = ()  # values to put in, as x = 3: after any differentiating
    complex_numbers: bool = False
    rounding: Rounding | None = None
    written_as: WrittenAs | None = None
    in_degrees: bool = False  # the unknown is an angle, and is wanted in degrees
    unit: str = ""  # of the answer: "£", "kg"
    parts: tuple["Task", ...] = ()
    names: tuple[str, ...] = ()  # the slot that each given fills; if empty, the goal's in order
    units: tuple[tuple[str, str], ...] = ()  # (slot, the unit that it is given in)
    choices: tuple[tuple[str, str], ...] = ()  # what words settle: ("axis", "y")
    find: tuple[str, ...] = ()  # the quantities of a situation that are wanted
    meanings: tuple[tuple[str, str], ...] = ()  # (letter, what it stands for in a story)

    @classmethod
    def of(cls, goal: str, /, **slots: Node | Sequence[Node] | None) -> "Task":
        """Build a task by the names of its slots."""
        return cls(goal, ()).with_slots(slots)

    def with_slots(self, slots: Mapping[str, Node | Sequence[Node] | None]) -> "Task":
        """Fill, change or empty some slots of a task whose slots are named."""
        held = {name: self.slots(name) for name in self.names} | {
            name: (value,) if isinstance(value, Node) else tuple(value or ())
            for name, value in slots.items()
        }
        names = tuple(name for name, nodes in held.items() for _ in nodes)
        return replace(self, given=sum(held.values(), ()), names=names)

    def slots(self, name: str) -> tuple[Node, ...]:
        """Give all that is in a slot."""
        return tuple(
            node for node, slot in zip(self.given, self.names, strict=True) if slot == name
        )

    def slot(self, name: str) -> Node:
        """Give what is in a slot that must be filled."""
        return self.slots(name)[0]

    def optional(self, name: str) -> Node | None:
        return next(iter(self.slots(name)), None)

    def choice(self, name: str) -> str | None:
        return dict(self.choices).get(name)
