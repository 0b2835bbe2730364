"""A student's press in a live quiz. Only they see the reply, which does not say if it is right."""

from core.classroom.assignments.evidence import follow
from core.classroom.assignments.records import AssignmentStore, digest
from core.classroom.quiz import wording
from core.classroom.quiz.records import quiz_in, script_of
from core.classroom.standing import enrol
from core.classroom.statistics.work import Try, add_work, work_on
from core.commands.context import EventContext
from core.messages import Reply, Status
from core.records.problems import Problem
from core.values.buttons import OpenToken


async def answer_quiz(context: EventContext, token: OpenToken) -> Reply:
    text = await _answer(context, token)
    return Reply.saying(Status.DONE, text, notice=True, private=True, fleeting=True)


async def _answer(context: EventContext, token: OpenToken) -> str:
    services, records, standing = context.services, context.records, context.standing
    class_id = token.subject.partition("-")[0]
    if any(room.id == class_id for room in standing.teaches):
        return wording.FOR_STUDENTS
    if not any(room.id == class_id for room in (*standing.learns_here, *standing.studies)):
        return wording.NOT_YOUR_CLASS
    quiz = await quiz_in(services, class_id)
    if quiz is None or token.subject != f"{class_id}-{quiz.assignment}-{quiz.index}":
        return wording.TOO_LATE
    assignment = await AssignmentStore(services, class_id).get(quiz.assignment)
    script = await script_of(services, quiz)
    if not (assignment and script and quiz.takes_answers):
        return wording.TOO_LATE
    if work := (await work_on(records, class_id, assignment.id)).get(quiz.index):
        return wording.already(work.tries[0].answer if work.tries else "")
    task, place = assignment.tasks[quiz.index], assignment.place(quiz.index)
    labels = {f"option{n}": each.label for n, each in enumerate(task.options, 1)}
    if (label := labels.get(token.action)) is None:
        return wording.TOO_LATE

    await enrol(context.event, services, standing)
    tried = Try(
        at=context.now,
        outcome="right" if label == task.expected else "wrong",
        answer=task.with_value(label),
        misconception=script.causes.get(label),
    )
    solution = script.solution.but(skill=task.skill)
    problem = Problem(id=digest(place), question=task.text, solution=solution, assignment=place)
    await follow(records, [problem], await add_work(place, problem, services, records, (tried,)))
    return wording.got(tried.answer)
