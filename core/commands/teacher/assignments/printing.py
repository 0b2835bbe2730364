"""An assignment as a sheet to print, with its key on a page of its own."""

from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.records import Assignment
from core.classroom.assignments.task import Task
from core.commands.running import CommandCall
from core.commands.teacher.assignments.drafts import store_of
from core.commands.teacher.assignments.variants import sample
from core.maths.results import Question, Solved
from core.messages import Paper, PaperQuestion, Reply, Status


async def printed(call: CommandCall, assignment: Assignment) -> Reply:
    tasks: list[Task] = []
    for task in assignment.tasks:
        if task.weakest:
            raise BadInput(wording.CANNOT_PRINT)
        had = [each.text for each in tasks]
        if task.is_variant:
            task = await sample(assignment, task, call.context.services, had)
        tasks.append(task)
    questions = [await _question(call, assignment, task) for task in tasks]
    paper = Paper(title=assignment.title, subtitle=call.classroom.name, questions=tuple(questions))
    return Reply.saying(Status.DONE, wording.to_print(assignment), paper=paper)


async def _question(call: CommandCall, assignment: Assignment, task: Task) -> PaperQuestion:
    picture, key = await store_of(call).picture(task.picture), task.with_value(task.expected)
    question = PaperQuestion(
        label=task.label,
        say=task.text,
        options=tuple(f"{each.label})  {each.text}" for each in task.options),
        marks=wording.marks(task.marks),
        picture=picture,
        key=key + (f" ± {wording.figure(task.tolerance, 12)}" if task.tolerance else ""),
    )
    if task.heading is None:
        return question
    asked = Question(task.text, None, assignment.conventions)
    solved = await call.context.services.engine.solve(asked)
    if not isinstance(solved, Solved):
        return question
    return question.but(say=task.heading, maths=solved.reading.maths)
