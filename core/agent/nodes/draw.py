"""Typeset maths as it was read, or plot it."""

import re
import unicodedata

from core.agent.replies import explain_unread, say, show_reading
from core.agent.state import State, Update
from core.maths.results import Graph, Reading, Solved
from core.messages import Status
from core.records.problems import Problem, Solution
from core.services.services import Services
from core.text import stock_lines
from core.values.acts import Act

_DECIMAL = re.compile(r"\d[.,][\d(\\]")
_FRACTION = re.compile(r"(\d+)/(\d+)")
_HAS_AN_ANSWER = re.compile(r"[=<>≤≥]|^[^a-z]*$", re.IGNORECASE)


async def draw(state: State, services: Services) -> Update:
    request, problem, act = state.request, state.problem, state.request.act
    if act is Act.CHOOSE:
        problem, act = problem.but(choice=request.number, pause=None), problem.wants
    if problem.open:
        return say(Status.DECLINED, stock_lines.KEPT_BACK)
    services.tools.append("engine")
    job = services.engine.typeset if act is Act.TEX else services.engine.plot
    outcome = await job(problem.asked)
    reading = outcome.reading if isinstance(outcome, Graph) else outcome
    keeps_back = request.rules.answers != "open"
    if keeps_back and isinstance(reading, Reading) and _converts(problem.question, reading):
        return say(Status.DECLINED, stock_lines.KEPT_BACK)
    if isinstance(outcome, Reading):
        return {"problem": problem, "reply": show_reading(outcome, Status.DONE)}
    if isinstance(outcome, Graph):
        if request.rules.answers != "open" and problem.solution is None:
            problem = await _with_solution(problem, services)
        reply = show_reading(outcome.reading, Status.DONE, plot=outcome.plot)
        return {"problem": problem, "reply": reply}
    return {"problem": problem} | explain_unread(problem, outcome)


def _converts(typed: str, reading: Reading) -> bool:
    """Say whether a decimal was worked out just by being read, as 0.(27) becomes 3/11."""
    typed = unicodedata.normalize("NFKC", typed)
    fractions = _FRACTION.findall(reading.maths.text)
    written = set(re.findall(r"\d+", typed))
    return bool(_DECIMAL.search(typed)) and any(not written >= set(each) for each in fractions)


async def _with_solution(problem: Problem, services: Services) -> Problem:
    """The graph of an equation or a sum is its answer, so the gate must know of that answer."""
    solved = (
        await services.engine.solve(problem.asked)
        if _HAS_AN_ANSWER.search(problem.question)
        else None
    )
    return (
        problem.but(solution=Solution.from_engine(solved))
        if isinstance(solved, Solved)
        else problem
    )
