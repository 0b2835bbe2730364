"""Turn one question of an assignment into a student's own problem."""

from core.classroom.assignments import wording
from core.classroom.assignments.records import Assignment, Task, digest
from core.classroom.statistics.work import add_work, work_on
from core.commands.context import EventContext
from core.commands.teacher.assignments.variants import deal
from core.maths.results import Answer, Formula, Question, Solved
from core.messages import Check
from core.records.problems import Problem, Solution


async def problem_for(context: EventContext, assignment: Assignment, index: int) -> Problem:
    """Find the student's problem, or make it. It is stored when the records are saved."""
    records, place, task = context.records, assignment.place(index), assignment.tasks[index]
    if problem := await records.problem(digest(place)):
        return problem.but(assignment=place, locked_until=assignment.due)
    if assignment.skill:
        done = await work_on(records, assignment.classroom, assignment.id)
        had = {work.question for work in done.values()}
        text, solution = await deal(assignment, index, records.namespace, had, context.services)
    else:
        text, solution = task.text, await _solution(context, assignment, task)
    problem = Problem(
        id=digest(place),
        question=text,
        solution=solution,
        shown_to=(assignment.classroom,),
        assignment=place,
        locked_until=assignment.due,
        turn=1,
        updated=context.now,
    )
    if not assignment.skill:
        problem = problem.but(conventions=assignment.conventions)
    records.put_problem(problem)
    await add_work(place, problem, context.services, records)
    return problem


async def _solution(context: EventContext, assignment: Assignment, task: Task) -> Solution:
    """Give the engine's, unless it would not lead to the key that the teacher accepted."""
    if task.worked and not task.by_teacher:
        return task.worked.but(heading=task.text)
    if not task.by_teacher:
        solved = await context.services.engine.solve(
            Question(task.text, None, assignment.conventions)
        )
        if isinstance(solved, Solved) and solved.reading.srepr == task.reading:
            solution = Solution.from_engine(solved)
            return solution if solved.confirmed_by else solution.but(by="teacher")
    return Solution(
        by="teacher",
        heading=task.read or task.text,
        steps=(),
        answer=Answer(Formula(task.expected, ""), "", task.expected),
        check=Check.UNCHECKED,
        basis=wording.TEACHERS_KEY,
        skill=task.skill,
    )
