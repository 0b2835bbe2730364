"""One student's work in a class, and the roster, in words."""

from collections.abc import Iterator, Sequence

from core.classroom.assignments.records import Assignment
from core.classroom.assignments.wording import counted, figure
from core.classroom.roster import name_of as name_in_chat
from core.classroom.statistics.pupils import Pupil, fit_to_show
from core.classroom.statistics.summary import absence, topic
from core.classroom.statistics.tally import Tally
from core.classroom.statistics.work import Work
from core.memory.misconceptions import name_of

MOST_QUESTIONS = 8
MOST_ANSWERS = 3
SHOWN_CHARACTERS = 90


def roster_line(pupil: Pupil, current: Sequence[Assignment], now: float) -> str:
    if pupil.seat.left:
        return f"{pupil.name}: left the class"
    tried = [work for work in pupil.work if work.first_try]
    right = sum(work.right_at is not None for work in tried)
    parts = [f"{right} of {len(tried)} right" if tried else "no answers yet"]
    parts += [score(pupil, assignment) for assignment in list(filter(pupil.as_set, current))[:1]]
    if stuck := next(pupil.stuck_on(now), None):
        parts.append(f"stuck on {topic(stuck)}")
    return f"{pupil.name}: {' · '.join(parts)}"


def portrait(
    pupil: Pupil, assignments: Sequence[Assignment], now: float, zone: str
) -> Iterator[str]:
    counts = Tally(0, now, "UTC")
    counts.add(pupil)
    questions, overall = (
        [work for work in pupil.work if work.question or work.tries],
        counts.overall,
    )
    where = "" if pupil.seat.joined else " They have not used /join, so direct messages don't show."
    yield (
        f"{pupil.name}: {counted(len(questions), 'question')}, {overall.tried} tried,"
        f" {overall.unaided} right unaided.{where}"
    )
    if pupil.seat.register_name:
        yield f"In the chat they are {fit_to_show(name_in_chat(pupil.seat.person))}."
    if pupil.seat.away:
        yield f"Away from the class: {'; '.join(absence(each, zone) for each in pupil.seat.away)}."
    if latest := list(filter(pupil.as_set, assignments[::-1])):
        yield " · ".join(score(pupil, assignment) for assignment in latest)
    if counts.slips:
        slips = (f"{name_of(slip.misconception)} ×{slip.times}" for slip in counts.slips)
        yield f"Slips: {', '.join(slips)}."
    stuck = list(pupil.stuck_on(now))
    others = [work for work in reversed(questions) if work not in stuck]
    for work in (*stuck, *others)[:MOST_QUESTIONS]:
        yield _question(work, work in stuck)
    if len(questions) > MOST_QUESTIONS:
        yield f"/report has the other {len(questions) - MOST_QUESTIONS}."


def score(pupil: Pupil, assignment: Assignment) -> str:
    own = pupil.as_set(assignment) or assignment
    if not pupil.has_begun(own):
        return f"“{own.title}” not started"
    late = sum(work.is_late(own.due) for work in pupil.on(own) if work)
    after = f" ({late} late)" if late else ""
    return f"“{own.title}” {figure(pupil.marks(own))}/{figure(own.marks)}{after}"


def _question(work: Work, is_stuck: bool) -> str:
    def shown(text: str) -> str:
        return fit_to_show(text[:SHOWN_CHARACTERS] + "…" * (len(text) > SHOWN_CHARACTERS))

    signs = {"right": "✓", "wrong": "✗", "unfinished": "…", "unmarked": "?"}
    answers = [f"{shown(each.answer)} {signs[each.outcome]}" for each in work.tries[-MOST_ANSWERS:]]
    verdict = "Stuck" if is_stuck else work.result.capitalize()
    hints = f", {counted(work.hints, 'hint')}" if work.hints else ""
    wrote = f": {', then '.join(answers)}" if answers else ""
    return f"{shown(work.question) or 'Their own working'}\n    {verdict}{hints}{wrote}"
