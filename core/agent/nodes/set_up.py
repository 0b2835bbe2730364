"""Have a model translate a story, or a wording that the engine declined. The engine solves it."""

import hashlib
from dataclasses import replace

from core.agent.replies import say
from core.agent.setting_up import comparing
from core.agent.setting_up.choosing import ways_for
from core.agent.setting_up.comparing import Outcome
from core.agent.state import State, Update
from core.messages import Check, Status
from core.records.problems import Reasoning, Solution
from core.services.services import Services
from core.text import waiting
from core.values.acts import Act


async def set_up(state: State, services: Services) -> Update:
    problem, job = state.problem, state.job
    text = job.question if job else problem.question
    outcome = await _outcome(text, state, services)
    if outcome.trouble:
        return say(Status.DECLINED, waiting.why_no_model(outcome.trouble))
    if outcome.is_other:
        return {}
    services.tools.append("engine")
    if outcome.solution is None:
        return {}
    noted = Reasoning(
        sub_question=services.policy.mask(text),
        problem_type=outcome.solution.skill or "other",
        retrieval_tier="engine",
        retrieval_score=None,
        context_characters=len(text),
        prompt_tokens=sum(used.prompt_tokens for used in services.usage),
        reply_tokens=sum(used.reply_tokens for used in services.usage),
    )
    reasoning = (*problem.reasoning, noted)
    solved = problem.but(solution=outcome.solution, task=outcome.solution.task, reasoning=reasoning)
    return {"problem": solved, "job": None}


async def _outcome(text: str, state: State, services: Services) -> Outcome:
    question, person = replace(state.problem.asked, text=text), state.request.event.person

    async def work() -> Outcome:
        return await comparing.set_up(question, ways_for(text), services)

    if services.policy.mask(text) != text:
        return await work()
    same = repr((state.request.rules.classes, question.conventions, text.split()))
    key = hashlib.sha256(same.encode()).hexdigest()
    outcome = await _shared(key, services) or await services.sharing.once(key, person, work)
    if services.usage and _is_checked(outcome.solution):
        services.sharing.note(key, person, state.problem.id)
    return outcome


async def _shared(key: str, services: Services) -> Outcome | None:
    """Read a classmate's checked solution, unless they have since disputed or erased it."""
    if not (place := services.sharing.find(key)):
        return None
    theirs = await services.records_of(place.person).problem(place.problem)
    if theirs and _is_checked(theirs.solution) and Act.DISPUTE not in theirs.feedback:
        return Outcome(theirs.solution)
    return None


def _is_checked(solution: Solution | None) -> bool:
    return bool(solution and solution.by == "engine" and solution.check is Check.ALGEBRA_CHECKED)
