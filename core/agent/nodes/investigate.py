"""Answer one sub-question, in a bounded loop with the engine as the calculator."""

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolMessage
from langgraph.config import get_stream_writer

from core import wording
from core.agent import prompts
from core.agent.kit import Kit
from core.agent.nodes.look_up import reasoning, search
from core.agent.state import State, Update
from core.agent.tools import TOOLS, run_tool
from core.providers.chat import Prompt
from core.providers.models import Role
from core.providers.trouble import ModelTrouble

MOST_ROUNDS = 3
MOST_CALLS_A_ROUND = 4
FINDING_CHARACTERS = 500


async def investigate(state: State, kit: Kit) -> Update:
    job, problem = state.job, state.problem
    assert job is not None
    part = job.parts[len(job.findings)]
    get_stream_writer()(wording.working_on(len(job.findings) + 1, len(job.parts)))
    found = await search(part, job.skill, kit)
    context = prompts.part(job.but(facts=found.text), part)
    finding = found.text if found.tier == "engine" else await _work_out(context, kit)
    noted = reasoning(part, job, found, context, kit)
    return {
        "job": job.but(findings=(*job.findings, finding[-FINDING_CHARACTERS:])),
        "problem": problem.but(reasoning=(*problem.reasoning, noted)),
    }


async def _work_out(context: str, kit: Kit) -> str:
    """Return the model's conclusion or, failing one, what the calculator found."""
    messages: list[BaseMessage] = [SystemMessage(prompts.INVESTIGATE), HumanMessage(context)]
    results: list[str] = []
    for _ in range(MOST_ROUNDS):
        prompt = Prompt(tuple(messages), prompts.PART_TOKENS, tools=TOOLS)
        try:
            message = await kit.call(Role.SOLVE, prompt, lambda message: message)
        except ModelTrouble:
            break
        if not message.tool_calls:
            return message.text.strip() or "; ".join(results)
        calls = message.tool_calls[:MOST_CALLS_A_ROUND]
        messages.append(AIMessage("", tool_calls=calls))
        for call in calls:
            results.append(await run_tool(call, kit))
            messages.append(ToolMessage(results[-1], tool_call_id=call["id"] or ""))
    return "; ".join(results)
