"""Give the question to the engine. A model sees only what the engine declines."""

from core.agent.explaining import lesson_for, teach_idea
from core.agent.interpreting import as_a_reply
from core.agent.replies import explain_unread
from core.agent.state import Job, State, Update
from core.knowledge.book.finding import is_for_the_book
from core.knowledge.queries import numbers_in
from core.maths.results import Declined, Solved
from core.records.problems import Solution
from core.services.services import Services
from core.values.acts import Act


async def solve(state: State, services: Services) -> Update:
    request, problem = state.request, state.problem
    if request.act is Act.CLARIFY:
        question = f"{problem.question}\n{request.text}"
        return {"problem": problem.but(question=question, pause=None)}
    if request.act is Act.CHOOSE:
        problem = problem.but(
            choice=request.number, pause=None, solution=None, shown=False, solved=False
        )

    services.tools.append("engine")
    if "\n" in problem.question and await services.engine.check_if_working(problem.question):
        return {"request": request.but(act=Act.CHECK, text=problem.question), "problem": problem}

    outcome = await services.engine.solve(problem.asked)
    if request.act is Act.ASK and is_for_the_book(problem.question, isinstance(outcome, Solved)):
        return {"problem": problem}
    if isinstance(outcome, Solved):
        return {"problem": problem.but(solution=Solution.from_engine(outcome))}
    if isinstance(outcome, Declined) and services.models:
        if outcome.reading is None and (replied := await as_a_reply(state, services)):
            return replied
        if outcome.reading is None:
            return {"problem": problem}
        read = f"{outcome.reading.say}: {outcome.reading.maths.text}"
        return {
            "problem": problem,
            "job": Job(kind="solve", question=read, source=problem.question),
        }
    if isinstance(outcome, Declined) and outcome.kind == "words":
        return {"problem": problem}
    if isinstance(outcome, Declined) and not numbers_in(problem.question):
        # "what is y = mx + b?" has nothing to solve
        found = await lesson_for(problem.question, state, services)
        if found and found.is_exact:
            return await teach_idea(found, state, services)
    return {"problem": problem} | explain_unread(problem, outcome)
