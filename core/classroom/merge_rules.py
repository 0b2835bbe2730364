"""From the classes that a person is in, to the rules of one turn. The strictest holds."""

from typing import get_args

from core.classroom import budget
from core.classroom.assignments.times import show_time
from core.classroom.records import Classroom, Replies
from core.classroom.standing import Standing
from core.maths.results import Conventions
from core.messages import Event
from core.records.student import StudentRecords
from core.values.rules import Answers, Rules


async def rules_for(event: Event, standing: Standing, records: StudentRecords, now: float) -> Rules:
    """A class's rules hold for everyone in its own chat, and for its students everywhere."""
    bound, direct = standing.bound, event.chat.direct
    if direct:
        own = standing.studies
        shown_to = tuple(room for room in own if standing.seats[room.id].joined)
    else:
        own = shown_to = () if event.anonymous else standing.learns_here
    limited = [room for room in bound if room.budget is not None and room not in standing.teaches]
    exams = [(room.exam.end, room.zone) for room in bound if room.exam and room.in_exam(now)]
    answers: list[Answers] = ["locked" if room.in_exam(now) else room.answers for room in bound]
    replies: list[Replies] = [room.replies for room in standing.here]
    # Level and conventions have no stricter side, so the nearest class gives them.
    latest = sorted(standing.studies, key=lambda room: -standing.seats[room.id].seen)
    home = next(iter((*standing.here, *latest)), None)
    return Rules(
        answers=max(answers, key=get_args(Answers).index, default="open"),
        locked_until=show_time(*max(exams)) if exams else "",
        hints_only=tuple(room.id for room in bound if room.answers == "hints-only"),
        classes=_ids((*own, *standing.teaches) if direct else standing.here),
        shown_to=_ids(shown_to),
        may_ask=_ids(own),
        budgeted=tuple(budget.counter(room, now) for room in limited),
        replies=max(replies, key=get_args(Replies).index, default="channel"),
        web=all(room.web for room in bound),
        models=not any([await budget.is_spent(room, records, now) for room in limited]),
        level=home.level if home else None,
        conventions=home.conventions if home else Conventions(),
    )


def _ids(rooms: tuple[Classroom, ...]) -> tuple[str, ...]:
    return tuple(room.id for room in rooms)
