"""Deal each student their own question on a skill."""

from collections.abc import Collection

from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.records import Assignment, AssignmentStore, Held, Task, digest
from core.commands.teacher.assignments.keys import answer_text
from core.maths.results import Exercise
from core.records.problems import Solution
from core.services.services import Services

DRAWS = 12


async def sample(assignment: Assignment, services: Services) -> Task:
    """Make one variant, for the teacher to judge the rest by."""
    exercise = await _draw(assignment, "sample", services)
    question = Solution.from_engine(exercise.solved).question
    return Task(label="", read=question, answer=answer_text(exercise.solved.answer))


async def deal(
    assignment: Assignment, index: int, student: str, had: Collection[str], services: Services
) -> tuple[str, Solution]:
    """Draw a question that no classmate has in this place, unless the skill has run out."""
    assignment_store, spare = AssignmentStore(services, assignment.classroom), None
    for draw in range(DRAWS):
        exercise = await _draw(assignment, f"{student}/{index}/{draw}", services)
        solution = Solution.from_engine(exercise.solved).but(skill=assignment.skill)
        if solution.question in had and (spare or draw < DRAWS - 1):
            continue
        spare = exercise.text, solution
        answer = answer_text(exercise.solved.answer)
        variant = Held(likeness=Likeness.of(*spare), question=solution.question, answer=answer)
        if await assignment_store.claim(assignment, index, variant):
            break
    assert spare
    return spare


async def _draw(assignment: Assignment, seed: str, services: Services) -> Exercise:
    assert assignment.skill
    number = int(digest(f"{assignment.id}/{seed}"), 16)
    exercise = await services.engine.exercise(assignment.skill, assignment.level, number)
    if not isinstance(exercise, Exercise):
        raise BadInput(wording.NO_VARIANT)
    return exercise
