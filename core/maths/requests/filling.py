"""Fills a goal's slots from a request, so that most goals need no code to be asked for."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from core.maths import catalogue
from core.maths.goals import Goal, goals
from core.maths.requests.definitions import assignment, definition
from core.maths.requests.parts import Parts, sides_of
from core.maths.requests.request import Unclear
from core.maths.requests.subjects import of_subject
from core.maths.slots import Slot, has_array
from core.maths.task import Task
from core.maths.tree import Node, Var, variables

Aim = Callable[[Parts], Task]


@cache
def aims() -> dict[str, Aim]:
    """List what a phrase may name as its goal: a Goal, unless a topic's AIMS has the name."""
    found: dict[str, Aim] = {}
    for module in catalogue.modules("aims"):
        own = getattr(module, "AIMS", {})
        if shared := found.keys() & own.keys():
            raise ValueError(f"{module.__name__} repeats {', '.join(sorted(shared))}")
        found |= own
    return {name: partial(fill, goal) for name, goal in goals().items()} | found


def fill(goal: Goal, parts: Parts) -> Task:
    """Give each slot what a phrase put in it by name, or else the next maths of its kind."""
    named = {slot.name: parts.take(slot.name) for slot in goal.all_slots}
    filled: dict[str, list[Node]] = {}
    for slot in sorted(goal.all_slots, key=lambda slot: slot.optional or slot.many):
        found = [_as_kind(piece, slot) for piece in named[slot.name]] or _of_kind(slot, goal, parts)
        too_many = len(found) > 1 and not slot.many
        if too_many or not all(map(slot.fits, found)) or not (found or slot.optional):
            raise Unclear
        filled[slot.name] = found
    chosen = [(name, parts.settings.pop(name)) for name in goal.choices if name in parts.settings]
    task = Task.of(goal.name, **{name: filled[name] for name in goal.slots})
    return replace(task, choices=tuple(chosen))


def _of_kind(slot: Slot, goal: Goal, parts: Parts) -> list[Node]:
    is_alone = len(goal.slots) == 1 and slot.kind in ("expression", "formula", "array")
    if not (slot.many or slot.optional) and (is_alone or _is_one_formula(slot, parts)):
        return list(of_subject(goal.name, parts).given)
    found: list[Node] = []
    for source in ("given", "context", "divisor"):
        for piece in list(parts.slots.get(source, [])):
            is_value = source == "context" and assignment(piece)
            if slot.fits(node := _as_kind(piece, slot)) and not is_value:
                found.append(node)
                parts.slots[source].remove(piece)
                if not slot.many:
                    return found
    return found


def _is_one_formula(slot: Slot, parts: Parts) -> bool:
    loose = [piece for piece in parts.slots.get("given", []) if not sides_of(piece)]
    return slot.kind == "formula" and len(loose) < 2 and not any(map(has_array, loose))


def _as_kind(piece: Node, slot: Slot) -> Node:
    """Take the name off "y = 2x" or "A = (1, 2)", where the slot wants what is named."""
    match slot.kind, sides_of(piece):
        case ("formula" | "point" | "array" | "ratio", (_, value)) if definition(piece):
            return value
        case ("formula", (Var("y"), value)) if not variables(value):
            return value
    return piece
