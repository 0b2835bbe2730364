"""Tasks on a given ratio, and sums whose degree signs are only a unit."""

from dataclasses import replace
from functools import partial

from core.maths.build import number
from core.maths.goals import goals
from core.maths.requests.filling import Aim, fill
from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.rewriting.angles import RATIOS
from core.maths.slots import is_statement
from core.maths.task import Rounding, Task
from core.maths.topics.trigonometry.ratios import known_ratio
from core.maths.tree import (
    Add,
    Call,
    Const,
    Group,
    Interval,
    Logic,
    Node,
    Relation,
    Var,
    substitute,
    variables,
    walk,
)


def _calls(task: Task) -> list[Call]:
    return [part for node in task.given for part in walk(node) if isinstance(part, Call)]


def _has_ratio(node: Node) -> bool:
    return any(isinstance(p, Call) and p.name in RATIOS and variables(p) for p in walk(node))


def spot_given_ratio(aim: str, parts: Parts) -> str | None:
    """If sin θ = 3/5, find cos θ."""
    pieces = parts.pieces()
    wants = any(_has_ratio(piece) and not is_statement(piece) for piece in pieces)
    is_given = any(map(known_ratio, pieces)) or parts.slots.get("arm")
    return "from_a_ratio" if aim in ("", "find", "solve_or_find") and wants and is_given else None


def _as_limit(fact: Node, letters: list[Var]) -> Node:
    match fact:
        case Logic("in", (letter, span)):
            return _as_limit(span, variables(letter))
        case Interval(low, high) | Group("tuple", (low, high)) if len(letters) == 1:
            return Relation((low, letters[0], high), ("<=", "<="))
    return fact


def from_a_ratio(parts: Parts) -> Task:
    point, facts = parts.take_one("arm"), parts.take_statements()
    wanted, spans = parts.take_expressions(), parts.take("interval")
    letters = variables(Group("list", tuple(facts or wanted))) or [Var("theta")]
    if which := parts.settings.pop("ratios", None):
        given = [ratio[0] for ratio in map(known_ratio, facts) if ratio and which == "other"]
        wanted += [Call(name, (letters[0],)) for name in RATIOS if name not in given]
    limits = [_as_limit(fact, letters) for fact in facts]
    limits += [_as_limit(span, [letter]) for span in spans for letter in letters]
    named = parts.take_letters("placed")
    quadrant = parts.settings.pop("quadrant", None)
    is_everywhere = not quadrant or len(letters) == 1 or set(named) == set(letters)
    if not (wanted and all(map(_has_ratio, wanted)) and is_everywhere and set(named) <= {*letters}):
        raise Unclear
    if bool(point) == bool(facts) or (point and (quadrant or spans)):
        raise Unclear
    task = Task.of("from_a_ratio", wanted=wanted, facts=limits, point=point)
    return replace(task, choices=(("quadrant", quadrant),) if quadrant else ())


def of_waves(goal: str, parts: Parts) -> Task:
    """Leave "write 60 as a product", which has the same words, and another meaning."""
    task = fill(goals()[goal], parts)
    if not any(call.name in RATIOS for call in _calls(task)):
        raise Unclear
    return task


def sum_of_angles(task: Task, parts: Parts) -> Task:
    """Work 180 − 65° and x + 65° = 180 in degrees throughout."""
    calls, pieces = _calls(task), [part for node in task.given for part in walk(node)]
    is_plain = calls and all(call.name == "degrees" for call in calls) and Const("pi") not in pieces
    is_a_sum = task.goal == "solve" or any(isinstance(part, Add) for part in pieces)
    if task.goal not in ("evaluate", "solve") or not (is_plain and is_a_sum) or task.conditions:
        return task
    bare: dict[Node, Node] = {call: call.args[0] for call in calls}
    parts.assumed.append("I worked in degrees throughout.")
    return replace(task, given=tuple(substitute(node, bare) for node in task.given))


def side_as_decimal(task: Task, parts: Parts) -> Task:
    """The exact solution of x/sin 40° = 12/sin 75° is of no use to anyone."""
    calls = _calls(task)
    sizes = [number(call.args[0]) for call in calls if call.name == "degrees"]
    is_awkward = any(size and size % 30 and size % 45 for size in sizes)
    is_a_side = any(c.name in RATIOS for c in calls) and not any(map(variables, calls))
    has_one_letter = len(variables(Group("list", task.given))) == 1
    is_open = task.goal == "solve" and not (task.rounding or task.written_as)
    fits = is_open and is_awkward and is_a_side and has_one_letter
    return replace(task, rounding=Rounding(2)) if fits else task


AIMS: dict[str, Aim] = {"from_a_ratio": from_a_ratio}
AIMS |= {goal: partial(of_waves, goal) for goal in ("sum_or_product", "first_powers", "period")}
FIRST_SPOTTERS = (spot_given_ratio,)
NARROWINGS = (sum_of_angles, side_as_decimal)
