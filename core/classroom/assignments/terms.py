"""What differs for one student: being chosen for some work, or having longer. Kept with them."""

from core.classroom.assignments.records import Assignment, AssignmentStore
from core.messages import Person
from core.records.student import StudentRecords
from core.services.services import Services
from core.values.record import Record

_TERMS = "terms/"


class Terms(Record):
    """Having any is what makes a student one of those whom an assignment is `for_some` of."""

    due: float = 0  # an extension


async def terms_in(records: StudentRecords, class_id: str) -> dict[str, Terms]:
    """Give a student's terms, by the id of the assignment."""
    return await records.read_all(f"{_TERMS}{class_id}/", Terms)


def as_set_for(assignment: Assignment, terms: dict[str, Terms]) -> Assignment | None:
    """Give an assignment with a student's own due time; None if it is not for them."""
    own = terms.get(assignment.id)
    if own is None:
        return None if assignment.for_some else assignment
    return assignment.but(due=max(assignment.due, own.due))


async def grant(services: Services, person: Person, assignment: Assignment, due: float = 0) -> None:
    """Include a student in an assignment, and perhaps give them a due time of their own."""
    store = AssignmentStore(services, assignment.classroom)
    await services.records_of(person).update(
        f"{_TERMS}{assignment.classroom}/{assignment.id}",
        Terms,
        lambda terms: Terms(due=due or (terms or Terms()).due),
        store.days_kept(assignment.but(due=max(assignment.due, due))),
    )


async def still_open(
    services: Services, records: StudentRecords, class_id: str
) -> list[Assignment]:
    """List a class's assignments that are not yet due for a student, each with that due time."""
    store, now = AssignmentStore(services, class_id), services.clock()
    found = {each.id: each for each in await store.live()}
    for id_, terms in (await terms_in(records, class_id)).items():
        if terms.due > now and (assignment := found.get(id_) or await store.get(id_)):
            found[id_] = assignment.but(due=max(assignment.due, terms.due))
    return list(found.values())
