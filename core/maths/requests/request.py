"""What the words of a message ask for, with its maths still as text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from core.maths.errors import NotMaths
from core.maths.requests.clauses import Clause

# Pairs of goals that are one request: "divide, and find the remainder".
_TOGETHER = {
    frozenset({"multiply", "expand"}): "expand",
    frozenset({"add", "combine"}): "combine",
    frozenset({"quotient", "remainder"}): "remainder",
    frozenset({"solve", "roots"}): "roots",
    frozenset({"solve", "factor"}): "solve",
    frozenset({"solve", "complete_square"}): "solve",
}
_VERBS = ("solve_or_find", "simplify", "find")  # where there are several, the earliest here leads
_NESTING = ("differentiate", "integrate", "inverse", "transpose")  # twice is not the same as once


class Unclear(NotMaths):
    """Every word is known, but they do not add up to one question."""

    def __init__(self, message: str = "I can't tell what this asks for.") -> None:
        super().__init__(message)


@dataclass
class Request:
    aim: str = ""  # the goal that was named, or failing that the verb
    settings: dict[str, Any] = field(default_factory=dict)
    slots: dict[str, list[str]] = field(default_factory=dict)


def gather(clauses: Iterable[Clause]) -> Request:
    """Put the clauses together. Two that disagree make the message unclear."""
    request = Request()
    named: dict[str, list[str]] = {"goal": [], "verb": []}
    for clause in clauses:
        for key, value in clause.means.items():
            if key in named:
                named[key].append(value)
            elif request.settings.setdefault(key, value) != value:
                raise Unclear
        for slot, maths in clause.filled:
            if not slot.startswith("_"):
                request.slots.setdefault(slot, []).append(maths)
    verb = next((verb for verb in _VERBS if verb in named["verb"]), "")
    request.aim = _one_goal(named["goal"]) or verb
    if verb == "solve_or_find" and request.aim in ("factor", "complete_square"):
        request.aim = "solve"
    return request


def _one_goal(goals: list[str]) -> str:
    distinct = frozenset(goals)
    if len(distinct) > 1:
        if distinct not in _TOGETHER:
            raise Unclear("That asks for more than one thing.")
        return _TOGETHER[distinct]
    if len(goals) > 1 and goals[0] in _NESTING:
        raise Unclear
    return goals[0] if goals else ""
