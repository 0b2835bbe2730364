"""Show a solution, a hint, the next step, or the reason for a step."""

from core.agent.guiding import next_hint, option_buttons
from core.agent.replies import (
    about,
    answer_line,
    give_solution,
    label_line,
    say,
    step_line,
)
from core.agent.state import Job, JobKind, Request, State, Update
from core.maths.dialogue.turns import Place, noted
from core.maths.results import Hint, ShownStep
from core.messages import Line, Status
from core.records.problems import Problem, Solution
from core.services.services import Services
from core.text import wording
from core.text.buttons import buttons
from core.values.acts import Act


async def teach(state: State, services: Services) -> Update:
    problem, request, solution = state.problem, state.request, state.problem.solution
    assert solution is not None
    act, in_view = request.act, problem.retelling or solution
    if act is Act.SOLUTION:
        return give_solution(problem, solution)
    if act is Act.HINT or (act is Act.NEXT_STEP and problem.open):
        return await next_hint(problem, request, services, shows_step=act is Act.NEXT_STEP)
    if act is Act.NEXT_STEP:
        return _next_step(problem, in_view)
    if act is Act.WHY and problem.open:
        return await explain_hint(problem, request, services)
    if act is Act.WHY and request.reasons:
        lines = [Line(say=line.say, maths=line.maths) for line in request.reasons]
        return {"reply": about(solution, Status.ANSWERED, lines, check=solution.check)}
    if act is Act.WHY:
        return _explain_step(problem, in_view, request.number, services)
    if problem.wants is Act.HINT and problem.open:
        return await next_hint(problem, request, services)
    return give_solution(problem, solution)


def expanded(step: ShownStep, number: int) -> list[Line]:
    """Write a step with its reason and the smaller steps inside it."""
    reason = [Line(role="note", say=step.why)] if step.why else []
    inner = [Line(role="note", say=part.say, maths=part.maths) for part in step.detail]
    return [step_line(step, number), *reason, *inner]


async def explain_hint(problem: Problem, request: Request, services: Services) -> Update:
    """Give the reason behind the last hint. If it has none, or that was given, give the next."""
    solution, place, reasons = problem.solution, problem.place, request.reasons
    assert solution is not None
    if not reasons and place and place.guided:
        reasons = await services.engine.why(problem.as_solved, place, "", True, "")
    elif not reasons:
        given = solution.hints[: problem.hints_used]
        reasons = tuple(Hint(hint.why) for hint in given[-1:] if hint.why)
    told = place and noted(place, " ".join(line.say for line in reasons))
    if not reasons or (place and not told):
        return await next_hint(problem, request, services)
    offered = (*option_buttons(place or Place()), *buttons(Act.HINT, Act.SOLUTION))
    lines = (Line(say=line.say, maths=line.maths) for line in reasons)
    return say(Status.HINT, *lines, buttons=offered) | {"problem": problem.but(place=told)}


def _next_step(problem: Problem, solution: Solution) -> Update:
    """Walk through a solution that has been shown, one step at a time."""
    done, answer = problem.steps_walked, solution.answer
    lines = expanded(solution.steps[done], done + 1) if done < len(solution.steps) else []
    srepr = None
    if done + 1 >= len(solution.steps):
        lines += [answer_line(answer)] if answer else []
        lines += [Line(say=wording.NO_MORE_STEPS), label_line(solution)]
        srepr = answer.srepr or None if answer else None
    reply = about(solution, Status.ANSWERED, lines, answer=srepr, check=solution.check)
    return {"reply": reply, "problem": problem.but(steps_walked=done + 1)}


def _explain_step(
    problem: Problem, solution: Solution, number: int | None, services: Services
) -> Update:
    steps = solution.steps
    if not steps:
        return say(Status.DONE, wording.NO_METHOD)
    if number is None:
        number = min(problem.steps_walked, len(steps)) or (1 if len(steps) == 1 else None)
    if number is None:
        lines = [line for n, step in enumerate(steps, 1) for line in expanded(step, n)]
        return give_solution(problem, solution, wording.CLOSER_LOOK, lines)
    if not 1 <= number <= len(steps):
        return say(Status.ASKS, wording.no_such_step(len(steps)))
    step = steps[number - 1]
    if step.why or step.detail:
        lines = expanded(step, number)
        return {"reply": about(solution, Status.ANSWERED, lines, check=solution.check)}
    if services.models is None:
        return say(Status.DECLINED, wording.NO_MORE_REASON)
    lost_at = f"{step.say} {step.maths.text if step.maths else ''}"
    return {"job": again(solution, f"Break this step into smaller ones, with reasons: {lost_at}")}


def again(solution: Solution, note: str) -> Job:
    """Ask a model to explain a solved problem afresh."""
    kind: JobKind = "reexplain" if solution.answer else "explain"
    return Job(kind=kind, question=solution.question, note=note, skill=solution.skill)
