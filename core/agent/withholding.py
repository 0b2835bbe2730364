"""Hold a finished reply to the class's policy, whichever node wrote it."""

from dataclasses import dataclass, replace

from core import wording
from core.acts import Act
from core.agent.kit import Kit
from core.agent.nodes.mark import what_next
from core.agent.replies import buttons, give_hint
from core.agent.state import Request
from core.classroom import words
from core.classroom.assignments.holding import hold, until_due
from core.classroom.policy import Bar, bar_on
from core.memory.records import Problem
from core.messages import Line, Reply, Status

_ASKS_FOR_MORE = (Act.SOLUTION, Act.WHY, Act.NEXT_STEP, Act.CONFUSED, Act.PLOT)
_KEPT_BACK = (Line(say=wording.KEPT_BACK),)  # all that a node says when it has drawn nothing


@dataclass(frozen=True)
class Held:
    problem: Problem
    reply: Reply
    bar: Bar | None = None  # what still keeps the solution back after this reply
    why: str = ""  # to tell the student


async def withhold(problem: Problem, reply: Reply, request: Request, kit: Kit) -> Held:
    """Put a hint or a refusal in the place of a solution or a graph that may not be shown."""
    if not (problem.solution or reply.plot or reply.status is Status.ANSWERED):
        return Held(problem, reply)
    person = request.event.person
    notebook = kit.notebook(person)
    problem = await hold(problem, person, kit, notebook)
    if request.act is Act.CORRECT and reply.status is Status.ANSWERED:
        # An objection reaches a model, and could be a homework question in disguise.
        reworked = problem.retelling or problem.solution
        smuggled = Problem(id=problem.id, question=request.text, solution=reworked)
        due = (await hold(smuggled, person, kit, notebook)).locked_until
        problem = problem.but(locked_until=due or problem.locked_until)
    before = problem.but(shown=request.seen_before)
    bar = bar_on(before, request.rules, kit.clock())
    if bar is None:
        return Held(problem, reply)

    why = ""
    if reply.status is Status.ANSWERED or reply.plot or reply.lines == _KEPT_BACK:
        problem = before.but(pause=None, retelling=None)
        if bar is Bar.NOT_DUE:
            why = await until_due(problem, person, kit, notebook)
        else:
            why = _reason(bar, request, is_graph=reply.plot is not None)
        problem, reply = _instead(problem, reply, request.act, bar)
        why = why or ("" if reply.lines else words.WITH_NO_SOLUTION[wording.KEPT_BACK])
    bar = bar_on(problem, request.rules, kit.clock())
    if bar:
        offered = (b for b in reply.buttons if b.action not in (Act.SOLUTION, Act.PLOT))
        reply = reply.but(buttons=tuple(offered))
    return Held(problem, reply, bar, why)


def _instead(problem: Problem, reply: Reply, act: Act, bar: Bar) -> tuple[Problem, Reply]:
    solution = problem.solution
    if solution is None and reply.plot and bar is Bar.HINT_FIRST:  # the curve is the hint
        bare = replace(reply.plot, markers=(), description=words.BARE_GRAPH)
        points = buttons(Act.PLOT)[0].but(label=words.SHOW_POINTS)
        return problem.but(hints_used=1), reply.but(plot=bare, buttons=(points,))
    if solution is None or bar is Bar.EXAM:
        return problem, Reply(status=Status.DECLINED)
    if problem.solved:
        return problem, Reply(status=Status.DECLINED, buttons=buttons(what_next(problem)))
    if bar is not Bar.HINT_FIRST and act in _ASKS_FOR_MORE:
        return problem, Reply(status=Status.DECLINED, buttons=buttons(Act.HINT))
    hinted = give_hint(problem, solution, problem.hints_used)
    return hinted["problem"], hinted["reply"]


def _reason(bar: Bar, request: Request, is_graph: bool) -> str:
    if bar is Bar.EXAM:
        return words.exam_lock(request.rules.locked_until)
    if bar is Bar.HINTS_ONLY:
        return words.NO_GRAPHS if is_graph else words.HINTS_ONLY
    return words.HINT_FIRST if request.act is Act.SOLUTION else ""
