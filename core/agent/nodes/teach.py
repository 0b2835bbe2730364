"""Show a solution, a hint, the next step, or the reason for a step."""

from core.agent.replies import (
    about,
    answer_line,
    give_hint,
    give_solution,
    label_line,
    present,
    say,
    step_line,
)
from core.agent.state import Job, JobKind, State, Update
from core.maths.results import ShownStep
from core.messages import Line, Status
from core.records.problems import Problem, Solution
from core.services.services import Services
from core.text import wording
from core.text.buttons import buttons
from core.values.acts import Act


async def teach(state: State, services: Services) -> Update:
    problem, act, solution = state.problem, state.request.act, state.problem.solution
    assert solution is not None
    if act is Act.SOLUTION:
        return give_solution(problem, solution)
    if act is Act.HINT:
        return give_hint(problem, solution, problem.hints_used)
    in_view = problem.retelling or solution
    if act is Act.NEXT_STEP:
        return _next_hint(problem, solution) if problem.open else _next_step(problem, in_view)
    if act is Act.WHY and problem.open:
        return explain_hint(problem, solution)
    if act is Act.WHY:
        return _explain_step(problem, in_view, state.request.number, services)
    return present(problem, solution)


def expanded(step: ShownStep, number: int) -> list[Line]:
    """Write a step with its reason and the smaller steps inside it."""
    reason = [Line(role="note", say=step.why)] if step.why else []
    inner = [Line(role="note", say=part.say, maths=part.maths) for part in step.detail]
    return [step_line(step, number), *reason, *inner]


def explain_hint(problem: Problem, solution: Solution) -> Update:
    """Give the reason behind the last hint, or else the next hint."""
    given = solution.hints[: problem.hints_used]
    why = given[-1].why if given else ""
    if not why:
        return give_hint(problem, solution, problem.hints_used)
    return say(Status.HINT, why, buttons=buttons(Act.HINT, Act.SOLUTION))


def _next_hint(problem: Problem, solution: Solution) -> Update:
    rungs = range(problem.hints_used, len(solution.hints))
    with_maths = (rung for rung in rungs if solution.hints[rung].maths)
    return give_hint(problem, solution, next(with_maths, problem.hints_used))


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
