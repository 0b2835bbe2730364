"""Tasks on lines and planes in space."""

from functools import partial

from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.slots import is_statement
from core.maths.task import Task
from core.maths.topics.coordinates.givens import as_point, choosing, loose, loose_points, points_in
from core.maths.topics.matrices.components import read_unit_vectors
from core.maths.tree import Group, Node, Var, variables, walk


def _in_space(nodes: list[Node]) -> bool:
    everything = Group("list", tuple(nodes))
    pairs = (part for node in nodes for part in walk(node) if isinstance(part, Group))
    return Var("z") in variables(everything) or any(len(part.items) == 3 for part in pairs)


def _equation(goal: str, parts: Parts) -> Task:
    read_unit_vectors(parts, 3)
    slots = {"through": [*points_in(parts.take("on_point")), *loose_points(parts)]}
    for name in ("parallel_to", "perpendicular_to"):
        slots[name] = [as_point(node) or node for node in parts.take(f"is_{name}")]
    if not slots["through"] or not _in_space(slots["through"]):
        raise Unclear
    if goal == "plane_equation":
        parts.settings.pop("form", None)
    return choosing(Task.of(goal, **slots), parts, "form")


def _of_two(goal: str, parts: Parts) -> Task:
    read_unit_vectors(parts, 3)
    places, others = loose_points(parts), loose(parts, is_statement)
    if len(places + others) != 2 or not others or not _in_space(places + others):
        raise Unclear
    return Task(goal, (*places, *others))


AIMS = {
    **{goal: partial(_equation, goal) for goal in ("plane_equation", "line_in_space")},
    **{
        f"{name}_in_space": partial(_of_two, f"{name}_in_space")
        for name in ("distance", "angle", "meeting")
    },
}
