"""Make a draft of an assignment from what a teacher sent, and change it as she asks."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from core.classroom.assignments import wording
from core.classroom.assignments.brief import Brief, read_skill
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.records import Assignment, Task, digest
from core.classroom.assignments.times import read_time, show_day
from core.commands.running import CommandCall
from core.commands.teacher.assignments.keys import make_task
from core.commands.teacher.assignments.variants import sample
from core.maths.results import Question, Solved
from core.maths.skills import Skill
from core.media.documents.ranges import pages_asked
from core.media.intake import Sheet
from core.media.transcript import MediaError
from core.media.worksheets import Item, decimals, read_questions
from core.media.worksheets.items import labelled
from core.media.worksheets.keys import split_key
from core.records.problems import Solution
from core.values.record import Record

MOST_QUESTIONS = 50
MOST_VARIANTS = 20
MOST_CHARACTERS = 1000  # in a question, or in its answer
TITLE_CHARACTERS = 60
USUAL_DUE = "in 7 days"


class Draft(Record):
    """An assignment as one review showed it, so that the review's button sets just that."""

    assignment: Assignment
    example: Task | None = None  # of the variants
    due_chosen: bool = True  # by the teacher
    sure: bool = True  # that a file was read as written
    left_out: tuple[str, ...] = ()  # what could not be read of a file


async def new_draft(call: CommandCall, brief: Brief) -> Draft:
    context, room = call.context, call.classroom
    assignment = Assignment(
        id=digest(f"{room.id}/{context.event.id}"),
        classroom=room.id,
        title=f"Homework {show_day(datetime.fromtimestamp(context.now, ZoneInfo(room.zone)))}",
        tasks=(),
        due=read_time(USUAL_DUE, context.now, room.zone),
        conventions=room.conventions,
    )
    draft = Draft(assignment=assignment, due_chosen=False)
    if context.event.attachments:
        pages, title = pages_asked(brief.body)
        sheet = await _sheet(call, pages)
        written, sure = sheet.items, sheet.transcript.sure
        draft = draft.but(left_out=sheet.left_out)
        assignment = assignment.but(title=title or assignment.title)
    elif (asked := read_skill(brief.body)) and not isinstance(
        await context.services.engine.solve(Question(brief.body)), Solved
    ):
        return await _of_skill(call, draft, *asked)
    else:
        written, sure = labelled(read_questions(brief.body)), True
    if not 0 < len(written) <= MOST_QUESTIONS:
        raise BadInput(wording.how_many(len(written), MOST_QUESTIONS))
    if call.progress and len(written) > 3:
        await call.progress(wording.WORKING_OUT)
    tasks = [await _task(call, each, assignment) for each in written]
    return draft.but(assignment=assignment.but(tasks=tuple(tasks)), sure=sure)


async def _sheet(call: CommandCall, pages: Sequence[int]) -> Sheet:
    files, intake = call.context.event.attachments, call.context.services.intake
    try:
        return await intake.read_sheet(files, call.progress, pages=pages, are_questions=True)
    except MediaError as error:
        raise BadInput(str(error)) from None


async def amended(call: CommandCall, draft: Draft, brief: Brief) -> Draft:
    assignment = draft.assignment
    if brief.keys or brief.changes or brief.drops:
        if assignment.set_at or assignment.skill:
            raise BadInput(wording.ALREADY_OUT if assignment.set_at else wording.VARIANTS_ARE_FIXED)
        assignment = assignment.but(tasks=await _edited(call, assignment, brief))
    title = " ".join((brief.title or assignment.title).split())[:TITLE_CHARACTERS]
    if call.context.services.policy.blocks(title):
        raise BadInput("That title has words that I may not show to students.")
    assignment = assignment.but(title=title, due=brief.due or assignment.due)
    return draft.but(assignment=assignment, due_chosen=draft.due_chosen or bool(brief.due))


async def _edited(call: CommandCall, assignment: Assignment, brief: Brief) -> tuple[Task, ...]:
    tasks = list(assignment.tasks)

    def index(label: str) -> int:
        if (found := assignment.find(label)) is None:
            raise BadInput(wording.no_such_question(label, assignment))
        return found

    for label, line in brief.changes.items():
        task, (text, key) = tasks[index(label)], split_key(line)
        written = Item(task.label, text, keys=decimals.readings(key or task.key, False))
        tasks[index(label)] = await _task(call, written, assignment)
    for label, key in brief.keys.items():
        task = tasks[index(label)]
        keys = () if key.lower() == "yours" else decimals.readings(key, False)
        tasks[index(label)] = await _task(
            call, Item(task.label, task.text, keys=keys), assignment, task.worked
        )
    dropped = set(map(index, brief.drops))
    return tuple(task for n, task in enumerate(tasks) if n not in dropped)


async def _task(
    call: CommandCall, written: Item, assignment: Assignment, worked: Solution | None = None
) -> Task:
    services, texts = call.context.services, (written.in_full, *written.keys)
    if max(map(len, texts)) > MOST_CHARACTERS:
        raise BadInput(f"Question {written.label} is over {MOST_CHARACTERS} characters long.")
    if any(map(services.policy.blocks, texts)):
        raise BadInput(f"Question {written.label} has words that I may not show to students.")
    return await make_task(written, assignment.conventions, call.context, worked)


async def _of_skill(call: CommandCall, draft: Draft, skill: Skill, level: int, count: int) -> Draft:
    if not 0 < count <= MOST_VARIANTS:
        raise BadInput(f"I can make from 1 to {MOST_VARIANTS} questions for each student.")
    assignment = draft.assignment.but(
        title=skill.name,
        skill=skill.id,
        level=level or call.classroom.level or 1,
        tasks=tuple(Task(label=str(n), skill=skill.id) for n in range(1, count + 1)),
    )
    return draft.but(assignment=assignment, example=await sample(assignment, call.context.services))
