"""Look up what may help a model, in code, since a call for strict JSON can use no tools."""

from dataclasses import dataclass

from core.agent.kit import Kit
from core.agent.state import Job, State, Update
from core.maths.results import Question, Solved
from core.maths.skills import match_skill, skills
from core.memory.records import Reasoning, Tier


@dataclass(frozen=True)
class Found:
    text: str
    tier: Tier
    score: float | None = None
    answer: str = ""


async def look_up(state: State, kit: Kit) -> Update:
    job = state.job
    assert job is not None
    found = await search(job.question, job.skill, kit)
    return {
        "job": job.but(facts=found.text, tier=found.tier, score=found.score, expected=found.answer)
    }


async def search(question: str, skill_id: str | None, kit: Kit) -> Found:
    """Find the engine's own result if it has one, else the key formula of the nearest skill."""
    solved = await kit.engine.solve(Question(question))
    if isinstance(solved, Solved) and solved.confirmed_by:
        kit.tools.append("engine")
        answer = solved.answer.maths.text
        return Found(f"Computer algebra gives: {answer}", "engine", 1.0, answer)
    skill, score = match_skill(question) or (skills().get(skill_id or ""), None)
    if skill is None or not skill.formula:
        return Found("", "none")
    kit.sources.append(f"key formula for {skill.name}")
    return Found(f"{skill.name}: {skill.formula}", "skills", score)


def reasoning(question: str, job: Job, found: Found, context: str, kit: Kit) -> Reasoning:
    """Record what a node's model calls were given, and what they cost."""
    return Reasoning(
        sub_question=kit.policy.mask(question),
        problem_type=job.skill or job.kind,
        retrieval_tier=found.tier,
        retrieval_score=found.score,
        context_characters=len(context),
        prompt_tokens=sum(used.prompt_tokens for used in kit.usage),
        reply_tokens=sum(used.reply_tokens for used in kit.usage),
    )
