"""Answer one sub-question, in a bounded loop with the engine, the notes and the web as tools."""

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langgraph.config import get_stream_writer

from core.agent import prompts
from core.agent.nodes.look_up import by_engine
from core.agent.seeking import cascade_for, fitted, led_by, reasoning, with_found
from core.agent.state import Job, State, Update
from core.agent.tools import SEARCH_ROOM, Tools
from core.knowledge.cascade import Cascade
from core.knowledge.passages import Passage
from core.providers.chat import Prompt
from core.providers.models import Role
from core.services.services import Services
from core.text import wording
from core.values.trouble import ModelTrouble

MOST_ROUNDS = 3
MOST_CALLS_A_ROUND = 4
FINDING_CHARACTERS = 500


async def investigate(state: State, services: Services) -> Update:
    job, problem = state.job, state.problem
    assert job is not None
    part = job.parts[len(job.findings)]
    get_stream_writer()(wording.working_on(len(job.findings) + 1, len(job.parts)))
    tools = Tools(services, cascade_for(job, state.request, services))
    solved = await by_engine(part, job, services)
    passages = [] if solved else await _search(part, job, tools.cascade)
    own = solved or led_by(job.but(facts="", passages=tuple(passages)), passages)
    context = prompts.part(own, part)
    finding = solved.facts if solved else await _work_out(context, tools, services)
    noted = reasoning(part, own, context, services)
    job = with_found(job, [*passages, *tools.found], tools.cascade, services)
    return {
        "job": job.but(findings=(*job.findings, finding[-FINDING_CHARACTERS:])),
        "problem": problem.but(reasoning=(*problem.reasoning, noted)),
    }


async def _search(part: str, job: Job, cascade: Cascade) -> list[Passage]:
    found = await cascade.at_hand([part], job.skill)
    if not found and job.concepts and job.difficulty == "hard":
        found = await cascade.web([f"{job.concepts[0]} {part}"])
    return fitted(found, part, SEARCH_ROOM)


async def _work_out(context: str, tools: Tools, services: Services) -> str:
    """Return the model's conclusion or, failing one, what the calculator found."""
    messages: list[BaseMessage] = [SystemMessage(prompts.INVESTIGATE), HumanMessage(context)]
    offered = tools.offered  # a server may refuse a call to a tool that has been withdrawn
    for _ in range(MOST_ROUNDS):
        prompt = Prompt(tuple(messages), prompts.PART_TOKENS, tools=offered)
        try:
            message = await services.call(Role.SOLVE, prompt, lambda message: message)
        except ModelTrouble:
            break
        if not message.tool_calls:
            return message.text.strip() or "; ".join(tools.calculated)
        calls = message.tool_calls[:MOST_CALLS_A_ROUND]
        messages.append(AIMessage("", tool_calls=calls))
        for call in calls:
            messages.append(ToolMessage(await tools.run(call), tool_call_id=call["id"] or ""))
    return "; ".join(tools.calculated)
