"""A task as plain JSON, with its maths as notation, so that anything can store, edit or write one.

{"goal": "gradient", "slots": {"points": ["(1, 2)", "(5, 8)"]}}
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, replace
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from core.maths import notation, tree
from core.maths.errors import BadTask, Malformed, NotMaths
from core.maths.goals import Goal, goal_of, goals, with_names
from core.maths.results import Conventions
from core.maths.slots import KINDS, Slot
from core.maths.task import SEVERAL, Rounding, Task, WrittenAs
from core.maths.tree import Const, Node, Var

_LISTS = {"unknowns": "letter", "conditions": "statement", "at": "equation"}
_AS_THEY_ARE = ("method", "complex_numbers", "written_as", "in_degrees", "unit")
# What is written is what is meant: sin 30 is not sin 30°.
_LITERAL = Conventions(angles="radians", log="ten")


class _Written(BaseModel):
    """A maths question: a goal, and the notation that fills its slots."""

    model_config = ConfigDict(extra="forbid", title="Task")

    goal: str
    slots: dict[str, str | list[str]] = Field({}, description="The maths, as notation.")
    units: dict[str, str] = Field({}, description="The unit that a slot is given in: cm, km/h, £.")
    choices: dict[str, str] = {}
    find: list[str] = Field([], description="The quantities that are wanted.")
    meanings: dict[str, str] = Field({}, description="What each letter of a story stands for.")
    unknowns: list[str] = Field([], description="The letters to solve for.")
    conditions: list[str] = Field([], description="Such as x > 0.")
    at: list[str] = Field([], description="Values to put in, such as x = 3.")
    method: str | None = None
    complex_numbers: bool = Field(False, description="Whether i is the imaginary unit.")
    rounding: Rounding | None = None
    written_as: WrittenAs | None = None
    in_degrees: bool = Field(False, description="The unknown is an angle, wanted in degrees.")
    unit: str = Field("", description="The unit of the answer.")
    parts: list["_Written"] = Field([], description='The tasks of "several" or "parts".')


def to_json(task: Task) -> str:
    """Write a task, leaving out what it does not set."""
    return json.dumps(_as_data(task), ensure_ascii=False)


def from_json(text: str) -> Task:
    """Read a task. Raises BadTask, which names the cause, unless it suits its goal."""
    try:
        return _as_task(_Written.model_validate_json(text))
    except ValidationError as invalid:
        first = invalid.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the task"
        raise BadTask(f"In {place}: {first['msg']}.") from None


def schema(names: Iterable[str] | None = None) -> dict[str, Any]:
    """Give the JSON Schema of a task with one of these goals, or with any."""
    whole = _Written.model_json_schema()
    chosen = goals().values() if names is None else [goals()[name] for name in names]
    whole["$defs"]["_Written"]["oneOf"] = list(map(_schema_of, chosen))
    return whole


def _schema_of(goal: Goal) -> dict[str, Any]:
    def of_slot(slot: Slot) -> dict[str, Any]:
        one = {"type": "string", "description": slot.about}
        return {"type": "array", "items": one} if slot.many else one

    def closed(properties: Mapping[str, Any], required: Iterable[str] = ()) -> dict[str, Any]:
        return {"properties": properties, "required": [*required], "additionalProperties": False}

    needed = [slot.name for slot in goal.all_slots if not slot.optional]
    properties = {
        "goal": {"const": goal.name},
        "slots": closed({slot.name: of_slot(slot) for slot in goal.all_slots}, needed),
        "choices": closed({name: {"enum": [*values]} for name, values in goal.choices.items()}),
        "method": {"enum": [*goal.methods, None]},
        "find": {"items": {"enum": [*goal.quantities]}} if goal.quantities else {"maxItems": 0},
    }
    return {"properties": properties, "required": ["slots"] * bool(needed)}


def _as_data(task: Task) -> dict[str, Any]:
    task = with_names(task)
    filled = (slot for slot in goal_of(task).all_slots if slot.name in task.names)
    written = {slot: [notation.plain(node) for node in task.slots(slot.name)] for slot in filled}
    data = {
        "goal": task.goal,
        "slots": {slot.name: texts if slot.many else texts[0] for slot, texts in written.items()},
        "units": dict(task.units),
        "choices": dict(task.choices),
        "find": list(task.find),
        "meanings": dict(task.meanings),
        **{name: list(map(notation.plain, getattr(task, name))) for name in _LISTS},
        **{name: getattr(task, name) for name in _AS_THEY_ARE},
        "rounding": task.rounding and asdict(task.rounding),
        "parts": list(map(_as_data, task.parts)),
    }
    return {name: value for name, value in data.items() if value}


def _as_task(written: _Written) -> Task:
    goal = goal_of(Task(written.goal, ()))
    _check_names("slot", [*written.slots, *written.units], goal.slots, goal)
    _check_names("method", filter(None, [written.method]), goal.methods, goal)
    _check_names("quantity", written.find, goal.quantities, goal)
    _check_names("choice", written.choices, goal.choices, goal)
    for name, value in written.choices.items():
        _check_names(name, [value], goal.choices[name], goal)
    lists = [Slot.declared(name, f"{kind}*") for name, kind in _LISTS.items()]
    fields: dict[str, Any] = {s.name: _filled(s, getattr(written, s.name), written) for s in lists}
    task = Task(
        goal.name,
        (),
        rounding=written.rounding,
        units=tuple(written.units.items()),
        choices=tuple(written.choices.items()),
        find=tuple(written.find),
        meanings=tuple(written.meanings.items()),
        parts=tuple(map(_as_task, written.parts)),
        **fields,
        **{name: getattr(written, name) for name in _AS_THEY_ARE},
    )
    if task.parts and task.goal == SEVERAL:
        return replace(task, given=task.parts[0].given)
    return task.with_slots(
        {s.name: _filled(s, written.slots.get(s.name, []), written) for s in goal.all_slots}
    )


def _check_names(what: str, names: Iterable[str], known: Iterable[str], goal: Goal) -> None:
    for name in names:
        if name not in known:
            offered = f" It has: {', '.join(known)}." if known else ""
            raise BadTask(f"The goal {goal.name} has no {what} called {name}.{offered}")


def _filled(slot: Slot, held: str | list[str], written: _Written) -> tuple[Node, ...]:
    texts = [held] if isinstance(held, str) else held
    if not (texts or slot.optional) or (len(texts) > 1 and not slot.many):
        raise BadTask(f"The slot {slot.name} takes {slot.about}.")
    nodes = tuple(_read(text, slot, written.complex_numbers) for text in texts)
    if not all(map(KINDS[slot.kind].fits, nodes)):
        raise BadTask(f"The slot {slot.name} takes {slot.about}.")
    return nodes


def _read(text: str, slot: Slot, complex_numbers: bool) -> Node:
    try:
        node = notation.parse(text, _LITERAL, complex_numbers=complex_numbers)
    except (Malformed, NotMaths) as fault:
        raise BadTask(f"In {slot.name}: {fault}") from None
    return node if complex_numbers else tree.substitute(node, {Const("i"): Var("i")})
