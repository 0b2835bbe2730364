"""Take feedback on a solution. A correction is a claim to check, not a fact."""

from core.agent.guiding import next_hint
from core.agent.nodes.teach import again, expanded, explain_hint
from core.agent.nodes.understand import screen
from core.agent.replies import about, give_solution, say
from core.agent.state import Job, Request, State, Update
from core.knowledge import wording as source_wording
from core.messages import Line, Status
from core.records.problems import Problem, Solution
from core.services.services import Services
from core.text import wording
from core.text.buttons import buttons
from core.values.acts import Act, Pause


async def listen(state: State, services: Services) -> Update:
    request, solution = state.request, state.problem.solution
    assert solution is not None
    problem = state.problem.but(pause=None)
    if request.act is Act.CORRECT:
        return {"problem": problem} | await _weigh(state, solution, services)
    problem = problem.but(feedback=(*problem.feedback, request.act))
    if request.act is Act.HELPFUL:
        return {"problem": problem} | say(Status.DONE, wording.GLAD, notice=True)
    if request.act is Act.DISPUTE:
        paused = problem.but(pause=Pause.CORRECTION)
        return {"problem": paused} | say(Status.ASKS, wording.WHAT_IS_WRONG)
    if problem.open:
        return {"problem": problem} | await _smaller(problem, request, services)
    return {"problem": problem} | _another_way(problem, solution, services)


async def _smaller(problem: Problem, request: Request, services: Services) -> Update:
    """One who is lost needs an easier ask more than a reason, where there is one to give."""
    return await (next_hint if problem.can_talk else explain_hint)(problem, request, services)


def _another_way(problem: Problem, solution: Solution, services: Services) -> Update:
    """Open up the engine's own steps first, since that needs no model."""
    first_time = problem.feedback.count(Act.CONFUSED) == 1
    if solution.by == "engine" and solution.steps and first_time:
        lines = [line for n, step in enumerate(solution.steps, 1) for line in expanded(step, n)]
        return give_solution(problem, solution, wording.CLOSER_LOOK, lines)
    if services.models is None and solution.general and solution.skill:
        return say(Status.ASKS, source_wording.BY_DOING, buttons=buttons(Act.EASIER))
    if services.models is None:
        return say(Status.ASKS, wording.WHICH_STEP if solution.steps else wording.NO_METHOD)
    tried = "; ".join(step.say for step in solution.steps)
    return {"job": again(solution, f"Use a different, simpler method than this: {tried}")}


async def _weigh(state: State, solution: Solution, services: Services) -> Update:
    request = state.request
    mark = request.mark
    if mark and mark.correct:
        return say(Status.MARKED, wording.YOURS_AGREES, correct=True, form=mark.form)
    is_ours_alone = solution.by == "engine" and not state.problem.reasoning  # no model set it up
    if mark and mark.correct is False and is_ours_alone:
        slip = [mark.slip.say, mark.slip.counter_example] if mark.slip else []
        texts = filter(None, [wording.YOURS_DIFFERS, mark.say, *slip, wording.IF_MISREAD])
        lines = [Line(say=text) for text in texts]
        return {"reply": about(solution, Status.MARKED, lines, correct=False, form=mark.form)}
    if services.models is None:
        lines = [Line(say=wording.NO_JUDGE_OF_WORDS), Line(say=wording.IF_MISREAD)]
        return {"reply": about(solution, Status.DONE, lines)}
    if mark is None and (turned_aside := await screen(request.text, state, services)):
        return turned_aside
    job = Job(kind="dispute", question=solution.question, note=request.text, skill=solution.skill)
    return {"job": job}
