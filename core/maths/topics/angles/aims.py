"""Tasks on angles that are written in algebra."""

from core.maths.requests.parts import Parts
from core.maths.requests.request import Unclear
from core.maths.task import Task
from core.maths.tree import Call, Group, Node, map_children, variables


def _without_degrees(angle: Node) -> Node:
    bare = angle.args[0] if isinstance(angle, Call) and angle.name == "degrees" else angle
    return map_children(bare, _without_degrees)


def angles_total(parts: Parts) -> Task:
    """Take the angles, less the letter that is asked for, which may stand after them."""
    making, angles = parts.settings.pop("making"), list(map(_without_degrees, parts.take("given")))
    letters = variables(Group("list", tuple(angles)))
    named = parts.take("unknown") or (angles and [angles.pop()])
    if len(letters) != 1 or named != letters:
        raise Unclear
    return Task("angles_total", tuple(angles), choices=(("making", making),))


AIMS = {"angles_total": angles_total}
