"""Make a draft of an assignment from what a teacher sent."""

from collections.abc import Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from core.classroom.assignments import wording
from core.classroom.assignments.brief import Brief, split_names
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.pictures import from_png
from core.classroom.assignments.records import Assignment, AssignmentStore, digest
from core.classroom.assignments.task import Task
from core.classroom.assignments.times import read_time, show_day
from core.classroom.assignments.topics import read_topics
from core.classroom.statistics.summary import topic_of
from core.commands.running import CommandCall
from core.commands.teacher.assignments.drafts import Draft, store_of
from core.commands.teacher.assignments.keys import PICTURE, make_task
from core.commands.teacher.assignments.variants import sample
from core.maths.results import Question, Solved
from core.media.documents.ranges import pages_asked
from core.media.intake import Sheet
from core.media.transcript import MediaError
from core.media.worksheets import Item, read_questions
from core.media.worksheets.items import labelled
from core.records.problems import Solution

MOST_QUESTIONS = 50
MOST_CHARACTERS = 1000  # in a question, or in its answer
USUAL_DUE = "in 7 days"


def blank(call: CommandCall, kind: str = "Homework") -> Assignment:
    context, room = call.context, call.classroom
    return Assignment(
        id=digest(f"{room.id}/{context.event.id}"),
        classroom=room.id,
        title=f"{kind} {show_day(datetime.fromtimestamp(context.now, ZoneInfo(room.zone)))}",
        tasks=(),
        due=read_time(USUAL_DUE, context.now, room.zone),
        level=room.level or 1,
        conventions=room.conventions,
    )


async def new_draft(call: CommandCall, brief: Brief, has_a_sheet: bool) -> Draft:
    assignment = blank(call)
    draft = Draft(assignment=assignment, due_chosen=False)
    if has_a_sheet:
        pages, title = pages_asked(brief.body)
        sheet = await _sheet(call, pages)
        written = sheet.items
        draft = draft.but(left_out=sheet.left_out, sure=sheet.transcript.sure)
        assignment = assignment.but(title=title or assignment.title)
    elif variants := await _on_topics(call, brief):
        title = title_for(variants)
        return await _with_examples(
            call, draft.but(assignment=assignment.but(title=title, tasks=variants))
        )
    else:
        written = labelled(read_questions(brief.body))
    if not 0 < len(written) <= MOST_QUESTIONS:
        raise BadInput(wording.how_many(len(written), MOST_QUESTIONS))
    if call.progress and len(written) > 3:
        await call.progress(wording.WORKING_OUT)
    tasks = [await task_from(call, each, assignment) for each in written]
    return draft.but(assignment=assignment.but(tasks=tuple(tasks)))


async def copied(call: CommandCall, original: Assignment) -> Draft:
    """Draft an assignment again, for this class, with all that she has mended in it."""
    theirs, tasks = AssignmentStore(call.context.services, original.classroom), []
    likenesses = await theirs.set_likenesses(original)
    for index, task in enumerate(original.tasks):
        picture = await theirs.picture(task.picture)
        name = await store_of(call).keep_picture(picture) if picture else None
        tasks.append(task.but(picture=name, likeness=likenesses.get(index)))
    assignment = blank(call).but(
        title=original.title,
        tasks=tuple(tasks),
        level=original.level,
        conventions=original.conventions,
    )
    return await _with_examples(call, Draft(assignment=assignment, due_chosen=False))


async def task_from(
    call: CommandCall, written: Item, assignment: Assignment, worked: Solution | None = None
) -> Task:
    services, texts = call.context.services, (written.in_full, *written.keys)
    if max(map(len, texts)) > MOST_CHARACTERS:
        raise BadInput(f"Question {written.label} is over {MOST_CHARACTERS} characters long.")
    if any(map(services.policy.blocks, texts)):
        raise BadInput(f"Question {written.label} has words that I may not show to students.")
    task = await make_task(written, assignment.conventions, call.context, worked)
    if written.picture is None:
        return task
    return with_picture(task, await store_of(call).keep_picture(from_png(written.picture)))


def with_picture(task: Task, name: str) -> Task:
    return task.but(picture=name, text=" ".join(task.text.replace(PICTURE, " ").split()) or PICTURE)


def title_for(variants: Sequence[Task]) -> str:
    return ", ".join(dict.fromkeys(map(topic_of, variants)))


async def _on_topics(call: CommandCall, brief: Brief) -> tuple[Task, ...] | None:
    """Read the body as topics, unless it is a question, as "6 factorial" is."""
    if isinstance(await call.context.services.engine.solve(Question(brief.body)), Solved):
        return None
    topics, names = split_names(brief.body)
    if variants := read_topics(topics):
        brief.students += names
    return variants


async def _with_examples(call: CommandCall, draft: Draft) -> Draft:
    assignment = draft.assignment
    kinds = {(t.skill, t.level): t for t in assignment.tasks if t.is_variant and t.skill}
    examples = [await sample(assignment, task, call.context.services) for task in kinds.values()]
    return draft.but(examples=tuple(examples))


async def _sheet(call: CommandCall, pages: Sequence[int]) -> Sheet:
    files, intake = call.context.event.attachments, call.context.services.intake
    try:
        return await intake.read_sheet(files, call.progress, pages=pages, are_questions=True)
    except MediaError as error:
        raise BadInput(str(error)) from None
