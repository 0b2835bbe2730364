"""Puts right a task that makes sense in only one way: 180 − 65° is in degrees throughout."""

from dataclasses import replace

from core.maths import tree
from core.maths.requests.angles import TRIG
from core.maths.task import Task
from core.maths.topics.degrees.goals import SOLVE_WITH_RATIOS, has_only_known_ratios
from core.maths.tree import Add, Call, Const, Group, Neg, Node, Num, Var, map_children, walk

IN_DEGREES = "I worked in degrees."
Mended = tuple[Task, list[str]]


def mended(task: Task) -> Mended:
    """Give the task as it must have been meant, with what that assumed."""
    if task.given and not task.parts:
        for mend in (_in_degrees, _with_known_ratios, _e_as_unknown, _rounded_percentage):
            if found := mend(task):
                return found
    return task, []


def _in_degrees(task: Task) -> Mended | None:
    """Never add degrees to radians, nor answer a question about degrees in radians."""
    everything = list(walk(Group("list", (*task.given, *task.conditions, *task.at))))
    calls = {part.name for part in everything if isinstance(part, Call)}
    if "degrees" not in calls or Const("pi") in everything:
        return None
    if task.goal == "solve" or tree.variables(Group("list", task.given)):
        if calls & TRIG:
            return None
        is_added = any(
            isinstance(part, Add) and tree.variables(part) and _is_an_angle(part)
            for part in everything
        )
        if not is_added and task.goal not in ("solve", "simplify", "evaluate"):
            return None
        given, conditions, at = (
            tuple(map(_unmarked, nodes)) for nodes in (task.given, task.conditions, task.at)
        )
        values = tuple(value for value in at if isinstance(value, tree.Relation))
        return replace(task, given=given, conditions=conditions, at=values), [IN_DEGREES]
    given = tuple(map(_marked_throughout, task.given))
    return (replace(task, given=given), [IN_DEGREES]) if given != task.given else None


def _is_an_angle(node: Node) -> bool:
    """Tell 2 × 30° from 2 sin 30°."""
    if isinstance(node, Call):
        return node.name == "degrees"
    return any(map(_is_an_angle, tree.children(node)))


def _unmarked(node: Node) -> Node:
    if isinstance(node, Call) and node.name == "degrees":
        return node.args[0]
    return map_children(node, _unmarked)


def _marked_throughout(node: Node) -> Node:
    """Give a degree sign to each plain term beside one that has it."""
    if isinstance(node, Add) and _is_an_angle(node):
        return Add(tuple(map(_marked, node.terms)))
    return map_children(node, _marked_throughout)


def _marked(term: Node) -> Node:
    if _is_an_angle(term):
        return _marked_throughout(term)
    if any(isinstance(part, Call) for part in walk(term)):  # an inverse sine is an angle already
        return term
    return Neg(_marked(term.arg)) if isinstance(term, Neg) else Call("degrees", (term,))


def _with_known_ratios(task: Task) -> Mended | None:
    """Keep sin 40° as it is written, and end on a decimal."""
    plain = Task("solve", task.given, task.unknowns, rounding=task.rounding)
    if task != plain or len(task.given) != 1 or not has_only_known_ratios(task.given[0]):
        return None
    return Task(SOLVE_WITH_RATIOS, task.given, rounding=task.rounding), []


def _e_as_unknown(task: Task) -> Mended | None:
    everything = list(walk(Group("list", task.given)))
    is_all_numbers = not tree.variables(Group("list", task.given))
    is_equation = all(isinstance(node, tree.Relation) for node in task.given)
    is_exponential = any(
        isinstance(part, Call)
        or (isinstance(part, tree.Pow) and not isinstance(part.exponent, Num))
        for part in everything
    )
    if not (is_all_numbers and is_equation and Const("e") in everything) or is_exponential:
        return None
    if Const("pi") in everything or any(
        "=" not in getattr(each, "signs", "") for each in task.given
    ):
        return None
    given = tuple(tree.substitute(node, {Const("e"): Var("e")}) for node in task.given)
    return replace(task, goal="solve", given=given), ["I took e to be the unknown."]


def _rounded_percentage(task: Task) -> Mended | None:
    """Round 12.5% as a percentage, and not as 0.125."""
    match task.given:
        case (Call("percent", (Num(),)),) if task.rounding and not task.written_as:
            return replace(task, written_as="percent"), []
    return None
