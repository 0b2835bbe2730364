"""/assign: draft an assignment, review its key, set it, and change or withdraw it later."""

from dataclasses import replace

from core.classroom.assignments import wording
from core.classroom.assignments.brief import read_brief
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.holding import holders_of
from core.classroom.assignments.records import Assignment, AssignmentStore, digest
from core.classroom.assignments.times import show_time
from core.classroom.roster import roster
from core.commands.running import CommandCall
from core.commands.teacher.assignments import review
from core.commands.teacher.assignments.drafting import Draft, amended, new_draft
from core.messages import Reply, Status
from core.values.record import Record

DRAFT_DAYS = 30


class InHand(Record):
    """The review that a teacher saw last in a class, which her changes apply to."""

    review: str


async def assign(call: CommandCall) -> Reply:
    context = call.context
    for room in context.standing.studies:  # anyone can make a group, and so be a teacher
        if room.answers == "hints-only" or room.in_exam(context.now):
            return Reply.saying(Status.DECLINED, wording.is_a_student(room.name))
    try:
        if call.pressed in ("confirm", "engine"):
            return await _set(call)
        if call.pressed == "cancel":
            context.records.remove(f"draft/{call.argument}")
            return Reply.saying(Status.DONE, wording.DISCARDED)
        if call.pressed:
            return await _manage(call)
        services = context.services.for_node(context.now, context.rules.models)
        reply = await _typed(replace(call, context=replace(context, services=services)))
        return reply.but(model_calls=len(services.usage))
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))


async def _typed(call: CommandCall) -> Reply:
    context, room = call.context, call.classroom
    if not (call.argument or context.event.attachments):
        return review.overview(call, await _assignment_store(call).every())
    brief = read_brief(call.argument, context.now, room.zone)
    if brief.body or context.event.attachments:
        draft = await new_draft(call, brief)
    else:
        in_hand = await context.records.read(f"drafting/{room.id}", InHand)
        draft = await _draft(call, in_hand.review if in_hand else "")
    draft = await amended(call, draft, brief)
    for task in draft.assignment.tasks:
        if task.likeness and await holders_of(task.likeness, context.services, context.records):
            return Reply.saying(Status.DECLINED, wording.own_homework(task.label))
    name = _keep(call, draft)
    if brief.bad_due:
        return Reply.saying(Status.ASKS, brief.bad_due, wording.KEPT_THE_REST)
    return review.review(call, draft, name)


async def _set(call: CommandCall) -> Reply:
    context, room, assignment_store = call.context, call.classroom, _assignment_store(call)
    draft = await _draft(call, call.argument)
    assignment = draft.assignment
    if assignment.due <= context.now:
        raise BadInput(wording.due_has_passed(show_time(assignment.due, room.zone)))
    if filed := await assignment_store.get(assignment.id):
        if assignment.set_at:
            filed = filed.but(due=assignment.due, title=assignment.title)
            await assignment_store.file(filed)
    elif assignment.set_at:
        raise BadInput(wording.GONE)
    else:
        tasks = [task for task in assignment.tasks if task.expected or assignment.skill]
        if call.pressed == "engine":
            tasks = [t.but(key="", differs=False, both=False) if t.differs else t for t in tasks]
        filed = assignment.but(tasks=tuple(tasks), set_at=context.now)
        await assignment_store.file(filed)
    _keep(call, Draft(assignment=filed))
    told = await _announce(call, filed)
    return Reply.saying(Status.DONE, *wording.is_set(filed, room, told))


async def _manage(call: CommandCall) -> Reply:
    assignment_store = _assignment_store(call)
    assignment = await assignment_store.get(call.argument)
    if assignment is None:
        raise BadInput(wording.GONE)
    if call.pressed == "withdraw":
        sure = call.button("remove", "Yes, withdraw it", assignment.id)
        return Reply.saying(Status.ASKS, wording.really_withdraw(assignment), buttons=(sure,))
    if call.pressed == "remove":
        await assignment_store.withdraw(assignment)
        return Reply.saying(Status.DONE, f"“{assignment.title}” is withdrawn.")
    if call.pressed == "unlock":
        assignment = assignment.but(due=min(assignment.due, call.context.now))
        await assignment_store.file(assignment)
    _keep(call, Draft(assignment=assignment))
    return review.as_set(call, assignment)


async def _announce(call: CommandCall, assignment: Assignment) -> int:
    """Write to those who chose to join. A teacher has no other way into a child's messages."""
    services, room = call.context.services, call.classroom
    letter = await services.gate.admit(Reply.saying(Status.DONE, wording.news(assignment, room)))
    joined = [seat for seat in await roster(services, room.id) if seat.joined and not seat.left]
    for seat in joined:
        await services.outbox.send(
            seat.person, letter, once=digest(f"{assignment.id}/{assignment.due}")
        )
    return len(joined)


def _keep(call: CommandCall, draft: Draft) -> str:
    """Store a review's draft, and give its name."""
    records, name = call.context.records, digest(call.context.event.id)
    records.put(f"draft/{name}", draft, DRAFT_DAYS)
    records.put(f"drafting/{call.classroom.id}", InHand(review=name), DRAFT_DAYS)
    return name


async def _draft(call: CommandCall, name: str) -> Draft:
    draft = await call.context.records.read(f"draft/{name}", Draft)
    if draft is None:
        raise BadInput(wording.NO_DRAFT)
    return draft


def _assignment_store(call: CommandCall) -> AssignmentStore:
    return AssignmentStore(call.context.services, call.classroom.id)
