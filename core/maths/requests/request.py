"""What the words of a message ask for, with its maths still as text."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from core.maths.errors import NotMaths
from core.maths.requests.clauses import Clause

# Pairs of goals that are one request: "divide, and find the remainder".
_TOGETHER = {
    frozenset({"multiply", "expand"}): "expand",
    frozenset({"add", "series_sum"}): "series_sum",
    frozenset({"add", "combine"}): "combine",
    frozenset({"quotient", "remainder"}): "remainder",
    frozenset({"solve", "roots"}): "roots",
    frozenset({"solve", "factor"}): "factor",
    frozenset({"solve", "complete_square"}): "complete_square",
}
_WAYS_TO_SOLVE = {"factor": "factoring", "complete_square": "completing_square"}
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


def gather(clauses: Sequence[Clause]) -> Request:
    """Put the clauses together. Two that disagree make the message unclear."""
    request = Request()
    named: dict[str, list[str]] = {"goal": [], "verb": []}
    for clause in clauses:
        filled_given = any(slot == "given" for slot, _ in clause.filled)
        for key, value in clause.means.items():
            if key in named:
                named[key].append(value)
            elif key == "listed":
                continue
            elif key == "supplies":
                request.slots.setdefault("divisor" if filled_given else "given", []).append(value)
            elif request.settings.setdefault(key, value) != value:
                raise Unclear
        for slot, maths in clause.filled:
            if not slot.startswith("_"):
                request.slots.setdefault(slot, []).append(maths)
    verb = next((verb for verb in _VERBS if verb in named["verb"]), "")
    if _is_a_list(clauses):
        request.settings["also"] = tuple(named["goal"][1:])
        del named["goal"][1:]
    request.aim = _one_goal(named["goal"]) or verb
    if request.aim in _WAYS_TO_SOLVE and (verb == "solve_or_find" or "solve" in named["goal"]):
        request.settings.setdefault("method", _WAYS_TO_SOLVE[request.aim])
        request.aim = "solve"
    return request


def _is_a_list(clauses: Sequence[Clause]) -> bool:
    """Tell "the HCF and LCM of" from "the HCF of the LCM of", and from two questions."""
    places = [at for at, clause in enumerate(clauses) if "goal" in clause.means]
    goals = {clauses[at].means["goal"] for at in places}
    if not 1 < len(goals) == len(places) or not all("listed" in clauses[at].means for at in places):
        return False
    leading = clauses[places[0] : places[-1]]
    words = {word for clause in leading for word in clause.words}
    has_maths = any(clause.filled for clause in leading)
    return "and" in words and words.isdisjoint({"of", "for"}) and not has_maths


def _one_goal(goals: list[str]) -> str:
    distinct = frozenset(goals)
    if len(distinct) > 1:
        if distinct not in _TOGETHER:
            raise Unclear("That asks for more than one thing.")
        return _TOGETHER[distinct]
    if len(goals) > 1 and goals[0] in _NESTING:
        raise Unclear
    return goals[0] if goals else ""
