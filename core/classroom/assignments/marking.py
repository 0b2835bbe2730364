"""Credit the teacher's own form of an answer, where the engine would ask for more."""

from core.classroom.assignments.records import AssignmentStore, Place
from core.maths.results import Mark
from core.records.problems import Problem
from core.services.services import Services


async def mark_by_teachers_key(problem: Problem, text: str, services: Services) -> Mark | None:
    """Give a mark only if it is credit, by a key that counts beside the engine's answer."""
    if problem.assignment is None:
        return None
    place = Place.parse(problem.assignment)
    assignment = await AssignmentStore(services, place.classroom).get(place.assignment)
    if assignment is None or not (task := assignment.tasks[place.number]).both:
        return None
    mark = await services.engine.mark(text, task.key)
    return mark if mark.credit else None
