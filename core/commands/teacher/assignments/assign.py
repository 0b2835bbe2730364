"""/assign: draft an assignment, review its key, set it, and change or withdraw it later."""

from dataclasses import replace

from core.classroom.assignments import wording
from core.classroom.assignments.brief import read_brief
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.holding import holders_of
from core.classroom.assignments.records import Assignment, AssignmentStore, titled
from core.commands.running import CommandCall
from core.commands.teacher.assignments import drafts, review
from core.commands.teacher.assignments.drafting import copied, new_draft
from core.commands.teacher.assignments.drafts import Draft, store_of
from core.commands.teacher.assignments.editing import amended
from core.commands.teacher.assignments.printing import printed
from core.commands.teacher.assignments.setting import extend, set_draft
from core.messages import Reply, Status


async def assign(call: CommandCall) -> Reply:
    context = call.context
    if refusal := refusal_for_a_student(call):
        return refusal
    try:
        if call.pressed in ("confirm", "engine"):
            draft = await drafts.named(call, call.argument)
            return await set_draft(call, draft, by_tutors_key=call.pressed == "engine")
        if call.pressed == "cancel":
            context.records.remove(f"draft/{call.argument}")
            return Reply.saying(Status.DONE, wording.DISCARDED)
        if call.pressed == "print":
            return await printed(call, (await drafts.named(call, call.argument)).assignment)
        if call.pressed:
            return await _manage(call)
        services = context.services.for_node(context.now, context.rules.models)
        reply = await _typed(replace(call, context=replace(context, services=services)))
        return reply.but(model_calls=len(services.usage))
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))


def refusal_for_a_student(call: CommandCall) -> Reply | None:
    """Anyone can make a group, and so be a teacher."""
    for room in call.context.standing.studies:
        if room.answers == "hints-only" or room.in_exam(call.context.now):
            return Reply.saying(Status.DECLINED, wording.is_a_student(room.name), private=True)
    return None


async def _typed(call: CommandCall) -> Reply:
    context, every = call.context, await store_of(call).every()
    if not (call.argument or context.event.attachments):
        return review.overview(call, every)
    if call.argument.lower() in ("topics", "skills"):
        return Reply.saying(Status.DONE, wording.topics())
    named, text = titled(call.argument, every, needs_a_stop=True)
    brief = read_brief(text, context.now, call.classroom.zone)
    has_a_sheet = bool(context.event.attachments) and not any(
        edit.setting == "picture" for edit in brief.edits
    )
    if named and (brief.body or has_a_sheet):  # a title that is used again
        named, brief = None, read_brief(call.argument, context.now, call.classroom.zone)
    if named and not text:
        return review.as_set(call, named)
    if brief.copy:
        draft = await copied(call, await _original(call, brief.copy))
    elif brief.body or has_a_sheet:
        draft = await new_draft(call, brief, has_a_sheet)
    else:
        draft = Draft(assignment=named) if named else await drafts.in_hand(call)
    before, draft = draft, await amended(call, draft, brief)
    for task in draft.assignment.tasks:
        if task.likeness and await holders_of(task.likeness, context.services, context.records):
            return Reply.saying(Status.DECLINED, wording.own_homework(task.label))
    name = drafts.keep(call, draft)
    if brief.bad_due:
        return Reply.saying(Status.ASKS, brief.bad_due, wording.KEPT_THE_REST)
    if brief.printed:
        return await printed(call, draft.assignment)
    texts = await extend(call, before.assignment, brief.extensions) if brief.extensions else []
    if texts and draft == before:
        return Reply.saying(Status.DONE, *texts)
    return await review.review(call, draft, name, *texts)


async def _original(call: CommandCall, title: str) -> Assignment:
    """Find an assignment in any class that she teaches, the others before this one."""
    standing, services = call.context.standing, call.context.services
    for room in sorted(standing.teaches, key=lambda room: room.id == call.classroom.id):
        found, rest = titled(title, await AssignmentStore(services, room.id).every())
        if found and not rest:
            return found
    raise BadInput(wording.nothing_to_copy(title, bool(standing.elsewhere)))


async def _manage(call: CommandCall) -> Reply:
    assert call.pressed
    if call.pressed.startswith("copy"):
        return await _copy(call)
    assignment = await store_of(call).get(call.argument)
    if assignment is None:
        raise BadInput(wording.GONE)
    if call.pressed == "withdraw":
        sure = call.button("remove", "Yes, withdraw it", assignment.id)
        return Reply.saying(Status.ASKS, wording.really_withdraw(assignment), buttons=(sure,))
    if call.pressed == "remove":
        await store_of(call).withdraw(assignment)
        return Reply.saying(Status.DONE, f"“{assignment.title}” is withdrawn.")
    if call.pressed == "unlock":
        assignment = assignment.but(due=min(assignment.due, call.context.now))
        await store_of(call).file(assignment)
    return review.as_set(call, assignment)


async def _copy(call: CommandCall) -> Reply:
    class_id, _, assignment_id = call.argument.partition("/")
    teaches = any(room.id == class_id for room in call.context.standing.teaches)
    original = await AssignmentStore(call.context.services, class_id).get(assignment_id)
    if original is None or not teaches:
        raise BadInput(wording.GONE)
    draft = await copied(call, original)
    return await review.review(call, draft, drafts.keep(call, draft))
