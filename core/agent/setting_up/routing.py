"""When the graph goes to `set_up`: before any other call if it can, and else once it is routed."""

from typing import Literal

from core.agent import routers
from core.agent.setting_up.choosing import needs_no_routing, ways_for
from core.agent.setting_up.prompts import FOR_STORIES
from core.agent.state import State
from core.knowledge.book import finding
from core.knowledge.queries import numbers_in
from core.records.problems import Visit
from core.values.acts import Act


def after_solve(state: State) -> Literal["gate", "check", "recall", "understand", "set_up"]:
    usual, request, text = routers.after_solve(state), state.request, state.problem.question
    if usual != "understand" or not request.rules.models or not needs_no_routing(text):
        return usual
    earlier = request.open_problem
    may_follow = request.event.quoted or (
        earlier and numbers_in(text) & numbers_in(earlier.question)
    )
    return usual if may_follow or request.act is Act.CLARIFY or finding.look_up(text) else "set_up"


def after_understand(state: State) -> Literal["gate", "recall", "check", "practise", "set_up"]:
    usual, job = routers.after_understand(state), state.job
    if usual != "recall" or job is None or job.kind != "solve" or not state.request.rules.models:
        return usual
    is_new = job.question != state.problem.question or not _visits(state)
    stands_alone = not job.note and not (job.source and state.request.open_problem)
    is_ordinary = bool(ways_for(job.question)) and not job.needs_splitting
    return "set_up" if is_new and stands_alone and is_ordinary else usual


def after_set_up(state: State) -> Literal["gate", "recall", "understand"]:
    if state.reply:
        return "gate"
    return "recall" if state.problem.solution or state.job else "understand"


def is_a_failed_story(state: State) -> bool:
    """Say whether the engine was given equations for this story, and could solve none of them."""
    is_a_story = state.job is not None and ways_for(state.job.question) is FOR_STORIES
    return is_a_story and any("engine" in visit.tools for visit in _visits(state))


def _visits(state: State) -> list[Visit]:
    return [visit for visit in state.visits if visit.node == "set_up"]
