"""Have a model write the steps, in maths that the engine can read."""

from core import wording
from core.agent import prompts
from core.agent.kit import Kit
from core.agent.nodes.look_up import Found, reasoning
from core.agent.replies import say
from core.agent.schemas import Draft
from core.agent.state import State, Update
from core.messages import Status
from core.providers.models import Role
from core.providers.trouble import ModelTrouble


async def draft(state: State, kit: Kit) -> Update:
    job, problem = state.job, state.problem
    assert job is not None
    context, hard = prompts.job(job), bool(job.parts)
    try:
        written = await kit.ask(
            Role.SOLVE,
            Draft,
            prompts.DRAFT,
            context,
            prompts.HARD_DRAFT_TOKENS if hard else prompts.DRAFT_TOKENS,
            "medium" if hard else "low",
        )
    except ModelTrouble as error:
        return say(Status.DECLINED, wording.model_trouble(error.trouble))
    noted = reasoning(job.question, job, Found(job.facts, job.tier, job.score), context, kit)
    return {
        "job": job.but(draft=written),
        "problem": problem.but(reasoning=(*problem.reasoning, noted)),
    }
