"""The tools that a model may call while it works on a sub-question."""

from langchain_core.messages import ToolCall

from core.agent.kit import Kit
from core.maths.results import Ambiguous, Broken, Question, Solved

TOOLS = (
    {
        "type": "function",
        "function": {
            "name": "calculate",
            "description": "Exact computer algebra. Examples: 17*23/4; solve 2x+3=11;"
            " factor x^2-9; differentiate x*sin(x); integrate x^2 from 0 to 1",
            "parameters": {
                "type": "object",
                "properties": {"request": {"type": "string"}},
                "required": ["request"],
            },
        },
    },
)
REQUEST_CHARACTERS = 1000


async def run_tool(call: ToolCall, kit: Kit) -> str:
    """Run one call. What goes wrong is told to the model, which may try again."""
    request = call["args"].get("request")
    if call["name"] != "calculate" or not isinstance(request, str):
        return "Error: the one tool is calculate(request)."
    kit.tools.append("calculator")
    outcome = await kit.engine.solve(Question(request[:REQUEST_CHARACTERS]))
    if isinstance(outcome, Solved):
        return f"{request} gives {outcome.answer.words or outcome.answer.maths.text}"
    if isinstance(outcome, Ambiguous):
        return "Error: ambiguous. Add brackets."
    reason = outcome.problem if isinstance(outcome, Broken) else outcome.reason
    return f"Error: {reason or 'use symbols and one instruction only.'}"
