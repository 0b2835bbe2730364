"""Change marks that were given: by a new key, or by the teacher's word. Mastery follows."""

from collections.abc import Sequence

from core.classroom.assignments import wording
from core.classroom.assignments.evidence import follow
from core.classroom.assignments.marking import outcome_of
from core.classroom.assignments.records import Assignment, digest
from core.classroom.records import Seat
from core.classroom.roster import roster
from core.classroom.statistics.work import Try, Work, work_on
from core.commands.attempts import mark_attempt
from core.commands.running import CommandCall
from core.commands.student.set_question import blank_problem
from core.maths.results import Mark
from core.messages import Reply, Status
from core.records.problems import Problem, Solution


class Marker:
    """Marks the stored tries at one question again. Each different answer is marked once."""

    def __init__(self, call: CommandCall, assignment: Assignment, index: int, problem: Problem):
        self._context, self._task, self.problem = call.context, assignment.tasks[index], problem
        self._marks: dict[tuple[str, str], Mark | None] = {}

    async def again(self, work: Work, only_up: bool = False) -> Work:
        """Leave the teacher's own mark alone. What she called wrong can only become right."""
        if work.given is not None:
            return work
        tries: list[Try] = []
        for each in work.tries:
            marked = await self._try(each, tries[-1].answer if tries else "")
            stays = (only_up or each.ruled) and marked.outcome != "right"
            tries.append(each if stays else marked)
        return work.but(tries=tuple(tries))

    async def _try(self, each: Try, earlier: str) -> Try:
        if self._task.by_hand:
            return each.but(outcome="unmarked", misconception=None)
        mark = await self._mark(each.answer, earlier)
        if outcome_of(mark) == "unmarked" and "\n" in each.answer:  # working, from /check
            mark = await self._mark(each.answer.strip().splitlines()[-1], earlier)
        outcome = outcome_of(mark)
        if outcome == each.outcome or (outcome == "unmarked" and each.outcome != "right"):
            return each
        slip = mark.slip.misconception if mark and mark.slip and outcome == "wrong" else None
        return each.but(outcome=outcome, misconception=slip, ruled=False)

    async def _mark(self, answer: str, earlier: str) -> Mark | None:
        if (answer, earlier) not in self._marks:
            problem = self.problem.but(last_attempt=earlier)
            self._marks[answer, earlier] = await mark_attempt(self._context, problem, answer)
        return self._marks[answer, earlier]


async def remark(
    call: CommandCall, assignment: Assignment, indices: Sequence[int], only_up: bool = False
) -> tuple[int, int]:
    """Mark everyone's tries at some questions again. Count the marks that rose, and that fell."""
    services, rose, fell = call.context.services, 0, 0
    markers = {
        n: Marker(call, assignment, n, await blank_problem(call.context, assignment, n))
        for n in indices
    }
    for seat in await roster(services, assignment.classroom):
        done = await work_on(services.records_of(seat.person), assignment.classroom, assignment.id)
        for index in (n for n in indices if n in done):
            before, marker = done[index], markers[index]
            after = await marker.again(before, only_up)
            await revise(call, assignment, index, seat, before, after, marker.problem.solution)
            rose, fell = rose + (after.share > before.share), fell + (after.share < before.share)
    return rose, fell


async def revise(
    call: CommandCall,
    assignment: Assignment,
    index: int,
    seat: Seat,
    before: Work,
    after: Work,
    solution: Solution | None = None,
) -> None:
    """Store a student's work as it is now marked, and tell them if that is news."""
    services, place = call.context.services, assignment.place(index)
    records = services.records_of(seat.person)

    def merged(now: Work | None) -> Work:  # they may have tried again meanwhile
        since = now.tries[len(before.tries) :] if now else ()
        return (now or after).but(tries=after.tries + since, given=after.given)

    work = await records.update(f"work/{place}", Work, merged, records.work_days)
    problems = [each for each in await records.problems() if each.assignment == place]
    for problem in problems:
        own, solved = solution or problem.solution, work.right_at is not None
        records.put_problem(problem.but(solution=own, solved=solved, last_attempt=""))
    if after != before:
        await follow(records, problems or [Problem(id=digest(place), question=work.question)], work)
    await records.save()
    if (after.share != before.share or (before.waits and not after.waits)) and not seat.left:
        news = Reply.saying(Status.DONE, wording.new_mark(assignment, index, work))
        once = digest(f"{call.context.event.id}/{place}")
        await services.outbox.send(seat.person, await services.gate.admit(news), once)
