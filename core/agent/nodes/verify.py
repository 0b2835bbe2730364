"""Check a model's draft: the engine its maths, and a critic its set-up and its words."""

from dataclasses import replace

from core import wording
from core.acts import Act
from core.agent import prompts
from core.agent.drafts import all_text, as_proposal, as_solution, judge
from core.agent.kit import Kit
from core.agent.replies import give_solution, present, say, set_question
from core.agent.schemas import Critique
from core.agent.state import Job, State, Update
from core.maths.results import Audit, Fault
from core.memory.records import Problem, Solution
from core.messages import Check, Status
from core.providers.models import Role
from core.providers.trouble import ModelTrouble


async def verify(state: State, kit: Kit) -> Update:
    job, problem = state.job, state.problem
    assert job is not None and job.draft is not None
    may_retry = job.retries < kit.retries

    kit.tools.append("engine")
    audit = await kit.engine.audit(as_proposal(job, job.draft))
    same = await _same_answer(audit, problem, kit)
    if job.kind == "reexplain" and same is False:
        audit = replace(audit, faults=(*audit.faults, Fault(None, wording.DIFFERENT_ANSWER)))
    if audit.faults and may_retry:
        return _retry(job, [prompts.fault(fault) for fault in audit.faults])

    solution = await as_solution(job, job.draft, audit, kit.engine)
    try:
        critique = await kit.ask(
            Role.CRITIC,
            Critique,
            prompts.critic(kit.policy.suitable),
            prompts.review(job, all_text(solution)),
            prompts.CRITIC_TOKENS,
        )
    except ModelTrouble:
        return say(Status.DECLINED, wording.UNVETTED)  # no verdict is not a pass
    if not critique.safe:
        return say(Status.DECLINED, wording.BLOCKED)
    if not critique.sound and may_retry:
        return _retry(job, [critique.error or wording.CRITIC_OBJECTS])
    check, basis = judge(job, job.draft, audit, critique.sound)
    return _deliver(job, problem, solution.but(check=check, basis=basis), same)


async def _same_answer(audit: Audit, problem: Problem, kit: Kit) -> bool | None:
    """Compare the draft's answer with the one that the student was given before, if any."""
    earlier = problem.solution.answer if problem.solution else None
    if earlier is None or audit.answer is None:
        return None
    return (await kit.engine.mark(audit.answer.maths.text, earlier.maths.text)).correct


def _retry(job: Job, faults: list[str]) -> Update:
    return {"job": job.but(faults=tuple(faults), retries=job.retries + 1)}


def _deliver(job: Job, problem: Problem, solution: Solution, same: bool | None) -> Update:
    if job.kind == "practice":
        if solution.check is Check.UNCHECKED or solution.answer is None:
            return say(Status.DECLINED, wording.NO_PRACTICE)
        return set_question(problem, solution, wording.TRY_THIS)
    if job.kind == "solve":
        return present(problem, solution)
    preface = {"research": wording.NO_WEB, "dispute": wording.worked_again(same)}.get(job.kind, "")
    if job.kind == "dispute" and problem.open:
        return present(problem.but(wants=Act.HINT), solution)
    # The engine's solution stays on record: a model's retelling of it is the weaker of the two.
    keep = job.kind == "reexplain" and problem.solution and problem.solution.by == "engine"
    problem = problem if keep else problem.but(solution=solution, hints_used=0, steps_walked=0)
    return give_solution(problem, solution, preface)
