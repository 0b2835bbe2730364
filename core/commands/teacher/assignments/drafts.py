"""The drafts that a teacher has been shown. They are kept in her own records."""

from core.classroom.assignments import wording
from core.classroom.assignments.errors import BadInput
from core.classroom.assignments.records import DRAFT_DAYS, Assignment, AssignmentStore, digest
from core.classroom.assignments.task import Task
from core.commands.running import CommandCall
from core.values.record import Record


class Draft(Record):
    """An assignment as one review showed it, so that the review's button sets just that."""

    assignment: Assignment
    examples: tuple[Task, ...] = ()  # of the variants, one for each skill
    due_chosen: bool = True  # by the teacher
    sure: bool = True  # that a file was read as written
    left_out: tuple[str, ...] = ()  # what could not be read of a file
    students: tuple[str, ...] = ()  # the handles of those for whom it is, if not everyone
    changed: tuple[int, ...] = ()  # the questions that she has changed since it was set


class InHand(Record):
    """The review that a teacher saw last in a class, which her changes apply to."""

    review: str


def keep(call: CommandCall, draft: Draft) -> str:
    """Store a review's draft, and give its name."""
    records, name = call.context.records, digest(call.context.event.id)
    records.put(f"draft/{name}", draft, DRAFT_DAYS)
    records.put(f"drafting/{call.classroom.id}", InHand(review=name), DRAFT_DAYS)
    return name


async def named(call: CommandCall, name: str) -> Draft:
    """Fetch a draft. Of one that is set, the questions that she left alone are as they are now."""
    draft = await call.context.records.read(f"draft/{name}", Draft)
    if draft is None:
        raise BadInput(wording.NO_DRAFT)
    if not draft.assignment.set_at:
        return draft
    filed, own = await store_of(call).get(draft.assignment.id), draft.assignment.tasks
    if filed is None:
        raise BadInput(wording.GONE)
    tasks = tuple(own[n] if n in draft.changed else task for n, task in enumerate(filed.tasks))
    return draft.but(assignment=draft.assignment.but(tasks=tasks, last_due=filed.last_due))


async def in_hand(call: CommandCall) -> Draft:
    """Fetch what she saw last, or else the assignment that was set last."""
    records = call.context.records
    seen = await records.read(f"drafting/{call.classroom.id}", InHand)
    if seen and await records.read(f"draft/{seen.review}", Draft):
        return await named(call, seen.review)
    homework = [each for each in await store_of(call).every() if not each.is_quiz]
    if not homework:
        raise BadInput(wording.NO_DRAFT)
    return Draft(assignment=max(homework, key=lambda each: each.set_at or 0))


def store_of(call: CommandCall) -> AssignmentStore:
    return AssignmentStore(call.context.services, call.classroom.id)
