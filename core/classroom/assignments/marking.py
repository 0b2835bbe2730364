"""Credit the teacher's own form of an answer, where the engine would ask for more."""

from core.agent.kit import Kit
from core.classroom.assignments.records import Binder, Place
from core.maths.results import Mark
from core.memory.records import Problem


async def by_her_key(problem: Problem, text: str, kit: Kit) -> Mark | None:
    """Give a mark only if it is credit, by a key that counts beside the engine's answer."""
    if problem.assignment is None:
        return None
    place = Place.parse(problem.assignment)
    assignment = await Binder(kit, place.classroom).get(place.assignment)
    if assignment is None or not (task := assignment.tasks[place.number]).both:
        return None
    mark = await kit.engine.mark(text, task.key)
    return mark if mark.credit else None
