"""Turn one question of an assignment into a student's own problem."""

from core.classroom.assignments import wording
from core.classroom.assignments.records import Assignment, digest
from core.classroom.assignments.task import Task
from core.classroom.statistics.work import add_work, work_on
from core.commands.context import EventContext
from core.commands.teacher.assignments.variants import deal, in_own_words
from core.maths.results import Answer, Formula, Question, Solved
from core.messages import Check
from core.records.problems import Problem, Solution


async def problem_for(context: EventContext, assignment: Assignment, index: int) -> Problem:
    """Find the student's problem, or make it. It is stored when the records are saved."""
    records, place = context.records, assignment.place(index)
    if problem := await records.problem(digest(place)):
        return problem.but(assignment=place, locked_until=assignment.due)
    if assignment.tasks[index].is_variant:
        done = await work_on(records, assignment.classroom, assignment.id)
        had = {work.question for work in done.values()}
        text, solution = await deal(assignment, index, records, had, context.services)
        problem = _problem(context, assignment, index).but(question=text, solution=solution)
    else:
        problem = await blank_problem(context, assignment, index)
    records.put_problem(problem)
    await add_work(place, problem, context.services, records)
    return problem


async def blank_problem(context: EventContext, assignment: Assignment, index: int) -> Problem:
    """Make a question that is the same for everyone into a problem that nobody has begun."""
    task = assignment.tasks[index]
    solution = await _solution(context, assignment, task)
    return _problem(context, assignment, index).but(
        question=task.text, solution=solution, conventions=assignment.conventions
    )


def _problem(context: EventContext, assignment: Assignment, index: int) -> Problem:
    return Problem(
        id=digest(assignment.place(index)),
        shown_to=(assignment.classroom,),
        assignment=assignment.place(index),
        locked_until=assignment.due,
        turn=1,
        updated=context.now,
    )


async def _solution(context: EventContext, assignment: Assignment, task: Task) -> Solution:
    """Give the engine's, unless it would not lead to the key that the teacher accepted."""
    if task.worked and not task.by_teacher:
        return task.worked.but(heading=task.text)
    if task.reading and not task.by_teacher:
        solved = await context.services.engine.solve(
            Question(task.text, None, assignment.conventions)
        )
        if isinstance(solved, Solved) and solved.reading.srepr == task.reading:
            solution = in_own_words(Solution.from_engine(solved), task)
            return solution if solved.confirmed_by else solution.but(by="teacher")
    key = task.with_value(task.expected)
    return Solution(
        by="teacher",
        heading=task.shown,
        steps=(),
        answer=Answer(Formula(task.expected, ""), "", key) if key else None,
        check=Check.UNCHECKED,
        basis=wording.TEACHERS_KEY,
        skill=task.skill,
    )
