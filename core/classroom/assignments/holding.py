"""Keep the solution of a set question back until it is due, by whatever route it is asked."""

from core.classroom.assignments.likeness import Likeness
from core.classroom.assignments.records import Assignment, AssignmentStore, Place
from core.classroom.assignments.terms import as_set_for, still_open, terms_in
from core.classroom.assignments.times import show_time
from core.classroom.records import Classroom
from core.classroom.roster import studied_by
from core.messages import Person
from core.records.problems import Problem
from core.records.student import StudentRecords
from core.services.services import Services

Holder = tuple[Classroom, Assignment]


async def hold(
    problem: Problem, person: Person, services: Services, records: StudentRecords
) -> Problem:
    """Bring `locked_until` up to date, and see whether the problem is itself a set question."""
    holders = await holders_of(problem, services, records)
    place = problem.assignment or _place_of(problem, holders)
    own = await _assignment_at(place, services, records)
    dues = [assignment.due for _, assignment in holders] + ([own.due] if own else [])
    return problem.but(assignment=place if own else None, locked_until=max(dues, default=None))


async def until_due(
    problem: Problem, person: Person, services: Services, records: StudentRecords
) -> str:
    """Say why a solution is kept back, and until when."""
    holders = await holders_of(problem, services, records)
    zone = max(holders, key=lambda holder: holder[1].due)[0].zone if holders else "UTC"
    what = "This is homework" if problem.assignment else "This is too like a homework question"
    return f"{what}, so its solution unlocks on {show_time(problem.locked_until or 0, zone)}."


async def holders_of(
    question: Problem | Likeness, services: Services, records: StudentRecords
) -> list[Holder]:
    """List the student's assignments, not yet due, that a question's solution would give away."""
    rooms = await studied_by(services, records)
    live = [(room, each) for room in rooms for each in await still_open(services, records, room.id)]
    if not live:
        return []
    if isinstance(question, Problem):
        question = Likeness.of(question.question, question.solution)
    holders = []
    for room, assignment in live:
        likenesses = await AssignmentStore(services, room.id).likenesses(assignment)
        if any(like.given_away_by(question) for like in likenesses):
            holders.append((room, assignment))
    return holders


def _place_of(problem: Problem, holders: list[Holder]) -> str | None:
    """A set question that is typed out counts as that question, where the teacher may see it."""
    read = problem.solution.question if problem.solution and problem.solution.reading else None
    places = (
        assignment.place(index)
        for room, assignment in holders
        for index, task in enumerate(assignment.tasks)
        if room.id in problem.shown_to and read and task.read == read
        if not (task.by_teacher or task.by_hand or assignment.is_quiz)
    )
    return next(places, None)


async def _assignment_at(
    place: str | None, services: Services, records: StudentRecords
) -> Assignment | None:
    """Find the assignment with the student's own due time, if it is theirs."""
    if place is None:
        return None
    classroom, assignment, _ = Place.parse(place)
    found = await AssignmentStore(services, classroom).get(assignment)
    return found and as_set_for(found, await terms_in(records, classroom))
