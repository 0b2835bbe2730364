"""Have a model write the steps, in maths that the engine can read."""

from core.agent import prompts, quoting
from core.agent.drafts import EXPLANATIONS
from core.agent.grounding import with_citations
from core.agent.seeking import reasoning
from core.agent.state import Job, State, Update
from core.providers.models import Role
from core.services.schemas import Draft, GroundedDraft
from core.services.services import Services
from core.text import waiting
from core.values.trouble import ModelTrouble


async def draft(state: State, services: Services) -> Update:
    job, problem = state.job, state.problem
    assert job is not None
    context, hard, cites = prompts.job(job), bool(job.parts), _cites(job)
    try:
        written = await services.ask(
            Role.SOLVE,
            GroundedDraft if cites else Draft,
            prompts.GROUNDED_DRAFT if cites else prompts.DRAFT,
            context,
            prompts.HARD_DRAFT_TOKENS if hard else prompts.DRAFT_TOKENS,
            "medium" if hard else "low",
        )
    except ModelTrouble as error:
        return await quoting.instead(job, waiting.why_no_model(error), state, services)
    if isinstance(written, GroundedDraft):
        job, written = with_citations(job, written), written.plain()
    noted = reasoning(job.question, job, context, services)
    return {
        "job": job.but(draft=written),
        "problem": problem.but(reasoning=(*problem.reasoning, noted)),
    }


def _cites(job: Job) -> bool:
    """Say whether there is anything to cite. A formula that a problem uses is common knowledge."""
    return any(job.kind in EXPLANATIONS or passage.origin != "book" for passage in job.passages)
