"""Deal each student their own question on a skill."""

from collections.abc import Collection

from core.agent.kit import Kit
from core.classroom.assignments import words
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.keys import answer_text
from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.records import Assignment, Binder, Held, Task, digest
from core.maths.results import Exercise
from core.memory.records import Solution

DRAWS = 12


async def sample(assignment: Assignment, kit: Kit) -> Task:
    """Make one variant, for the teacher to judge the rest by."""
    exercise = await _draw(assignment, "sample", kit)
    question = Solution.from_engine(exercise.solved).question
    return Task(label="", read=question, answer=answer_text(exercise.solved.answer))


async def deal(
    assignment: Assignment, index: int, student: str, had: Collection[str], kit: Kit
) -> tuple[str, Solution]:
    """Draw a question that no classmate has in this place, unless the skill has run out."""
    binder, spare = Binder(kit, assignment.classroom), None
    for draw in range(DRAWS):
        exercise = await _draw(assignment, f"{student}/{index}/{draw}", kit)
        solution = Solution.from_engine(exercise.solved).but(skill=assignment.skill)
        if solution.question in had and (spare or draw < DRAWS - 1):
            continue
        spare = exercise.text, solution
        answer = answer_text(exercise.solved.answer)
        variant = Held(likeness=Likeness.of(*spare), question=solution.question, answer=answer)
        if await binder.claim(assignment, index, variant):
            break
    assert spare
    return spare


async def _draw(assignment: Assignment, seed: str, kit: Kit) -> Exercise:
    assert assignment.skill
    number = int(digest(f"{assignment.id}/{seed}"), 16)
    exercise = await kit.engine.exercise(assignment.skill, assignment.level, number)
    if not isinstance(exercise, Exercise):
        raise BadInput(words.NO_VARIANT)
    return exercise
