"""Set a draft, save a change to work that is set, and give some students longer."""

from collections.abc import Iterable

from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.records import Assignment, digest
from core.classroom.assignments.task import Task
from core.classroom.assignments.terms import grant
from core.classroom.assignments.times import show_time
from core.classroom.statistics.pupils import pupils_of
from core.commands.running import CommandCall
from core.commands.teacher.assignments.drafts import Draft, keep, store_of
from core.commands.teacher.assignments.editing import pupils_called
from core.commands.teacher.assignments.remarking import remark
from core.messages import Reply, Status


async def set_draft(call: CommandCall, draft: Draft, by_tutors_key: bool) -> Reply:
    context, room, assignment = call.context, call.classroom, draft.assignment
    if assignment.set_at:
        return await _save(call, draft)
    if assignment.due <= context.now:
        raise BadInput(wording.due_has_passed(show_time(assignment.due, room.zone)))
    filed = await store_of(call).get(assignment.id)
    if filed is None:
        tasks = [task for task in assignment.tasks if task.can_be_set]
        if by_tutors_key:
            tasks = [_by_tutors_key(task) if task.differs else task for task in tasks]
        filed = assignment.but(tasks=tuple(tasks), set_at=context.now)
        await _choose(call, filed, draft.students)
        await store_of(call).file(filed)
    keep(call, Draft(assignment=filed))
    told = await _announce(call, filed)
    return Reply.saying(Status.DONE, *wording.is_set(filed, room, told))


async def extend(call: CommandCall, assignment: Assignment, dues: dict[str, float]) -> list[str]:
    services, room = call.context.services, call.classroom
    if not assignment.set_at:
        raise BadInput(wording.SET_IT_FIRST)
    if min(dues.values()) <= assignment.due:
        raise BadInput(wording.not_later(assignment, room))
    texts = []
    for pupil, due in zip(await pupils_called(call, list(dues)), dues.values(), strict=True):
        await grant(services, pupil.seat.person, assignment, due)
        texts.append(wording.extended(pupil.name, assignment.but(due=due), room))
    await store_of(call).keep_until(assignment, max(dues.values()))
    await _announce(call, assignment)
    return [*texts, wording.OTHERS_SEE_SOLUTIONS]


async def _save(call: CommandCall, draft: Draft) -> Reply:
    """File a change, and mark again wherever it could alter a verdict."""
    assignment, room = draft.assignment, call.classroom
    before = await store_of(call).get(assignment.id) or assignment
    await _choose(call, assignment, draft.students)
    await store_of(call).file(assignment)
    keep(call, Draft(assignment=assignment))
    texts = [f"Saved: {wording.heading(assignment, room)}"]
    if again := [n for n in draft.changed if _may_alter(before.tasks[n], assignment.tasks[n])]:
        texts.append(wording.remarked(*await remark(call, assignment, again)))
    await _announce(call, assignment)
    return Reply.saying(Status.DONE, *texts)


def _may_alter(before: Task, after: Task) -> bool:
    """Say whether a verdict could change. No difference means a save that was cut short."""
    rules = {name: getattr(before, name) for name in ("marks", "tries", "needs_working", "picture")}
    return not after.is_variant and (after == before or after.but(**rules) != before)


def _by_tutors_key(task: Task) -> Task:
    return task.but(key="", differs=False, both=False, odd_key=False, tolerance=None, also_right=())


async def _choose(call: CommandCall, assignment: Assignment, handles: Iterable[str]) -> None:
    if chosen := set(handles):
        async for pupil in pupils_of(call.context.services, assignment.classroom):
            if pupil.handle in chosen:
                await grant(call.context.services, pupil.seat.person, assignment)


async def _announce(call: CommandCall, assignment: Assignment) -> int:
    """Write to those who chose to join, once for each due time that they are given."""
    services, told = call.context.services, 0
    async for pupil in pupils_of(services, assignment.classroom):
        own = pupil.as_set(assignment)
        if own and pupil.seat.joined and own.due > call.context.now and not own.is_quiz:
            news = Reply.saying(Status.DONE, wording.news(own, call.classroom))
            once = digest(f"{own.id}/{own.due}")
            await services.outbox.send(pupil.seat.person, await services.gate.admit(news), once)
            told += 1
    return told
