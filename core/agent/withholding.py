"""Hold a finished reply to the class's policy, whichever node wrote it."""

from dataclasses import dataclass, replace

from core.agent.answer_policy import Bar, bar_on
from core.agent.guiding import next_hint
from core.agent.nodes.mark import what_next
from core.agent.state import Request
from core.classroom.assignments.holding import hold, until_due
from core.messages import LineKind, Reply, Status
from core.records.problems import Problem
from core.services.services import Services
from core.text import class_wording
from core.text.buttons import buttons
from core.values.acts import Act

_ASKS_FOR_MORE = (Act.SOLUTION, Act.WHY, Act.NEXT_STEP, Act.CONFUSED, Act.PLOT)


@dataclass(frozen=True)
class Held:
    problem: Problem
    reply: Reply
    bar: Bar | None = None  # what still keeps the solution back after this reply
    why: str = ""  # to tell the student


async def withhold(problem: Problem, reply: Reply, request: Request, services: Services) -> Held:
    """Put a hint or a refusal in the place of a solution or a graph that may not be shown."""
    if not (problem.solution or reply.plot or reply.status is Status.ANSWERED):
        return Held(problem, reply)
    person = request.event.person
    records = services.records_of(person)
    problem = await hold(problem, person, services, records)
    if request.act is Act.CORRECT and reply.status is Status.ANSWERED:
        # An objection reaches a model, and could be a homework question in disguise.
        reworked = problem.retelling or problem.solution
        smuggled = Problem(id=problem.id, question=request.text, solution=reworked)
        due = (await hold(smuggled, person, services, records)).locked_until
        problem = problem.but(locked_until=due or problem.locked_until)
    before = problem.but(shown=request.seen_before)
    bar = bar_on(before, request.rules, services.clock())
    if bar is None:
        return Held(problem, reply)

    why = ""
    if reply.status is Status.ANSWERED or reply.plot or reply.has(LineKind.KEPT_BACK):
        problem = before.but(pause=None, retelling=None)
        if bar is Bar.NOT_DUE:
            why = await until_due(problem, person, services, records)
        else:
            why = _reason(bar, request, is_graph=reply.plot is not None)
        problem, reply = await _instead(problem, reply, request, bar, services)
        why = why or ("" if reply.lines else class_wording.WITH_NO_SOLUTION[LineKind.KEPT_BACK])
    bar = bar_on(problem, request.rules, services.clock())
    if bar:
        offered = (b for b in reply.buttons if b.action not in (Act.SOLUTION, Act.PLOT))
        reply = reply.but(buttons=tuple(offered))
    return Held(problem, reply, bar, why)


async def _instead(
    problem: Problem, reply: Reply, request: Request, bar: Bar, services: Services
) -> tuple[Problem, Reply]:
    solution = problem.solution
    if solution is None and reply.plot and bar is Bar.HINT_FIRST:  # the curve is the hint
        bare = replace(reply.plot, markers=(), description=class_wording.BARE_GRAPH)
        points = buttons(Act.PLOT)[0].but(label=class_wording.SHOW_POINTS)
        return problem.but(hints_used=1), reply.but(plot=bare, buttons=(points,))
    if solution is None or bar is Bar.EXAM:
        return problem, Reply(status=Status.DECLINED)
    if problem.solved:
        return problem, Reply(status=Status.DECLINED, buttons=buttons(what_next(problem)))
    if bar is not Bar.HINT_FIRST and request.act in _ASKS_FOR_MORE:
        return problem, Reply(status=Status.DECLINED, buttons=buttons(Act.HINT))
    hinted = await next_hint(problem, request, services)
    return hinted["problem"], hinted["reply"]


def _reason(bar: Bar, request: Request, is_graph: bool) -> str:
    if bar is Bar.EXAM:
        return class_wording.exam_lock(request.rules.locked_until)
    if bar is Bar.HINTS_ONLY:
        return class_wording.NO_GRAPHS if is_graph else class_wording.HINTS_ONLY
    return class_wording.HINT_FIRST if request.act is Act.SOLUTION else ""
