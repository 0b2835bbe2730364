"""Check a model's draft: the engine its maths, and a critic its set-up and its words."""

from dataclasses import replace

from core.agent import prompts, quoting
from core.agent.drafts import EXPLANATIONS, all_text, as_proposal, as_solution, judge
from core.agent.grounding import beside, grounded
from core.agent.replies import (
    give_hint,
    give_solution,
    present,
    say,
    set_question,
    step_line,
)
from core.agent.setting_up.routing import is_a_failed_story
from core.agent.setting_up.wording import NOT_SET_UP
from core.agent.state import Job, State, Update
from core.knowledge.queries import poses_problem
from core.maths.results import Audit, Fault
from core.messages import Check, Status
from core.providers.models import Role
from core.records.problems import Problem, Solution
from core.services.schemas import Critique
from core.services.services import Services
from core.text import stock_lines, wording
from core.values.trouble import ModelTrouble

_STRENGTH = {Check.UNCHECKED: 0, Check.ALGEBRA_CHECKED: 1, Check.VERIFIED: 2}


async def verify(state: State, services: Services) -> Update:
    job, problem = state.job, state.problem
    assert job is not None and job.draft is not None
    may_retry = job.retries < services.retries

    services.tools.append("engine")
    audit = await services.engine.audit(as_proposal(job, job.draft))
    same = await _matches(audit, _answer_to(problem), services)
    disagrees = await _matches(audit, job.expected, services) is False
    if disagrees or (job.kind == "reexplain" and same is False):
        audit = replace(audit, faults=(*audit.faults, Fault(None, wording.DIFFERENT_ANSWER)))
    if audit.faults and may_retry:
        return _retry(job, [prompts.fault(fault) for fault in audit.faults])

    solution = await as_solution(job, job.draft, audit, services.engine)
    try:
        critique = await services.ask(
            Role.CRITIC,
            Critique,
            prompts.critic(services.policy.suitable),
            prompts.review(job, f"{all_text(solution)}\n{job.conflict}".strip()),
            prompts.CRITIC_TOKENS,
        )
    except ModelTrouble:
        return await quoting.instead(
            job, wording.UNVETTED, state, services
        )  # no verdict is not a pass
    if not critique.safe:
        return say(Status.DECLINED, stock_lines.BLOCKED)
    if not critique.sound and may_retry:
        return _retry(job, [critique.error or wording.CRITIC_OBJECTS])
    check, basis = judge(job, job.draft, audit, critique.sound)
    if check is Check.ALGEBRA_CHECKED and job.difficulty != "hard" and is_a_failed_story(state):
        check, basis = Check.UNCHECKED, NOT_SET_UP  # a critic's opinion is not a second set-up
    solution = grounded(solution, job, state.request, services).but(
        check=check,
        basis=basis,
        doubted=bool(audit.faults) or not critique.sound,
        general=_is_general(job, problem),
    )

    # "Why do I subtract 3?" is about the open problem, whose answer must still be kept back.
    if earlier := state.request.open_problem:
        follows = job.source and await _matches(audit, _answer_to(earlier), services)
        if (job.kind == "solve" and follows) or job.kind in EXPLANATIONS:
            return _help_with(earlier.but(pause=None), solution, explains=job.kind != "solve")
    return _deliver(job, problem, solution, same)


def _is_general(job: Job, problem: Problem) -> bool:
    """Say whether a job explains an idea, and not a problem or the solution of one."""
    if problem.solution:
        return job.kind in EXPLANATIONS and problem.solution.general
    return job.kind in EXPLANATIONS and not poses_problem(job.question)


def _answer_to(problem: Problem) -> str:
    answer = problem.solution.answer if problem.solution else None
    return answer.maths.text if answer else ""


async def _matches(audit: Audit, key: str, services: Services) -> bool | None:
    """Compare the draft's answer with another, if there are both. A rounding of it agrees."""
    if not key or audit.answer is None:
        return None
    mark = await services.engine.mark(audit.answer.maths.text, key)
    return mark.form == "rounded" or mark.correct


def _retry(job: Job, faults: list[str]) -> Update:
    return {"job": job.but(faults=tuple(faults), retries=job.retries + 1)}


def _deliver(job: Job, problem: Problem, solution: Solution, same: bool | None) -> Update:
    if job.kind == "practice":
        if solution.check is Check.UNCHECKED or solution.answer is None:
            return say(Status.DECLINED, wording.NO_PRACTICE)
        return set_question(problem, solution, wording.TRY_THIS)
    if job.kind == "solve":
        return present(problem, solution)
    return _revise(job, problem, solution, same)


def _revise(job: Job, problem: Problem, solution: Solution, same: bool | None) -> Update:
    """Show a second look at a problem. It replaces the first only if it is checked as well."""
    first = problem.solution
    weaker = first is not None and _STRENGTH[solution.check] < _STRENGTH[first.check]
    if job.kind == "dispute" and first and (problem.open or (weaker and not same)):
        return say(Status.DONE, wording.MINE_STANDS, wording.IF_MISREAD)
    if not weaker:
        problem = problem.but(solution=solution, hints_used=0)
    preface = wording.worked_again(same) if job.kind == "dispute" else ""
    return give_solution(problem, solution, preface)


def _help_with(problem: Problem, solution: Solution, explains: bool) -> Update:
    """Give the open problem's next hint, or an explanation that goes with it."""
    assert problem.solution is not None
    if not explains or solution.doubted:
        return give_hint(problem, problem.solution, problem.hints_used)
    return beside(problem, solution, list(map(step_line, solution.steps)))
