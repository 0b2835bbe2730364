"""Split a hard problem, or one whose draft failed, into sub-questions."""

from core.agent import prompts
from core.agent.drafts import EXPLANATIONS
from core.agent.state import State, Update
from core.providers.models import Role
from core.services.schemas import Plan
from core.services.services import Services
from core.values.trouble import ModelTrouble

MOST_PARTS = 5


async def plan(state: State, services: Services) -> Update:
    job = state.job
    assert job is not None
    if job.kind in EXPLANATIONS:
        return {}  # there is nothing to work out: the faults go straight back to the draft
    if job.parts:  # it has been split once, so only the fault needs another look
        return {"job": job.but(parts=(*job.parts, prompts.recheck(job.faults)))}
    try:
        made = await services.ask(Role.SOLVE, Plan, prompts.PLAN, prompts.job(job))
    except ModelTrouble:
        return {}
    parts = made.parts[:MOST_PARTS]
    return {"job": job.but(parts=(*parts, prompts.FINISH) if len(parts) < 2 else tuple(parts))}
