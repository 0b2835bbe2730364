"""The tools that a model may call while it works on a sub-question."""

from dataclasses import dataclass, field
from typing import Any

from langchain_core.messages import ToolCall

from core.agent import prompts
from core.agent.seeking import fitted
from core.knowledge.cascade import Cascade
from core.knowledge.passages import Passage
from core.maths.results import Ambiguous, Broken, Question, Solved
from core.services.services import Services

REQUEST_CHARACTERS = 1000
SEARCH_ROOM = 2, 500  # passages, and characters of each

_DESCRIPTIONS = {
    "calculate": "Exact computer algebra. Examples: 17*23/4; solve 2x+3=11;"
    " factor x^2-9; differentiate x*sin(x); integrate x^2 from 0 to 1",
    "search_notes": "Find a concept in the class's notes and the formula book.",
    "search_web": "Find a concept on the web, if the notes lack it. No names or numbers.",
}


@dataclass
class Tools:
    services: Services
    cascade: Cascade
    found: list[Passage] = field(default_factory=list)
    calculated: list[str] = field(default_factory=list)

    @property
    def offered(self) -> list[dict[str, Any]]:
        names = [n for n in _DESCRIPTIONS if n != "search_web" or self.cascade.may_search_web]
        return [_declared(name) for name in names]

    async def run(self, call: ToolCall) -> str:
        """Run one call. What goes wrong is told to the model, which may try again."""
        name, request = call["name"], call["args"].get("request")
        if name not in _DESCRIPTIONS or not isinstance(request, str):
            return "Error: call a listed tool, with a string as its request."
        request = request[:REQUEST_CHARACTERS]
        if name == "calculate":
            self.calculated.append(await self._calculate(request))
            return self.calculated[-1]
        if name == "search_notes":
            self.services.tools.append("notes search")
            passages = await self.cascade.at_hand([request])
        elif self.cascade.may_search_web:
            passages = await self.cascade.web([request])
        else:
            return "Error: the web cannot be searched now."
        passages = fitted(passages, request, SEARCH_ROOM)
        self.found += passages
        # Only a student's turn is masked on its way out.
        return (
            self.services.policy.mask(prompts.reference(passages)) or "Nothing relevant was found."
        )

    async def _calculate(self, request: str) -> str:
        self.services.tools.append("calculator")
        outcome = await self.services.engine.solve(Question(request))
        if isinstance(outcome, Solved):
            return f"{request} gives {outcome.answer.words or outcome.answer.maths.text}"
        if isinstance(outcome, Ambiguous):
            return "Error: ambiguous. Add brackets."
        reason = outcome.problem if isinstance(outcome, Broken) else outcome.reason
        return f"Error: {reason or 'use symbols and one instruction only.'}"


def _declared(name: str) -> dict[str, Any]:
    takes = {
        "type": "object",
        "properties": {"request": {"type": "string"}},
        "required": ["request"],
    }
    return {
        "type": "function",
        "function": {"name": name, "description": _DESCRIPTIONS[name], "parameters": takes},
    }
