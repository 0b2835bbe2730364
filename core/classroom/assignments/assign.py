"""/assign: draft an assignment, review its key, set it, and change or withdraw it later."""

from dataclasses import replace

from core.classroom.assignments import review, words
from core.classroom.assignments.brief import read_brief
from core.classroom.assignments.drafting import Draft, amended, new_draft
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.holding import holders_of
from core.classroom.assignments.records import Assignment, Binder, digest
from core.classroom.assignments.times import show_time
from core.classroom.roster import roster
from core.dispatch.desk import Call
from core.messages import Reply, Status
from core.record import Record

DRAFT_DAYS = 30


class InHand(Record):
    """The review that a teacher saw last in a class, which her changes apply to."""

    review: str


async def assign(call: Call) -> Reply:
    scene = call.scene
    for room in scene.standing.studies:  # anyone can make a group, and so be a teacher
        if room.answers == "hints-only" or room.in_exam(scene.now):
            return Reply.saying(Status.DECLINED, words.is_a_student(room.name))
    try:
        if call.pressed in ("confirm", "engine"):
            return await _set(call)
        if call.pressed == "cancel":
            scene.notebook.remove(f"draft/{call.argument}")
            return Reply.saying(Status.DONE, words.DISCARDED)
        if call.pressed:
            return await _manage(call)
        kit = scene.kit.for_node(scene.now, scene.rules.models)
        reply = await _typed(replace(call, scene=replace(scene, kit=kit)))
        return reply.but(model_calls=len(kit.usage))
    except BadInput as error:
        return Reply.saying(Status.ASKS, str(error))


async def _typed(call: Call) -> Reply:
    scene, room = call.scene, call.classroom
    if not (call.argument or scene.event.attachments):
        return review.overview(call, await _binder(call).every())
    brief = read_brief(call.argument, scene.now, room.zone)
    if brief.body or scene.event.attachments:
        draft = await new_draft(call, brief)
    else:
        in_hand = await scene.notebook.read(f"drafting/{room.id}", InHand)
        draft = await _draft(call, in_hand.review if in_hand else "")
    draft = await amended(call, draft, brief)
    for task in draft.assignment.tasks:
        if task.likeness and await holders_of(task.likeness, scene.kit, scene.notebook):
            return Reply.saying(Status.DECLINED, words.own_homework(task.label))
    name = _keep(call, draft)
    if brief.bad_due:
        return Reply.saying(Status.ASKS, brief.bad_due, words.KEPT_THE_REST)
    return review.review(call, draft, name)


async def _set(call: Call) -> Reply:
    scene, room, binder = call.scene, call.classroom, _binder(call)
    draft = await _draft(call, call.argument)
    assignment = draft.assignment
    if assignment.due <= scene.now:
        raise BadInput(words.due_has_passed(show_time(assignment.due, room.zone)))
    if filed := await binder.get(assignment.id):
        if assignment.set_at:
            filed = filed.but(due=assignment.due, title=assignment.title)
            await binder.file(filed)
    elif assignment.set_at:
        raise BadInput(words.GONE)
    else:
        tasks = [task for task in assignment.tasks if task.expected or assignment.skill]
        if call.pressed == "engine":
            tasks = [t.but(key="", differs=False, both=False) if t.differs else t for t in tasks]
        filed = assignment.but(tasks=tuple(tasks), set_at=scene.now)
        await binder.file(filed)
    _keep(call, Draft(assignment=filed))
    told = await _announce(call, filed)
    return Reply.saying(Status.DONE, *words.is_set(filed, room, told))


async def _manage(call: Call) -> Reply:
    binder = _binder(call)
    assignment = await binder.get(call.argument)
    if assignment is None:
        raise BadInput(words.GONE)
    if call.pressed == "withdraw":
        sure = call.button("remove", "Yes, withdraw it", assignment.id)
        return Reply.saying(Status.ASKS, words.really_withdraw(assignment), buttons=(sure,))
    if call.pressed == "remove":
        await binder.withdraw(assignment)
        return Reply.saying(Status.DONE, f"“{assignment.title}” is withdrawn.")
    if call.pressed == "unlock":
        assignment = assignment.but(due=min(assignment.due, call.scene.now))
        await binder.file(assignment)
    _keep(call, Draft(assignment=assignment))
    return review.as_set(call, assignment)


async def _announce(call: Call, assignment: Assignment) -> int:
    """Write to those who chose to join. A teacher has no other way into a child's messages."""
    kit, room = call.scene.kit, call.classroom
    letter = await kit.gate.admit(Reply.saying(Status.DONE, words.news(assignment, room)))
    joined = [seat for seat in await roster(kit, room.id) if seat.joined and not seat.left]
    for seat in joined:
        await kit.post.send(seat.person, letter, once=digest(f"{assignment.id}/{assignment.due}"))
    return len(joined)


def _keep(call: Call, draft: Draft) -> str:
    """Store a review's draft, and give its name."""
    notebook, name = call.scene.notebook, digest(call.scene.event.id)
    notebook.put(f"draft/{name}", draft, DRAFT_DAYS)
    notebook.put(f"drafting/{call.classroom.id}", InHand(review=name), DRAFT_DAYS)
    return name


async def _draft(call: Call, name: str) -> Draft:
    draft = await call.scene.notebook.read(f"draft/{name}", Draft)
    if draft is None:
        raise BadInput(words.NO_DRAFT)
    return draft


def _binder(call: Call) -> Binder:
    return Binder(call.scene.kit, call.classroom.id)
