"""Deal each student their own question on a skill."""

from collections.abc import Collection

from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.records import Assignment, AssignmentStore, Held, digest
from core.classroom.assignments.task import Task
from core.commands.teacher.assignments.keys import answer_text
from core.maths.results import Exercise
from core.memory.mastery import read_mastery
from core.memory.planning import suggestions
from core.records.problems import Solution
from core.records.student import StudentRecords
from core.services.services import Services

DRAWS = 12
WEAKEST_SKILLS = 3


async def sample(
    assignment: Assignment, task: Task, services: Services, had: Collection[str] = ()
) -> Task:
    """Make one variant into a question like any other, unlike those whose text it has `had`."""
    for draw in range(DRAWS):
        exercise = await _draw(assignment, task, f"sample/{task.label}/{draw}", services)
        if exercise.text not in had:
            break
    solution = Solution.from_engine(exercise.solved)
    return task.but(
        text=exercise.text,
        read=solution.question,
        reading=solution.reading,
        answer=answer_text(exercise.solved.answer),
        likeness=Likeness.of(exercise.text, solution),
    )


async def deal(
    assignment: Assignment,
    index: int,
    records: StudentRecords,
    had: Collection[str],
    services: Services,
) -> tuple[str, Solution]:
    """Draw a question that no classmate has in this place, unless the skill has run out."""
    assignment_store, spare = AssignmentStore(services, assignment.classroom), None
    task = assignment.tasks[index]
    if task.weakest:
        task = await _on_a_weak_skill(assignment, index, records, services.clock())
    for draw in range(DRAWS):
        exercise = await _draw(assignment, task, f"{records.namespace}/{index}/{draw}", services)
        solution = Solution.from_engine(exercise.solved).but(skill=task.skill)
        likeness = Likeness.of(exercise.text, solution)
        solution = in_own_words(
            solution, Task(label="", text=exercise.text, read=solution.question)
        )
        if solution.question in had and (spare or draw < DRAWS - 1):
            continue
        spare = exercise.text, solution
        answer = answer_text(exercise.solved.answer)
        variant = Held(likeness=likeness, question=solution.question, answer=answer)
        if await assignment_store.claim(assignment, index, variant):
            break
    assert spare
    return spare


def in_own_words(solution: Solution, task: Task) -> Solution:
    """Head a solution with the question as it was set, where its reading would give a step away."""
    if heading := task.heading:
        return solution.but(heading=heading)
    return solution.but(heading=task.text, maths=None)


async def _on_a_weak_skill(
    assignment: Assignment, index: int, records: StudentRecords, now: float
) -> Task:
    """Take their weakest skills in turn. One with too few gets what they would be advised next."""
    mastery = await read_mastery(records)
    shaky = (each for each in mastery.values() if each.tried and not each.mastered)
    ranked = [each.skill for each in sorted(shaky, key=lambda each: each.known)]
    ranked = (ranked or [each.skill for each in suggestions(mastery, (), now)])[:WEAKEST_SKILLS]
    turn, task = sum(each.weakest for each in assignment.tasks[:index]), assignment.tasks[index]
    skill = ranked[turn % len(ranked)]
    return task.but(
        skill=skill, level=task.level or (mastery[skill].level if skill in mastery else 1)
    )


async def _draw(assignment: Assignment, task: Task, seed: str, services: Services) -> Exercise:
    assert task.skill
    number = int(digest(f"{assignment.id}/{seed}"), 16)
    exercise = await services.engine.exercise(task.skill, task.level or assignment.level, number)
    if not isinstance(exercise, Exercise):
        raise BadInput(wording.NO_VARIANT)
    return exercise
